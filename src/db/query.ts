import { statfsSync } from 'node:fs';
import type { Statement, Transaction } from 'better-sqlite3';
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

interface Transactions {
  /** Making a transaction function costs more than running one, so each connection has one for all work. */
  readonly transact: Transaction<(work: () => unknown) => unknown>;
  onCommit: (() => void)[];
}

const connections = new WeakMap<Db, Transactions>();

function transactionsOf(db: Db): Transactions {
  const transactions = connections.get(db) ?? {
    transact: db.transaction((work: () => unknown) => work()),
    onCommit: [],
  };
  connections.set(db, transactions);
  return transactions;
}

/** All of `work` is committed or none. It must not be async. `immediate` takes the write lock first. */
export function atomically<Value>(db: Db, work: () => Value, mode: 'deferred' | 'immediate' = 'deferred'): Value {
  if (db.inTransaction) return work();
  const transactions = transactionsOf(db);
  transactions.onCommit = [];
  const value = transactions.transact[mode](work) as Value;
  for (const callback of transactions.onCommit.splice(0)) callback();
  return value;
}

/**
 * As `atomically`, but without waiting for the disk, which would hold up every player. That survives a kill. A power
 * cut may undo it, so it is only for what can be found out or done again.
 */
export function withoutSync<Value>(db: Db, work: () => Value): Value {
  const usual = db.pragma('synchronous', { simple: true });
  db.pragma('synchronous = NORMAL');
  try {
    return atomically(db, work);
  } finally {
    db.pragma(`synchronous = ${usual}`);
  }
}

/** Runs `callback` once the outermost `atomically` has committed, never if it rolls back, and at once outside one. */
export function afterCommit(db: Db, callback: () => void): void {
  if (db.inTransaction) transactionsOf(db).onCommit.push(callback);
  else callback();
}

/** How many rows this connection has written. */
export function changeCount(db: Db): number | null {
  return scalar(db, 'SELECT total_changes()');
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

const LEAST_FREE_BYTES = 1 << 20;

/** A commit can fit into space that the log already has, so one that succeeds does not show that the disk has room. */
export function hasRoom(db: Db): boolean {
  if (db.memory) return true;
  try {
    const { bavail, bsize, blocks } = statfsSync(db.name);
    // Some network file systems report no size at all.
    return blocks === 0 || bavail * bsize >= LEAST_FREE_BYTES;
  } catch {
    return false;
  }
}
