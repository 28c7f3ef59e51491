import { isDeadEnd } from '../../rules/dead-end.ts';
import { positionOf } from '../../rules/edit.ts';
import { starLimits, starsFor } from '../../rules/par.ts';
import { phrase } from '../../rules/phrase.ts';
import { isWon } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Actor, GameVersion, Handler, Play } from '../core/index.ts';
import { type Game, isBetterWin, isGameWon } from './game.ts';
import type { GameView, Notice, Outcome } from './game-view.ts';
import { kindOf, lineToStudy, takesResults } from './kind.ts';
import { lineKeyOf } from './line-key.ts';
import { actionsOf } from './offers.ts';
import { bestOnDeal, type Win } from './saved-games.ts';

function starGoal({ deal: { par }, cursor }: Game): Phrase {
  if (par === null) return phrase('board.noPar');
  const { three, two } = starLimits(par);
  if (cursor < three) return phrase('board.threeStars', { count: three });
  return cursor < two ? phrase('board.twoStars', { count: two }) : phrase('board.oneStar');
}

export function winOnBoard({ cursor, assisted, playedMs }: Game): Win {
  return { moves: cursor, assisted, ms: playedMs };
}

export function outcomeOf(play: Play, game: Game, { moves, assisted, ms }: Win): Outcome {
  const { par } = game.deal;
  const streak = kindOf(play, game).streak?.(play, game) ?? null;
  return { moves, assisted, ms, stars: par === null ? null : starsFor(moves, par), streak };
}

type Best = ReturnType<typeof bestOnDeal>;

function outcomeOnBoard(play: Play, game: Game, best: Best): Outcome {
  const win = winOnBoard(game);
  const isBest = game.best?.moves === win.moves && best?.moves === win.moves && best.assisted === win.assisted;
  return { ...outcomeOf(play, game, win), beaten: (isBest && game.beaten) || undefined };
}

function noticesOf(play: Play, game: Game, best: Best): Notice[] {
  const mark = game.assisted && { says: phrase('mark.assisted'), brief: phrase('label.assisted') };
  if (!isGameWon(game)) return [mark || (game.coached && { says: phrase('mark.nextWin') })].filter((each) => !!each);
  const win = winOnBoard(game);
  const stands = best && (isBetterWin(best, win) || (best.moves !== win.moves && !takesResults(play, game)));
  return [mark, stands && { says: phrase('win.bestStands', { count: best.moves }) }].filter((each) => !!each);
}

export function titleOf(play: Play, game: Game): Phrase {
  return kindOf(play, game).title(play, game);
}

export function versionOf(play: Play, game: Game): GameVersion {
  return { id: game.id, revision: game.revision, coached: game.coached, slot: kindOf(play, game).slot.name };
}

/** Names each field, so that nothing added to a game later reaches a client unasked. */
export function viewOf(play: Play, actor: Actor, game: Game): GameView {
  const kind = kindOf(play, game);
  const {
    id,
    revision,
    coached,
    playerId,
    isPublic,
    day,
    deal,
    start,
    steps,
    cursor,
    moves,
    playedMs,
    assisted,
    best,
  } = game;
  const position = positionOf(game);
  const state = isWon(position) ? 'won' : isDeadEnd(position) ? 'dead end' : 'playing';
  const lineKey = lineKeyOf(lineToStudy(play, game));
  const bestEver = bestOnDeal(play.db, game);
  const view = kind.view(play, actor, game, {
    id,
    revision,
    coached,
    slot: kind.slot.name,
    playerId,
    isPublic,
    title: kind.title(play, game),
    opponent: kind.opponent?.(play, game),
    dealId: deal.id,
    number: deal.number,
    day,
    par: deal.par,
    difficulty: deal.difficulty,
    start,
    steps,
    cursor,
    moves,
    state,
    isDecided: false,
    playedMs,
    updatedAt: game.updatedAt,
    assisted,
    best,
    bestOnDeal: bestEver?.moves ?? null,
    neverGuesses: kind.neverGuesses ?? false,
    goal: starGoal(game),
    outcome: state === 'won' ? outcomeOnBoard(play, game, bestEver) : null,
    notices: noticesOf(play, game, bestEver),
    lineKey,
    actions: actionsOf(play, actor, game, lineKey[0] > 0),
  });
  return play.features.reduce((shown, feature) => feature.view?.(play, actor, game, shown) ?? shown, view);
}

/** For a command that ends on a game. */
export function showing<Fields = object>(
  run: Handler<Fields, Game | Promise<Game>>,
): Handler<Fields, Promise<GameView>> {
  return async (play, actor, fields) => viewOf(play, actor, await run(play, actor, fields));
}

/** The same, for one that has more to tell. */
export function showingWith<Fields, Value extends { game: Game }>(
  run: Handler<Fields, Value | Promise<Value>>,
): Handler<Fields, Promise<Omit<Value, 'game'> & { game: GameView }>> {
  return async (play, actor, fields) => {
    const value = await run(play, actor, fields);
    return { ...value, game: viewOf(play, actor, value.game) };
  };
}
