import { atomically } from '../../db/query.ts';
import { formatLine } from '../../notation/line.ts';
import { dealInTitle, readLine } from '../../notation/read-line.ts';
import { endOf } from '../../rules/line.ts';
import type { MoveRequest } from '../../rules/move.ts';
import type { Source } from '../../rules/place.ts';
import { topCard } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import { playMove, type Step } from '../../rules/step.ts';
import { stuckFailure } from '../../rules/tap.ts';
import type { Actor, Play } from '../core/context.ts';
import { Outdated, orRefuse, refusal } from '../core/refusal.ts';
import { noteTyped, noteUndo } from '../daily/season/evidence.ts';
import { existingGame, liveGame, openGame } from './access.ts';
import { type Game, type GameRef, isBetterWin, isGameWon, playedSteps, positionOf } from './game.ts';
import { kindOf, tapMeanings } from './kind.ts';
import { updateGame } from './saved-games.ts';

export const MAX_GAME_MOVES = 2000;

/** A longer pause is a break, not thought, so a game left overnight keeps a sensible time. */
const LONGEST_PAUSE_MS = 10 * 60_000;

/** Stores a change to `game`, unless another got there first. */
export function commit(play: Play, actor: Actor, game: Game, change: Partial<Game>): Game {
  const changed = { ...game, ...change };
  return atomically(play.db, () => {
    if (!updateGame(play.db, changed, game.revision)) throw new Outdated(existingGame(play, game.id));
    return openGame(play, actor, changed);
  });
}

/** Every change of position comes through here, and is committed together with any win that it makes. */
export function moveCursor(play: Play, actor: Actor, game: Game, cursor: number): Game {
  const updatedAt = play.now();
  const pause = isGameWon(game) ? 0 : Math.min(Math.max(updatedAt - game.updatedAt, 0), LONGEST_PAUSE_MS);
  const change = { cursor, revision: game.revision + 1, playedMs: game.playedMs + pause, updatedAt };
  if (!isGameWon({ ...game, cursor })) return commit(play, actor, game, change);

  const win = { moves: cursor, assisted: game.assisted, ms: change.playedMs };
  return atomically(play.db, () => {
    const kind = kindOf(game);
    const isBest = kind.takesResults(play, game) && isBetterWin(win, game.best);
    const won = commit(play, actor, game, { ...change, best: isBest ? win : game.best });
    kind.onWin(play, actor, won, win);
    return won;
  });
}

/** Keeps the first `kept` moves, drops the rest of the line, and plays on. */
function branch(play: Play, actor: Actor, game: Game, kept: number, added: readonly Step[]): Game {
  const before = game.steps.slice(0, kept);
  const steps = [...before, ...(kindOf(game).judge?.(play, game, before, added) ?? added)];
  if (steps.length > MAX_GAME_MOVES) {
    throw refusal('refusal.gameTooLong', { limit: MAX_GAME_MOVES });
  }
  const branched = { ...game, steps, moves: formatLine(steps), cursor: kept, assisted: game.assisted || game.coached };
  return moveCursor(play, actor, branched, steps.length);
}

export function makeMove(play: Play, actor: Actor, ref: GameRef, request: MoveRequest): Game {
  const game = liveGame(play, actor, ref);
  return branch(play, actor, game, game.cursor, [orRefuse(playMove(positionOf(game), request))]);
}

/** Sends a column's or cell's card or run to the best place. */
export function tap(play: Play, actor: Actor, ref: GameRef, from: Source): Game {
  const game = liveGame(play, actor, ref);
  const position = positionOf(game);
  const card = topCard(position, from);
  const [best, other] = tapMeanings(game, position, from);
  if (other && card !== null) throw refusal('refusal.whichPlace', { card: { card } });
  return branch(play, actor, game, game.cursor, [
    orRefuse(best ? playMove(position, best) : stuckFailure(position, from)),
  ]);
}

/** Plays `request` in place of the last move. */
export function swapLastMove(play: Play, actor: Actor, ref: GameRef, request: MoveRequest): Game {
  const game = liveGame(play, actor, ref);
  const kept = playedSteps(game).slice(0, -1);
  return branch(play, actor, game, kept.length, [orRefuse(playMove(endOf(game.deal.start, kept), request))]);
}

/** Plays moves as someone typed them: all of them or none. `notes` says where it was not just as written. */
export function typeMoves(play: Play, actor: Actor, ref: GameRef, text: string): Game & { notes: readonly Phrase[] } {
  const game = liveGame(play, actor, ref);
  const line = readLine(positionOf(game), text);
  if (line.ok) {
    const { steps, notes } = line.value;
    return atomically(play.db, () => {
      noteTyped(play, game, steps);
      return { ...branch(play, actor, game, game.cursor, steps), notes };
    });
  }
  const number = dealInTitle(text);
  if (number !== null && game.deal.number !== null && number !== game.deal.number)
    throw refusal('refusal.movesOfOtherDeal', { number });
  throw refusal('refusal.noMoveMade', { reason: { code: line.code, values: line.values } });
}

function goBack(play: Play, actor: Actor, game: Game, cursor: number): Game {
  return atomically(play.db, () => {
    const moved = moveCursor(play, actor, game, cursor);
    if (cursor < game.cursor) noteUndo(play, game);
    return moved;
  });
}

export function undo(play: Play, actor: Actor, ref: GameRef, count = 1): Game {
  const game = liveGame(play, actor, ref);
  if (game.cursor === 0) throw refusal('refusal.nothingToUndo');
  return goBack(play, actor, game, Math.max(0, game.cursor - count));
}

export function redo(play: Play, actor: Actor, ref: GameRef, count = 1): Game {
  const game = liveGame(play, actor, ref);
  if (game.cursor === game.steps.length) throw refusal('refusal.nothingToRedo');
  return moveCursor(play, actor, game, Math.min(game.steps.length, game.cursor + count));
}

/** Goes back to the start, and keeps the line for Redo. */
export function restart(play: Play, actor: Actor, ref: GameRef): Game {
  return goBack(play, actor, liveGame(play, actor, ref), 0);
}
