import { LRUCache } from 'lru-cache';
import type { Db } from '../../db/database.ts';
import { parseLine } from '../../notation/line.ts';
import { type Line, positionOf } from '../../rules/edit.ts';
import { endOf, playLine } from '../../rules/line.ts';
import { isWon, type Position, positionKey } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import type { LineKey } from './line-key.ts';
import { findSavedGame, type SavedGame, type Win } from './saved-games.ts';

/** A saved game with its moves played out. It holds the solver's line, so clients get a `GameView` instead. */
export interface Game extends SavedGame, Line {}

/** A game as a player last saw it. */
export type GameRef = Pick<SavedGame, 'id' | 'revision'>;

/** For what is about some of a game's moves. With `line`, it holds while they are the game's, at any revision. */
export interface LineRef extends GameRef {
  readonly line?: LineKey;
}

export function replay(start: Position, line: string): Step[] {
  return unwrap(playLine(start, parseLine(line)));
}

/** Playing out a shorter line costs no more than finding it. */
const LONG_LINE_CHARACTERS = 600;
/** Half a kilobyte each. */
const STEPS_KEPT = 20_000;

/** The long lines that are being played. It only spares work: the stored text is always compared. */
const longLines = new LRUCache<string, Pick<Game, 'moves' | 'steps'>>({
  maxSize: STEPS_KEPT,
  ttl: 60_000,
  sizeCalculation: ({ steps }) => steps.length,
});

function keyIfLong({ id, deal: { start }, moves }: SavedGame): string | null {
  return moves.length < LONG_LINE_CHARACTERS ? null : `${id} ${start.ruleset.variant} ${positionKey(start)}`;
}

/** For a game that has just been changed, so that its next move need not play all the others out again. */
export function keepSteps(game: Game): void {
  const key = keyIfLong(game);
  if (!key) return;
  longLines.delete(key);
  longLines.purgeStale();
  // Lines that pushed each other out would cost more as garbage than they spared.
  if (longLines.calculatedSize + game.steps.length <= STEPS_KEPT)
    longLines.set(key, { moves: game.moves, steps: game.steps });
}

/** One request reads its game several times, and there may be no room for it among the others. */
let lastReplayed: (Pick<Game, 'moves' | 'steps'> & { key: string }) | undefined;

function stepsOf(saved: SavedGame): readonly Step[] {
  const { deal, moves } = saved;
  const key = keyIfLong(saved);
  if (!key) return replay(deal.start, moves);
  const kept = longLines.get(key);
  if (kept?.moves === moves) return kept.steps;
  if (lastReplayed?.key !== key || lastReplayed.moves !== moves)
    lastReplayed = { key, moves, steps: replay(deal.start, moves) };
  return lastReplayed.steps;
}

export function findGame(db: Db, id: number | null): Game | null {
  const saved = findSavedGame(db, id);
  return saved && playedOut(saved);
}

export function playedOut(saved: SavedGame): Game {
  const steps = stepsOf(saved);
  // A line that ends in a win has the mark that it was won with. Any other can only be finished after the help.
  const assisted = saved.assisted || (saved.coached && !isWon(endOf(saved.deal.start, steps)));
  // Every move comes here, and a spread that adds fields is slow.
  return Object.assign(saved, { start: saved.deal.start, steps, assisted });
}

export function isGameWon(line: Line): boolean {
  return isWon(positionOf(line));
}

/** A win stands, wherever Undo or Restart has left the cards. An imported line is finished while it is played out. */
export function isFinished(game: Line & Pick<SavedGame, 'best'>): boolean {
  return game.best !== null || isGameWon(game);
}

/** Wins without help come first, then fewer moves. Time never counts. */
export function isBetterWin(win: Omit<Win, 'ms'>, than: Omit<Win, 'ms'> | null): boolean {
  if (than === null) return true;
  return win.assisted === than.assisted ? win.moves < than.moves : than.assisted;
}
