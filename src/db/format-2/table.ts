export const TABLE = `
  -- A link to the table, which its first use turns into a session. Only a hash of either token is kept.
  CREATE TABLE table_passes (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id TEXT,
    venue_id TEXT NOT NULL,
    server_locale TEXT,
    locale TEXT,
    slot TEXT,
    share_channel_id TEXT,
    instance_id TEXT,
    expires_at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX table_passes_by_player ON table_passes (player_id, kind, expires_at);
  CREATE INDEX table_passes_by_expiry ON table_passes (expires_at);
`;
