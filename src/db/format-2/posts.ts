export const POSTS = `
  -- A code and its values, as JSON. Format 1 kept an English sentence in last_error.
  ALTER TABLE daily_channels ADD COLUMN last_reason TEXT;

  -- Where the bot is not in the channel, only an interaction's token can edit a post.
  ALTER TABLE challenge_posts ADD COLUMN in_channel INTEGER NOT NULL DEFAULT 1;
  -- An old challenge is edited only to take a name off it.
  ALTER TABLE challenge_posts ADD COLUMN is_live INTEGER NOT NULL DEFAULT 1;

  -- Public messages about one player: shared results and public boards. They are emptied when the player is forgotten.
  CREATE TABLE player_posts (
    message_id TEXT PRIMARY KEY,
    channel_id TEXT NOT NULL,
    venue_id TEXT NOT NULL,
    in_channel INTEGER NOT NULL,
    player_id TEXT REFERENCES players ON DELETE SET NULL,
    stale INTEGER NOT NULL DEFAULT 0,
    edited_at INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX player_posts_by_player ON player_posts (player_id);
  CREATE INDEX stale_player_posts ON player_posts (edited_at) WHERE stale;

  -- Daily posts that are no longer kept up to date, and that may name a player.
  CREATE TABLE past_daily_posts (
    message_id TEXT PRIMARY KEY,
    guild_id TEXT NOT NULL,
    day TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    attachment_id TEXT,
    stale INTEGER NOT NULL DEFAULT 0,
    edited_at INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX past_daily_posts_by_day ON past_daily_posts (guild_id, day);
  CREATE INDEX stale_past_daily_posts ON past_daily_posts (edited_at) WHERE stale;
`;
