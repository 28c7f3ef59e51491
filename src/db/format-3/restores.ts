export const RESTORES = `
  -- A keyed hash of each player who has been forgotten, and how often. A backup with a lower count holds what they deleted.
  CREATE TABLE forgotten (tag TEXT PRIMARY KEY, times INTEGER NOT NULL) STRICT, WITHOUT ROWID;

  -- Has a row from a restore that could not learn what has been sent since the backup, until the bot has started.
  CREATE TABLE blind_restore (id INTEGER PRIMARY KEY CHECK (id = 1)) STRICT;
`;
