import { endOf, formatLine, playLine } from '../rules/line.ts';
import type { MoveRequest } from '../rules/move.ts';
import type { Source } from '../rules/place.ts';
import { readMoves } from '../rules/read-moves.ts';
import { playMove, type Step } from '../rules/step.ts';
import { tapMoves, whyStuck } from '../rules/tap.ts';
import { updateGame } from '../store/games.ts';
import { atomically } from '../store/query.ts';
import { existingGame, liveGame, openGame } from './access.ts';
import { countChallengeWin } from './challenge.ts';
import type { Actor, Play } from './context.ts';
import { attemptDay } from './daily-phase.ts';
import { type Game, type GameRef, isBetterWin, isGameWon, playedSteps, positionOf } from './game.ts';
import { Outdated, orRefuse, Refusal } from './refusal.ts';
import { recordDailyWin } from './scoring.ts';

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
    const won = commit(play, actor, game, { ...change, best: isBetterWin(win, game.best) ? win : game.best });
    const day = attemptDay(won);
    if (day === null) countChallengeWin(play, actor, won);
    else recordDailyWin(play, day, won, { ...win, line: won.moves });
    return won;
  });
}

/** Keeps the first `kept` moves, drops the rest of the line, and plays on. */
function branch(play: Play, actor: Actor, game: Game, kept: number, added: readonly Step[]): Game {
  const steps = [...game.steps.slice(0, kept), ...added];
  if (steps.length > MAX_GAME_MOVES) {
    throw new Refusal(`A game holds at most ${MAX_GAME_MOVES.toLocaleString('en')} moves. Undo some, or restart.`);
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
  const [best] = tapMoves(position, from);
  if (!best) throw new Refusal(`${whyStuck(position, from)}.`);
  return branch(play, actor, game, game.cursor, [orRefuse(playMove(position, best))]);
}

/** Plays `request` in place of the last move. */
export function swapLastMove(play: Play, actor: Actor, ref: GameRef, request: MoveRequest): Game {
  const game = liveGame(play, actor, ref);
  const kept = playedSteps(game).slice(0, -1);
  return branch(play, actor, game, kept.length, [orRefuse(playMove(endOf(game.deal.start, kept), request))]);
}

/** Plays moves as someone typed them: all of them or none. */
export function typeMoves(play: Play, actor: Actor, ref: GameRef, text: string): Game {
  const game = liveGame(play, actor, ref);
  const requests = readMoves(text);
  const steps = requests.ok ? playLine(positionOf(game), requests.value) : requests;
  if (!steps.ok) throw new Refusal(`${steps.reason}. No move was made.`);
  return branch(play, actor, game, game.cursor, steps.value);
}

export function undo(play: Play, actor: Actor, ref: GameRef, count = 1): Game {
  const game = liveGame(play, actor, ref);
  if (game.cursor === 0) throw new Refusal('There is nothing to undo: this is the start of the game.');
  return moveCursor(play, actor, game, Math.max(0, game.cursor - count));
}

export function redo(play: Play, actor: Actor, ref: GameRef, count = 1): Game {
  const game = liveGame(play, actor, ref);
  if (game.cursor === game.steps.length) throw new Refusal('There is nothing to redo.');
  return moveCursor(play, actor, game, Math.min(game.steps.length, game.cursor + count));
}

/** Goes back to the start, and keeps the line for Redo. */
export function restart(play: Play, actor: Actor, ref: GameRef): Game {
  return moveCursor(play, actor, liveGame(play, actor, ref), 0);
}
