import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { automaticBackupPath, backupFolder, removeExpiredBackups } from '../../../src/db/backups.ts';
import { openDatabase } from '../../../src/db/database.ts';
import { Database } from '../../../src/db/sqlite.ts';
import { backUp, requireBackup } from '../../../src/play/restore/backup.ts';
import * as restoring from '../../../src/play/restore/restore.ts';
import {
  addNotes,
  bytesOf,
  damage,
  databaseWithNotes,
  killedAfter,
  notesIn,
  tempDatabasePath,
  withFile,
} from '../../support/database.ts';
import { tempFolder } from '../../support/folder.ts';
import { playWith } from '../../support/play.ts';

const NOW = new Date('2030-03-31T12:00:00Z');

const restore = (path: string, file: string, now: Date) =>
  restoring.restore(path, file, now, (db) => playWith({ db })).kept;

function backupOf(databasePath: string): string {
  const file = join(tempFolder(), 'saved', "my 'copy'.db");
  backUp(databasePath, file);
  return file;
}

describe('backUp', () => {
  test('copies what a live database has committed into one file, and may do so again', () => {
    const path = tempDatabasePath();
    const { db, close } = openDatabase(path);
    addNotes(db, 'first');
    const file = backupOf(path);
    addNotes(db, 'second');
    db.exec("BEGIN; INSERT INTO notes VALUES ('not committed')");
    backUp(path, file);
    close();
    expect(readdirSync(dirname(file))).toEqual(["my 'copy'.db"]);
    expect(notesIn(file)).toEqual(['first', 'second']);
  });

  test('never puts a damaged database over a good backup', () => {
    const path = databaseWithNotes('good');
    const file = backupOf(path);
    expect(() => backUp(damage(path), file)).toThrow('No backup was made');
    expect(notesIn(file)).toEqual(['good']);
  });

  test('writes over neither the database nor a file of another kind', () => {
    const path = databaseWithNotes('good');
    const letter = join(dirname(path), 'letter.txt');
    writeFileSync(letter, 'Dear host');
    for (const own of [path, `${path}-wal`]) expect(() => backUp(path, own)).toThrow('part of the live database');
    expect(() => backUp(path, letter)).toThrow('not an earlier backup');
    expect(() => backUp(path, dirname(path))).toThrow('is not a file');
    expect([notesIn(path), readFileSync(letter, 'utf8')]).toEqual([['good'], 'Dear host']);
  });

  test('says when there is no database', () => {
    expect(() => backupOf(tempDatabasePath())).toThrow('There is no database');
  });
});

describe('restore', () => {
  test("keeps a killed bot's last commits with the old database, and out of the restored one", () => {
    const path = killedAfter((db) => addNotes(db, 'only in the log'));
    const kept = restore(path, backupOf(databaseWithNotes('saved')), NOW);
    openDatabase(path).close();
    expect(notesIn(path)).toEqual(['saved']);

    restore(path, kept, new Date(NOW.getTime() + 1));
    expect(notesIn(path)).toEqual(['before', 'only in the log']);
  });

  test('keeps a damaged database byte for byte', () => {
    const path = databaseWithNotes('saved');
    const file = backupOf(path);
    const before = bytesOf(damage(path));
    expect(bytesOf(restore(path, file, NOW))).toEqual(before);
    expect(notesIn(path)).toEqual(['saved']);
  });

  test('works on a new machine', () => {
    const path = tempDatabasePath();
    expect(restore(path, backupOf(databaseWithNotes('saved')), NOW)).toBeUndefined();
    expect(notesIn(path)).toEqual(['saved']);
  });

  test('checks a backup again only if it has changed since the question', () => {
    const path = databaseWithNotes('live');
    const file = backupOf(path);
    const checked = requireBackup(path, file);
    const pragma = vi.spyOn(Database.prototype, 'pragma');
    onTestFinished(() => pragma.mockRestore());
    const restoreChecked = () => restoring.restore(path, file, NOW, (db) => playWith({ db }), checked);
    restoreChecked();
    expect(pragma.mock.calls.join()).not.toContain('integrity_check');
    writeFileSync(file, '');
    expect(restoreChecked).toThrow('is empty');
  });

  test.each([
    ['is damaged', damage],
    ['is empty', (file: string) => writeFileSync(file, '')],
    ['newer release', (file: string) => withFile(file, (db) => db.pragma('user_version = 999'))],
    ['another program', (file: string) => withFile(file, (db) => db.pragma('application_id = 7'))],
  ])('changes nothing, and says "%s" of such a backup', (advice, spoil) => {
    const path = databaseWithNotes('live');
    const file = backupOf(path);
    spoil(file);
    const before = bytesOf(path);
    expect(() => restore(path, file, NOW)).toThrow(advice);
    expect(bytesOf(path)).toEqual(before);
  });

  test('refuses while the database is open', () => {
    const path = databaseWithNotes('live');
    const { close } = openDatabase(path);
    expect(() => restore(path, backupOf(path), NOW)).toThrow('Stop it first');
    close();
  });
});

describe('expiry', () => {
  function survivors(names: string[]): string[] {
    const path = tempDatabasePath();
    mkdirSync(backupFolder(path), { recursive: true });
    for (const name of names) writeFileSync(join(backupFolder(path), name), '');
    removeExpiredBackups(path, NOW);
    return readdirSync(backupFolder(path)).sort();
  }

  test("removes every kind of automatic copy in its time, and nobody else's file", () => {
    const kept = [
      'freecell-2030-03-31-daily.db.77.partial',
      'freecell-2030-03-30-daily.db',
      'freecell-2030-03-25-daily.db',
      'freecell-2030-03-02-upgrade-to-2.db',
      'freecell-2030-03-02-replaced-120000000.db',
      'freecell-2030-03-02-replaced-120000000.db-wal',
      'freecell-2020-01-01.db',
      'other-2020-01-01-daily.db',
    ];
    const expired = [
      'freecell-2030-03-30-daily.db.77.partial',
      'freecell-2030-03-24-daily.db',
      'freecell-2030-03-01-upgrade-to-2.db',
      'freecell-2030-03-01-replaced-120000000.db',
      'freecell-2030-03-01-replaced-120000000.db-wal',
    ];
    expect(survivors([...kept, ...expired])).toEqual(kept.sort());
  });

  test('dates a copy from the future as of today, behind the real one', () => {
    expect(survivors(['freecell-2030-03-31-daily.db', 'freecell-2031-01-01-daily.db'])).toEqual([
      'freecell-2030-03-31-daily-misdated-2031-01-01.db',
      'freecell-2030-03-31-daily.db',
    ]);
  });

  test('keeps a database that was replaced while the clock stood in 1970', () => {
    const path = databaseWithNotes('live');
    const file = automaticBackupPath(path, NOW, 'daily');
    backUp(path, file);
    const kept = restore(path, file, new Date(0));
    removeExpiredBackups(path, NOW);
    expect(notesIn(kept)).toEqual(['live']);
  });

  test('spares the last daily backup', () => {
    expect(survivors(['freecell-2029-01-01-daily.db', 'freecell-2029-01-02-daily.db'])).toEqual([
      'freecell-2029-01-02-daily.db',
    ]);
  });
});
