import { formatLine } from '../../notation/line.ts';
import { faultKind, faultPhrase, Refusal } from '../../play/core/index.ts';
import { findLatestView, findView, type GameView, gamesOnOffer, NotYourGame } from '../../play/game/index.ts';
import type { Hint } from '../../play/help/index.ts';
import { beginRequest, type Perform } from '../../play/index.ts';
import { shareChannelOf } from '../../play/player/index.ts';
import { positionOf } from '../../rules/edit.ts';
import { phrase } from '../../rules/phrase.ts';
import { cardsHome } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import { STANDARD } from '../../rules/ruleset.ts';
import type { Answers, ListedGame, Refused, TableHint } from '../protocol.ts';
import type { Request } from '../requests.ts';
import { accountOf } from './account.ts';
import type { TableContext } from './context.ts';
import type { TableRaces } from './races.ts';
import { tableReview } from './review.ts';
import { tableStandings } from './standings.ts';
import { snapshotOf, type Table } from './table.ts';

export const BUSY_RETRY_MS = 1000;
const STORAGE_RETRY_MS = 5000;

function listed(game: GameView): ListedGame {
  const { id, title, start, cursor } = game;
  return { id, title, ruleset: start.ruleset, moves: cursor, cardsHome: cardsHome(positionOf(game)) };
}

function tableHint(hint: Hint): TableHint {
  return hint.kind === 'move' ? { kind: 'move', move: hint.step.move } : hint;
}

/** Someone else's game is answered as one that does not exist, so that trying ids shows nothing. */
function whyOf(refusal: Refusal): Phrase {
  return refusal instanceof NotYourGame ? phrase('refusal.gameGone') : { code: refusal.code, values: refusal.values };
}

async function valueFor(
  { play, discord }: TableContext,
  races: TableRaces,
  table: Table,
  perform: Perform,
  request: Request,
): Promise<Answers[keyof Answers]> {
  const { actor } = table;
  const shown = ({ game }: { game: GameView }) => ({ game: table.show(game) });
  switch (request.do) {
    case 'edit': {
      const { game, refusal } = await perform(request);
      if (refusal) throw refusal;
      return shown({ game });
    }
    case 'catchUp': {
      const { game, refusal } = await perform(request);
      return { caughtUp: snapshotOf(game), why: refusal && whyOf(refusal) };
    }
    case 'hintAgain': {
      const { game, hint } = await perform(request);
      return { asked: snapshotOf(game), hint: tableHint(hint) };
    }
    case 'signOut':
      await perform({ do: 'signOut', sessions: [table.session, ...request.sessions] });
      return { isSignedOut: true };
    case 'hint': {
      const { game, hint } = await perform(request);
      if (hint) return { ...shown({ game }), hint: tableHint(hint) };
      return { warning: game.actions.hint.warning ?? phrase('table.hintCosts') };
    }
    case 'backToWinnable':
      return shown({ game: await perform(request) });
    case 'new': {
      const { cells = STANDARD.cells, variant = STANDARD.variant, difficulty, number } = request;
      return shown(await perform({ do: 'new', wish: { ruleset: { cells, variant }, difficulty, number } }));
    }
    case 'next':
      return shown(await perform(request));
    case 'daily':
      return shown({ game: await perform({ do: 'resume', slot: 'daily' }) });
    case 'games':
      return {
        games: gamesOnOffer(play, actor)
          .filter(({ state }) => state !== 'won')
          .map(listed),
      };
    case 'resume':
      return shown(await perform({ do: 'turnTo', id: request.id }));
    case 'practice':
      return shown(await perform({ do: 'resumeOrDeal' }));
    case 'openRace':
    case 'race':
    case 'raceChart':
    case 'raceReplay':
      return races.answer(table, perform, request);
    case 'puzzle':
    case 'nextPuzzle':
    case 'dayPuzzle':
    case 'reviewPuzzle':
      return shown({ game: await perform(request) });
    case 'answer': {
      const { game, steps } = await perform(request);
      return { ...shown({ game }), moves: formatLine(steps) };
    }
    case 'standings':
      return tableStandings(play, actor, request.span);
    case 'share': {
      const channelId = shareChannelOf(play, table.pass);
      return discord.share(actor, await perform({ do: 'tableShare', game: request.game, channelId }), channelId);
    }
    case 'review': {
      const asked = findView(play, actor, request.game.id);
      const warning = asked?.revision === request.game.revision && asked.actions.review.warning;
      if (warning && !request.consented) return { warning };
      const studied = await perform(request);
      // The game that was studied may be an earlier line than the one on the board.
      const game = findView(play, actor, request.game.id) ?? studied.game;
      return { ...shown({ game }), review: tableReview(studied.game, studied.review) };
    }
    case 'retry':
      return shown(await perform(request));
    case 'settings': {
      const { do: _, language, ...change } = request;
      await perform({ do: 'settings', change, language });
      return { account: accountOf(play, actor) };
    }
  }
}

function refused({ play }: TableContext, table: Table, request: Request, refusal: Refusal): Refused {
  const why = whyOf(refusal);
  if (refusal.code === 'refusal.tooFast') return { why, retryMs: Number(refusal.values.seconds) * 1000 };
  const game = 'game' in request ? findLatestView(play, table.actor, table.gameId) : null;
  return game ? { why, game: table.show(game) } : { why };
}

export async function answer(
  context: TableContext,
  races: TableRaces,
  table: Table,
  id: number,
  request: Request,
): Promise<void> {
  const startedAt = performance.now();
  const count = (outcome: 'ok' | 'refused' | 'fault') =>
    context.onRequest(outcome, (performance.now() - startedAt) / 1000);
  try {
    const { refusal, perform } = beginRequest(context.play, table.actor);
    if (refusal) throw refusal;
    table.send({ type: 'answer', id, value: await valueFor(context, races, table, perform, request) });
    count('ok');
  } catch (error) {
    if (error instanceof Refusal) {
      table.send({ type: 'refused', id, ...refused(context, table, request, error) });
      return count('refused');
    }
    context.onFault(error);
    const retryMs = faultKind(error) === 'storage' ? STORAGE_RETRY_MS : undefined;
    table.send({ type: 'refused', id, why: faultPhrase(error), retryMs });
    count('fault');
  }
}
