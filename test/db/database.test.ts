import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { automaticBackups } from '../../src/db/backups.ts';
import { type Db, openDatabase } from '../../src/db/database.ts';
import { isStorageFault, StoreRefusal } from '../../src/db/faults.ts';
import {
  addNotes,
  bytesOf,
  damage,
  databaseWithNotes,
  killedAfter,
  notesIn,
  tempDatabasePath,
  withFile,
} from '../support/database.ts';
import { tempFolder } from '../support/folder.ts';

const everythingIn = (db: Db) =>
  db
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
    .pluck()
    .all()
    .map((name) => db.prepare(`SELECT * FROM ${name}`).all());
const versionOf = (path: string) => withFile(path, (db) => db.pragma('user_version', { simple: true }));

test('a new database is made in a new folder, and is durable', () => {
  const { db, close } = openDatabase(tempDatabasePath());
  const pragmas = ['journal_mode', 'synchronous', 'foreign_keys'].map((name) => db.pragma(name, { simple: true }));
  close();
  expect(pragmas).toEqual(['wal', 2, 1]);
});

test.skipIf(process.platform === 'win32')('other users of the machine cannot read it', () => {
  expect(statSync(databaseWithNotes()).mode & 0o777).toBe(0o600);
});

test.skipIf(process.platform === 'win32')(
  'a new data folder is private, and one that the host made keeps its mode',
  () => {
    const hosts = tempFolder();
    chmodSync(hosts, 0o755);
    const modes = [hosts, join(hosts, 'data')].map((folder) => {
      openDatabase(join(folder, 'freecell.db')).close();
      return statSync(folder).mode & 0o777;
    });
    expect(modes).toEqual([0o755, 0o700]);
  },
);

test('a deleted row leaves no trace in the file', () => {
  const path = databaseWithNotes('forget this', 'keep this');
  const { db, close } = openDatabase(path);
  db.exec("DELETE FROM notes WHERE text LIKE 'forget%'");
  close();
  expect(readFileSync(path, 'latin1').match(/(forget|keep) this/g)).toEqual(['keep this']);
});

test('what was committed before a kill is there afterwards', () => {
  const path = killedAfter((db) => addNotes(db, 'after'));
  openDatabase(path).close();
  expect(notesIn(path)).toEqual(['before', 'after']);
});

describe('migrations', () => {
  const FIRST = `CREATE TABLE owners (id INTEGER PRIMARY KEY); INSERT INTO owners VALUES (1);
    CREATE TABLE notes (text TEXT, owner REFERENCES owners ON DELETE CASCADE); INSERT INTO notes VALUES ('one', 1)`;

  function atFirstVersion(): string {
    const path = tempDatabasePath();
    openDatabase(path, [FIRST]).close();
    return path;
  }

  test('each runs once, after one backup of what they change', () => {
    const path = atFirstVersion();
    expect(automaticBackups(path)).toEqual([]);
    const all = [FIRST, "INSERT INTO notes VALUES ('two', 1)", "INSERT INTO notes VALUES ('three', 1)"];
    openDatabase(path, all).close();
    openDatabase(path, all).close();
    expect(notesIn(path)).toEqual(['one', 'two', 'three']);
    expect(automaticBackups(path).map(({ path }) => [versionOf(path), notesIn(path)])).toEqual([[1, ['one']]]);
  });

  test.each([
    ['fails', 'DELETE FROM notes; SELECT * FROM nowhere', 'no such table'],
    ['orphans a row', 'DELETE FROM owners', 'breaks a foreign key'],
  ])('one that %s changes nothing', (_, migration, message) => {
    const path = atFirstVersion();
    expect(() => openDatabase(path, [FIRST, migration])).toThrow(message);
    openDatabase(path, [FIRST]).close();
    expect(notesIn(path)).toEqual(['one']);
  });

  describe('tried again', () => {
    const GOOD = [FIRST, "INSERT INTO notes VALUES ('two', 1)", 'SELECT 1'];
    const TODAYS = /freecell-\d{4}-\d\d-\d\d-upgrade-to-2\.db$/;

    /** After an upgrade that failed in its last part. */
    function interrupted() {
      const path = atFirstVersion();
      withFile(path, (db) =>
        db.exec('CREATE TABLE keyed (a PRIMARY KEY, b) WITHOUT ROWID; INSERT INTO keyed VALUES (1, NULL)'),
      );
      expect(() => openDatabase(path, GOOD.with(2, 'SELECT * FROM nowhere'))).toThrow('no such table');
      expect(versionOf(path)).toBe(1);
      return { path, copy: automaticBackups(path)[0].path };
    }

    test('on a later day, it uses the copy already made, dates it anew, and removes half copies', () => {
      const { path, copy } = interrupted();
      const { ino } = statSync(copy);
      renameSync(copy, copy.replace(TODAYS, 'freecell-2020-01-01-upgrade-to-2.db'));
      for (const half of [`${copy}.7.partial`, `${copy}.7.partial-journal`, `${path}.8.partial`])
        writeFileSync(half, 'half');
      openDatabase(path, GOOD).close();
      expect(automaticBackups(path).map(({ path }) => [path, statSync(path).ino])).toEqual([[copy, ino]]);
      expect(existsSync(`${path}.8.partial`)).toBe(false);
    });

    const change = (sql: string) => (path: string) => withFile(path, (db) => db.exec(sql));

    test.each<[string, (path: string, copy: string) => unknown]>([
      ['a row has changed', change("UPDATE notes SET text = 'uno'")],
      ['a keyed row has changed', change('UPDATE keyed SET b = 0')],
      ['a row has gone', change('DELETE FROM keyed')],
      ['a table has gone', change('DROP TABLE keyed')],
      ['the copy is damaged', (_, copy) => damage(copy)],
      ['the copy is cut short', (_, copy) => truncateSync(copy, 4096)],
    ])('when %s, it makes a new copy and keeps the other', (_, meanwhile) => {
      const { path, copy } = interrupted();
      meanwhile(path, copy);
      const [rows, earlier] = [withFile(path, everythingIn), bytesOf(copy)];
      openDatabase(path, GOOD).close();
      expect(withFile(copy, everythingIn)).toEqual(rows);
      expect(bytesOf(copy.replace(/\.db$/, '-earlier-1.db'))).toEqual(earlier);
    });
  });

  test('one may rebuild a table without losing the rows that refer to it', () => {
    const path = atFirstVersion();
    const rebuild = `CREATE TABLE wider (id INTEGER PRIMARY KEY, name TEXT); INSERT INTO wider (id) SELECT id FROM owners;
      DROP TABLE owners; ALTER TABLE wider RENAME TO owners`;
    openDatabase(path, [FIRST, rebuild]).close();
    expect(notesIn(path)).toEqual(['one']);
  });

  test('none runs if its backup cannot be made', () => {
    const path = atFirstVersion();
    writeFileSync(join(dirname(path), 'backups'), 'in the way');
    expect(() => openDatabase(path, [FIRST, 'DELETE FROM notes'])).toThrow(StoreRefusal);
    expect([versionOf(path), notesIn(path)]).toEqual([1, ['one']]);
  });
});

