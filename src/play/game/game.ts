import type { Db } from '../../db/database.ts';
import { parseLine } from '../../notation/line.ts';
import { endOf, playLine } from '../../rules/line.ts';
import { isWon, type Position } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import { findSavedGame, type SavedGame, type Win } from './saved-games.ts';

/** A saved game with its moves played out. */
export interface Game extends SavedGame {
  /** The whole line, with what Redo would play. */
  readonly steps: readonly Step[];
}

/** A game as a player last saw it. */
export type GameRef = Pick<SavedGame, 'id' | 'revision'>;

export function replay(start: Position, line: string): Step[] {
  return unwrap(playLine(start, parseLine(line)));
}

export function findGame(db: Db, id: number | null): Game | null {
  const saved = id === null ? null : findSavedGame(db, id);
  if (!saved) return null;
  const steps = replay(saved.deal.start, saved.moves);
  // A line that ends in a win has the mark that it was won with. Any other can only be finished after the help.
  const assisted = saved.assisted || (saved.coached && !isWon(endOf(saved.deal.start, steps)));
  return { ...saved, steps, assisted };
}

export function playedSteps(game: Game): Step[] {
  return game.steps.slice(0, game.cursor);
}

export function lastStep(game: Game): Step | undefined {
  return game.steps[game.cursor - 1];
}

export function positionOf(game: Game): Position {
  return endOf(game.deal.start, playedSteps(game));
}

export function isGameWon(game: Game): boolean {
  return isWon(positionOf(game));
}

/** Wins without help come first, then fewer moves. Time never counts. */
export function isBetterWin(win: Win, than: Win | null): boolean {
  if (than === null) return true;
  return win.assisted === than.assisted ? win.moves < than.moves : than.assisted;
}
