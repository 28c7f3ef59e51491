import { createHmac, randomBytes } from 'node:crypto';
import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';

/** Made on first use and kept for the life of the database. */
export function secret(db: Db, name: 'daily-seed' | 'button-key'): string {
  const kept = scalar<string>(db, 'SELECT value FROM secrets WHERE name = ?', name);
  if (kept !== null) return kept;
  const value = randomBytes(32).toString('hex');
  query(db, 'INSERT INTO secrets (name, value) VALUES (?, ?)').run(name, value);
  return value;
}

/** Stands for a text, such as one with a player's id in it, that must not be stored. */
export function keyedHash(db: Db, text: string): string {
  return createHmac('sha256', secret(db, 'button-key')).update(text).digest('hex');
}
