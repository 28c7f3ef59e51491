import { randomBytes } from 'node:crypto';
import type { Db } from './database.ts';
import { query, scalar } from './query.ts';

/** Made on first use and kept for the life of the database. */
export function secret(db: Db, name: 'daily-seed' | 'button-key'): string {
  const kept = scalar<string>(db, 'SELECT value FROM secrets WHERE name = ?', name);
  if (kept !== null) return kept;
  const value = randomBytes(32).toString('hex');
  query(db, 'INSERT INTO secrets (name, value) VALUES (?, ?)').run(name, value);
  return value;
}
