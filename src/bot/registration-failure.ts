import type { Db } from '../db/database.ts';
import { query, scalar } from '../db/query.ts';

export function registrationFailure(db: Db): string | null {
  return scalar<string>(db, 'SELECT reason FROM registration_failure');
}

export function setRegistrationFailure(db: Db, reason: string | null): void {
  if (reason === registrationFailure(db)) return;
  if (reason === null) query(db, 'DELETE FROM registration_failure').run();
  else query(db, 'REPLACE INTO registration_failure (id, reason) VALUES (1, ?)').run(reason);
}
