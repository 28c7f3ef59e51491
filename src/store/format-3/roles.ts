export const ROLES = `
  -- Set only for a member who was seen without the role just before it was given. Format 2 did not look.
  ALTER TABLE role_holders ADD COLUMN is_gift INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE made_roles (
    guild_id TEXT NOT NULL,
    purpose TEXT NOT NULL,
    role_id TEXT NOT NULL,
    PRIMARY KEY (guild_id, purpose)
  ) STRICT, WITHOUT ROWID;

  -- A champion's role that is still to be made. span is null once it is no longer wanted. The last two are written
  -- before Discord is asked, so that a role whose answer was lost can be told from the server's older ones.
  CREATE TABLE role_orders (
    guild_id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    span TEXT,
    asked_at INTEGER,
    newest_role_id TEXT
  ) STRICT, WITHOUT ROWID;
`;
