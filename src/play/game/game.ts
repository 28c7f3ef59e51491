import type { Db } from '../../db/database.ts';
import { parseLine } from '../../notation/line.ts';
import { type Line, positionOf } from '../../rules/edit.ts';
import { endOf, playLine } from '../../rules/line.ts';
import { isWon, type Position } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import { findSavedGame, type SavedGame, type Win } from './saved-games.ts';

/** A saved game with its moves played out. It holds the solver's line, so clients get a `GameView` instead. */
export interface Game extends SavedGame, Line {}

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
  // Every move comes here, and a spread that adds fields is slow.
  return Object.assign(saved, { start: saved.deal.start, steps, assisted });
}

export function isGameWon(line: Line): boolean {
  return isWon(positionOf(line));
}

/** Wins without help come first, then fewer moves. Time never counts. */
export function isBetterWin(win: Win, than: Win | null): boolean {
  if (than === null) return true;
  return win.assisted === than.assisted ? win.moves < than.moves : than.assisted;
}
