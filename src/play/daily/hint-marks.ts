import { createHmac } from 'node:crypto';
import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import type { Play } from '../core/index.ts';

function hintTag({ dailySeed }: Play, playerId: string, day: string): string {
  return createHmac('sha256', dailySeed).update(`hint/${day}/${playerId}`).digest('hex');
}

/** Being forgotten must not turn the solver's line into a win without hints. */
export function hintedBeforeForgotten(play: Play, playerId: string, day: string): boolean {
  return hasHintMark(play.db, day, hintTag(play, playerId, day));
}

export function markHint(play: Play, playerId: string, day: string): void {
  addHintMark(play.db, day, hintTag(play, playerId, day));
}

function addHintMark(db: Db, day: string, tag: string): void {
  query(db, 'INSERT OR IGNORE INTO hint_marks (day, tag) VALUES (?, ?)').run(day, tag);
}

export function hasHintMark(db: Db, day: string, tag: string): boolean {
  return scalar(db, 'SELECT 1 FROM hint_marks WHERE day = ? AND tag = ?', day, tag) !== null;
}

export function dropHintMarksBefore(db: Db, day: string): void {
  query(db, 'DELETE FROM hint_marks WHERE day < ?').run(day);
}
