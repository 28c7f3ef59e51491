import type { Statement } from 'better-sqlite3';
import type { Db } from './database.ts';

const prepared = new WeakMap<Db, Map<string, Statement>>();

/** Compiles each statement once for a connection. */
export function query<Row = unknown>(db: Db, sql: string): Statement<unknown[], Row> {
  const statements = prepared.get(db) ?? new Map<string, Statement>();
  prepared.set(db, statements);
  const statement = statements.get(sql) ?? db.prepare(sql);
  statements.set(sql, statement);
  return statement as Statement<unknown[], Row>;
}

/** The first column of the first row. */
export function scalar<Value>(db: Db, sql: string, ...parameters: unknown[]): Value | null {
  return (
    query<Value>(db, sql)
      .pluck()
      .get(...parameters) ?? null
  );
}

/** The first column of every row. */
export function scalars<Value>(db: Db, sql: string, ...parameters: unknown[]): Value[] {
  return query<Value>(db, sql)
    .pluck()
    .all(...parameters);
}

/** Making a transaction function costs more than running one, so each connection has one for all work. */
const transactions = new WeakMap<Db, (work: () => unknown) => unknown>();

/** All of `work` is committed or none. It must not be async. */
export function atomically<Value>(db: Db, work: () => Value): Value {
  if (db.inTransaction) return work();
  const transact = transactions.get(db) ?? db.transaction((inside: () => unknown) => inside());
  transactions.set(db, transact);
  return transact(work) as Value;
}

/** Tries a commit that changes nothing. */
export function canWrite(db: Db): boolean {
  try {
    db.pragma(`user_version = ${db.pragma('user_version', { simple: true })}`);
    return true;
  } catch {
    return false;
  }
}
