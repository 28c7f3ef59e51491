import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';

export function addHintMark(db: Db, day: string, tag: string): void {
  query(db, 'INSERT OR IGNORE INTO hint_marks (day, tag) VALUES (?, ?)').run(day, tag);
}

export function hasHintMark(db: Db, day: string, tag: string): boolean {
  return scalar(db, 'SELECT 1 FROM hint_marks WHERE day = ? AND tag = ?', day, tag) !== null;
}

export function dropHintMarksBefore(db: Db, day: string): void {
  query(db, 'DELETE FROM hint_marks WHERE day < ?').run(day);
}
