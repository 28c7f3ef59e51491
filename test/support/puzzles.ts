import { findGame } from '../../src/play/game/game.ts';
import { ensurePlayer, loadPlayer } from '../../src/play/player/players.ts';
import { readStarters, storePuzzle } from '../../src/play/puzzle/pool.ts';
import { findPuzzle, NEW_PLAYER } from '../../src/play/puzzle/puzzles.ts';
import { savePuzzler } from '../../src/play/puzzle/tries.ts';
import { withoutWarmUps, wrongMove } from '../../tools/puzzles/simulate.ts';

export { withoutWarmUps };

export const STARTERS = readStarters();
/** Won by `82 56`. The card in column 8 can go to more than one place. */
export const WIN_IN_2 = STARTERS[0];
/** Won by `26 12 71`. The cells are full. */
export const WIN_IN_3 = STARTERS[3];
export const ONLY_MOVE = STARTERS.find(({ goal }) => goal.kind === 'only');

/** Makes these the installation's only puzzles, all as hard as a newcomer is given, with no warm-ups. Returns their ids. */
export function onlyPuzzles(db, ...puzzles): number[] {
  const origin = (index: number) => (index === 0 ? 'starters' : `test ${index}`);
  const ids = puzzles.map((puzzle, index) =>
    storePuzzle({ db }, { ...puzzle, estimate: 1300 + 400 * index }, origin(index)),
  );
  withoutWarmUps(db);
  return ids;
}

/** Takes one player past the warm-ups, in a world where others still get them. */
export function pastWarmUps(db, playerId: string): void {
  ensurePlayer(db, playerId);
  savePuzzler(db, playerId, { ...NEW_PLAYER, tried: 1, solved: 1 });
}

export const gameNow = (db, playerId: string) => findGame(db, loadPlayer(db, playerId).currentGame);

/** The whole answer to the player's puzzle. A typed line stops where the puzzle is decided. */
export const answerFor = (db, playerId: string): string => gameNow(db, playerId).deal.solution;

/** A legal first move that misses. */
export function missFor(db, playerId: string): string {
  const { deal } = gameNow(db, playerId);
  return wrongMove(deal.start, findPuzzle(db, deal.id).goal);
}

export const ratingOn = (message) => Number(/Rating (\d+)/.exec(message.text)?.[1]);
