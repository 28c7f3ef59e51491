import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { forgottenListPath } from '../../db/backups.ts';
import type { Db } from '../../db/database.ts';
import { errorCode } from '../../db/faults.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import { keyedHash, type Play } from '../core/index.ts';

// A restore must bring back nobody who has been forgotten. It is mostly needed when the database is lost, so the
// list is kept beside the backups too.

const LIST = z.array(z.tuple([z.string(), z.int()]));

export type ForgottenList = z.infer<typeof LIST>;

function tagOf(db: Db, playerId: string): string {
  return keyedHash(db, `forgotten/${playerId}`);
}

export function noteForgotten(db: Db, playerId: string): void {
  query(db, 'INSERT INTO forgotten VALUES (?, 1) ON CONFLICT DO UPDATE SET times = times + 1').run(tagOf(db, playerId));
}

/** Earlier formats kept no list. */
export function forgottenIn(db: Db): ForgottenList {
  if (scalar(db, "SELECT 1 FROM sqlite_schema WHERE name = 'forgotten'") === null) return [];
  return query<ForgottenList[number]>(db, 'SELECT tag, times FROM forgotten').raw().all();
}

export function readForgottenList(databasePath: string): ForgottenList {
  try {
    return LIST.parse(JSON.parse(readFileSync(forgottenListPath(databasePath), 'utf8')));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

/** The part of `list` that this database has not heard of, and a test for the players in it. */
function newsIn(list: ForgottenList, db: Db): { news: ForgottenList; has(playerId: string): boolean } {
  const known = new Map(forgottenIn(db));
  const news = list.filter(([tag, times]) => times > (known.get(tag) ?? 0));
  const tags = new Set(news.map(([tag]) => tag));
  return { news, has: (playerId) => tags.size > 0 && tags.has(tagOf(db, playerId)) };
}

export function forgottenSince(earlier: Db, later: Db): (playerId: string) => boolean {
  return newsIn(forgottenIn(later), earlier).has;
}

export function wasForgotten({ db }: Play, playerId: string): boolean {
  return scalar(db, 'SELECT 1 FROM forgotten WHERE tag = ?', tagOf(db, playerId)) !== null;
}

/** Copies the database's list to the backups' folder. False if that cannot be written just now. */
export function writeForgottenList(db: Db): boolean {
  const list = db.memory ? [] : forgottenIn(db);
  if (list.length === 0) return true;
  const path = forgottenListPath(db.name);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(`${path}.partial`, JSON.stringify(list), { mode: 0o600, flush: true });
    renameSync(`${path}.partial`, path);
    return true;
  } catch {
    return false;
  }
}

/** Has `erase` delete each player whom `list` shows as forgotten since this database was copied. Returns how many. */
export function forgetAgain(db: Db, list: ForgottenList, erase: (playerId: string) => void): number {
  const { news, has } = newsIn(list, db);
  const playerIds = scalars<string>(db, 'SELECT id FROM players').filter(has);
  for (const playerId of playerIds) erase(playerId);
  const save = 'INSERT INTO forgotten VALUES (?, ?) ON CONFLICT DO UPDATE SET times = max(times, excluded.times)';
  for (const entry of news) query(db, save).run(entry);
  return playerIds.length;
}
