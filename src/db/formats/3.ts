export const FORMAT_3 = `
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

  -- How long the bot was connected during a day. Earlier formats did not measure it, and their days count as whole.
  ALTER TABLE dailies ADD COLUMN connected_ms INTEGER;

  -- A keyed hash of each player who has been forgotten, and how often. A backup with a lower count holds what they deleted.
  CREATE TABLE forgotten (tag TEXT PRIMARY KEY, times INTEGER NOT NULL) STRICT, WITHOUT ROWID;

  -- Has a row from a restore that could not learn what has been sent since the backup, until the bot has started.
  CREATE TABLE blind_restore (id INTEGER PRIMARY KEY CHECK (id = 1)) STRICT;

  -- A puzzle from a game took any move that was not proved to lose as right. With no right move, it is proved again.
  UPDATE puzzles SET goal = json_set(goal, '$.undecided', goal -> '$.right', '$.right', json('[]'))
  WHERE json_array_length(goal, '$.right') > 1;

-- The program keeps the tallies, so that stars have one formula, and the kinds of game one list.
DROP TRIGGER untally_added;
DROP TRIGGER tally_added;
DROP TRIGGER untally_played;
DROP TRIGGER tally_played;
DROP TRIGGER untally_deleted;
DROP TRIGGER tally_deleted;
`;
