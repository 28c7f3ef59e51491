import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backupFolder } from '../../../src/db/backups.ts';
import { openDatabase } from '../../../src/db/database.ts';
import { restore } from '../../../src/play/restore/restore.ts';
import { bytesOf, withFile } from '../../support/database.ts';
import { tempFolder } from '../../support/folder.ts';
import { playWith } from '../../support/play.ts';

function copyOf(release: string): string {
  const path = join(tempFolder(), 'freecell.db');
  copyFileSync(join(import.meta.dirname, '../../releases', release, 'freecell.db'), path);
  return path;
}

/** A release's database that has posted once more, and moved its post, since it was copied. */
function liveOf(release: string): string {
  const path = copyOf(release);
  withFile(path, (db) =>
    db.exec(`UPDATE daily_channels SET post_time = '11:00';
             INSERT INTO daily_posts (guild_id, day, channel_id, intended_at, state, message_id)
             SELECT '1', max(day), '2', 0, 'sent', '3' FROM daily_posts`),
  );
  return path;
}

const restoreOver = (live: string, file: string) => restore(live, file, new Date(), (db) => playWith({ db }));
const valuesIn = (path: string, sql: string) => withFile(path, (db) => db.prepare(sql).pluck().all());

function expectCarried(path: string): void {
  expect(valuesIn(path, 'SELECT post_time FROM daily_channels')).toEqual(['11:00']);
  expect(valuesIn(path, "SELECT state FROM daily_posts WHERE message_id = '3'")).toEqual(['sent']);
}

test.each(['1.0.0', '1.1.0'])('what a live database of release %s has sent is carried over', (release) => {
  const live = liveOf(release);
  const before = bytesOf(live);
  const { isCarriedOver, kept } = restoreOver(live, copyOf(release));
  expect([isCarriedOver, bytesOf(kept)]).toEqual([true, before]);
  expectCarried(live);
  expect(readdirSync(backupFolder(live)).filter((name) => !name.includes('-replaced-'))).toEqual([]);
});

test('an older live database is still read when a table that no restore needs is damaged', () => {
  const live = liveOf('1.1.0');
  const [page] = valuesIn(live, "SELECT rootpage FROM sqlite_schema WHERE name = 'names'") as number[];
  writeFileSync(live, readFileSync(live).fill(0x55, (page - 1) * 4096, page * 4096));
  expect(restoreOver(live, copyOf('1.1.0')).isCarriedOver).toBe(true);
  expectCarried(live);
});

test("a live database that is older than its backup does not empty the backup's newer tables", () => {
  const [live, file] = [liveOf('1.0.0'), copyOf('1.0.0')];
  const { db, close } = openDatabase(file);
  db.exec("INSERT INTO server_languages VALUES ('1', 'fr')");
  db.exec("INSERT INTO rulings SELECT '1', day, player_id, 'struck', NULL, NULL FROM results LIMIT 1");
  close();
  restoreOver(live, file);
  expectCarried(live);
  expect(valuesIn(live, 'SELECT language FROM server_languages')).toEqual(['fr']);
  expect(valuesIn(live, 'SELECT ruling FROM rulings')).toEqual(['struck']);
});
