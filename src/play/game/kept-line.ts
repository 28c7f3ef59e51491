// A won game can be undone and played on, and its history still has the moves that won it.

import { query, scalar } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { kindOf } from './kind.ts';
import { firstMoves } from './line-key.ts';
import type { SavedGame } from './saved-games.ts';

function hasWon(play: Play, game: SavedGame): boolean {
  return game.best !== null || kindOf(play, game).history.resultOf(play, game) === 'won';
}

/** Call it with each change. A winning line is copied only as other moves are about to replace it. */
export function keepWonLine(play: Play, before: SavedGame, after: SavedGame): void {
  if (after.best !== before.best) query(play.db, 'DELETE FROM won_lines WHERE game_id = ?').run(before.id);
  else if (!after.moves.startsWith(before.moves) && hasWon(play, before))
    query(play.db, 'INSERT OR IGNORE INTO won_lines (game_id, line) VALUES (?, ?)').run(before.id, before.moves);
}

/** The moves that history shows: those of its win, or as far as the board stands. After Restart, all that Redo has. */
export function keptLine(play: Play, game: SavedGame): string {
  const { id, moves, cursor } = game;
  return (
    kindOf(play, game).lineToStudy?.(play, game) ??
    scalar<string>(play.db, 'SELECT line FROM won_lines WHERE game_id = ?', id) ??
    (cursor === 0 || hasWon(play, game) ? moves : firstMoves(moves, cursor))
  );
}