describe('refusals', () => {
  function made(make: (path: string) => void, path = join(tempFolder(), 'freecell.db')): string {
    make(path);
    return path;
  }

  test.each([
    ['a damaged page', () => damage(databaseWithNotes('a')), /is damaged.*\n.*freecell-bot restore/],
    ['a damaged page and a log', () => damage(killedAfter((db) => db.exec('CREATE TABLE later (a)'))), /is damaged/],
    [
      'its end cut off',
      () => made((path) => truncateSync(path, statSync(path).size / 2), databaseWithNotes()),
      /is damaged/,
    ],
    ['text in it', () => made((path) => writeFileSync(path, 'Not a database. '.repeat(99))), /is damaged/],
    ["another program's tables", () => made((path) => withFile(path, addNotes)), /another program.*\n.*DATABASE_PATH/],
    ['a newer schema in its log', () => killedAfter((db) => db.pragma('user_version = 999')), /newer release/],
  ])('a file with %s is left byte for byte', (_, make, advice) => {
    const path = make();
    const before = bytesOf(path);
    expect(() => openDatabase(path)).toThrow(StoreRefusal);
    expect(() => openDatabase(path)).toThrow(advice);
    expect(bytesOf(path)).toEqual(before);
  });

  test('a folder is no database', () => {
    expect(() => openDatabase(made(mkdirSync))).toThrow('Check that the path names a file');
  });

  test('a second opening is refused until the first closes', () => {
    const path = tempDatabasePath();
    const first = openDatabase(path);
    expect(() => openDatabase(path)).toThrow('already running');
    first.close();
    openDatabase(path).close();
  });

  test.skipIf(process.platform === 'win32')('a link to an open database is refused too', () => {
    const path = tempDatabasePath();
    const first = openDatabase(path);
    expect(() => openDatabase(made((link) => symlinkSync(path, link)))).toThrow('already running');
    first.close();
  });
});

test('full, read-only and busy are storage faults, and a wrong query is not', () => {
  const path = databaseWithNotes();
  const { db, close } = openDatabase(path);
  function isFault(sql = 'INSERT INTO notes VALUES (zeroblob(100000))') {
    try {
      db.exec(sql);
      return 'no error';
    } catch (error) {
      return isStorageFault(error);
    }
  }
  expect(isFault('SELECT * FROM nowhere')).toBe(false);
  expect(withFile(path, (other) => other.exec('BEGIN IMMEDIATE') && isFault())).toBe(true);
  db.pragma('max_page_count = 1');
  expect(isFault()).toBe(true);
  db.pragma('query_only = ON');
  expect(isFault('DELETE FROM notes')).toBe(true);
  close();
});
