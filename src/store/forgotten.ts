import { createHmac } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { forgottenListPath } from './backup-folder.ts';
import type { Db } from './database.ts';
import { query, scalars } from './query.ts';
import { secret } from './secrets.ts';

// A restore must bring back nobody who has been forgotten. It is mostly needed when the database is lost, so the
// list is kept beside the backups too.

const LIST = z.array(z.tuple([z.string(), z.int()]));

export type ForgottenList = z.infer<typeof LIST>;

function tagger(db: Db): (playerId: string) => string {
  const key = secret(db, 'button-key');
  return (playerId) => createHmac('sha256', key).update(`forgotten/${playerId}`).digest('hex');
}

export function noteForgotten(db: Db, playerId: string): void {
  query(db, 'INSERT INTO forgotten VALUES (?, 1) ON CONFLICT DO UPDATE SET times = times + 1').run(
    tagger(db)(playerId),
  );
}

export function forgottenIn(db: Db): ForgottenList {
  return query<ForgottenList[number]>(db, 'SELECT tag, times FROM forgotten').raw().all();
}

export function readForgottenList(databasePath: string): ForgottenList {
  const path = forgottenListPath(databasePath);
  return existsSync(path) ? LIST.parse(JSON.parse(readFileSync(path, 'utf8'))) : [];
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
  const known = new Map(forgottenIn(db));
  const since = list.filter(([tag, times]) => times > (known.get(tag) ?? 0));
  if (since.length === 0) return 0;
  const [tags, tagOf] = [new Set(since.map(([tag]) => tag)), tagger(db)];
  const playerIds = scalars<string>(db, 'SELECT id FROM players').filter((id) => tags.has(tagOf(id)));
  for (const playerId of playerIds) erase(playerId);
  const save = 'INSERT INTO forgotten VALUES (?, ?) ON CONFLICT DO UPDATE SET times = max(times, excluded.times)';
  for (const entry of since) query(db, save).run(entry);
  return playerIds.length;
}
