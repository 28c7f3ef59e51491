import { formatLine } from '../../notation/line.ts';
import { faultKind, faultPhrase } from '../../play/core/fault.ts';
import { NotYourGame, Refusal } from '../../play/core/refusal.ts';
import { today } from '../../play/daily/deal.ts';
import { practiceGame, seenGame, successorOf } from '../../play/game/access.ts';
import { findGame, type Game, isGameWon, positionOf } from '../../play/game/game.ts';
import { takeSnapshot } from '../../play/game/take-snapshot.ts';
import { titleOf } from '../../play/game/title.ts';
import type { Hint } from '../../play/help/hints.ts';
import { helpWarning } from '../../play/help/record.ts';
import { shareChannelOf } from '../../play/player/sessions.ts';
import { gamesOnOffer } from '../../play/practice/unfinished.ts';
import { enter, type Perform } from '../../play/request.ts';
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
import type { Table } from './table.ts';
import { faultKind, faultPhrase, NotYourGame, Refusal } from '../../play/core/refusal.ts';
import { takeSnapshot, titleOf } from '../../play/game/view.ts';
import { enter, type Perform } from '../../play/index.ts';
import { formatLine } from '../../rules/line.ts';
import { type Phrase, phrase } from '../../words/phrase.ts';

export const BUSY_RETRY_MS = 1000;
const STORAGE_RETRY_MS = 5000;

function listed(game: Game): ListedGame {
  const { id, cursor, deal } = game;
  return {
    id,
    title: titleOf(game),
    ruleset: deal.start.ruleset,
    moves: cursor,
    cardsHome: cardsHome(positionOf(game)),
  };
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
  const shown = ({ game }: { game: Game }) => ({ game: table.show(game) });
  switch (request.do) {
    case 'edit': {
      const { game, refusal } = await perform(request);
      if (refusal) throw refusal;
      return shown({ game });
    }
    case 'catchUp': {
      const { game, refusal } = await perform(request);
      return { caughtUp: takeSnapshot(play, actor, game), why: refusal && whyOf(refusal) };
    }
    case 'hintAgain': {
      const { asked, hint } = await perform(request);
      return { asked: takeSnapshot(play, actor, asked), hint: tableHint(hint) };
    }
    case 'signOut':
      await perform({ do: 'signOut', sessions: [table.session, ...request.sessions] });
      return { isSignedOut: true };
    case 'hint': {
      const { game, hint } = await perform(request);
      if (!hint) return { warning: phrase('table.hintCosts') };
      return { ...shown({ game }), hint: tableHint(hint) };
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
        games: gamesOnOffer(play, actor.playerId)
          .filter((game) => !isGameWon(game))
          .map(listed),
      };
    case 'resume':
      return shown(await perform({ do: 'turnTo', id: request.id }));
    case 'practice':
      return practiceGame(play, actor)
        ? shown({ game: await perform({ do: 'resume', slot: 'practice' }) })
        : shown(await perform({ do: 'new', wish: { ruleset: STANDARD } }));
    case 'openRace':
    case 'race':
    case 'raceChart':
    case 'raceReplay':
      return races.answer(table, perform, request);
    case 'puzzle':
    case 'nextPuzzle':
    case 'reviewPuzzle':
      return shown({ game: await perform(request) });
    case 'dayPuzzle':
      return shown({ game: await perform({ do: 'dayPuzzle', day: today(play).day }) });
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
      const warning = !request.consented && helpWarning(play, seenGame(play, actor, request.game));
      if (warning) return { warning };
      const studied = await perform(request);
      // The game that was studied may be an earlier line than the one on the board.
      const game = findGame(play.db, request.game.id) ?? studied.game;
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
  const game = 'game' in request ? findGame(play.db, table.gameId) : null;
  return game ? { why, game: table.show(successorOf(play, game)) } : { why };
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
    const { refusal, perform } = enter(context.play, table.actor);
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
