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

  -- Public answers to commands, above which Discord prints who used the command. asker is a keyed hash of that user,
  -- who may be no player, and null once they are forgotten and the message is to be deleted.
  CREATE TABLE command_answers (
    message_id TEXT PRIMARY KEY,
    channel_id TEXT NOT NULL,
    venue_id TEXT NOT NULL,
    in_channel INTEGER NOT NULL,
    asker TEXT,
    stale INTEGER NOT NULL DEFAULT 0,
    edited_at INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX command_answers_by_asker ON command_answers (asker);
  CREATE INDEX stale_command_answers ON command_answers (edited_at) WHERE stale;
  -- Format 2 did not note who asked, so these are read from Discord once.
  INSERT OR IGNORE INTO command_answers (message_id, channel_id, venue_id, in_channel, asker, stale)
    SELECT message_id, channel_id, guild_id, 1, '?', 1 FROM standings_posts
    UNION ALL SELECT message_id, channel_id, venue_id, 1, '?', 1 FROM race_posts WHERE in_channel
    UNION ALL SELECT message_id, channel_id, venue_id, 1, '?', 1 FROM player_posts WHERE in_channel;

  -- Format 2 left a podium's bonuses as they were when one of its players was forgotten.
  UPDATE bonus_days SET is_due = 1;
`;
