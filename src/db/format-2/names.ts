export const NAMES = `
  -- The display name last seen for a player in a server or conversation.
  CREATE TABLE names (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    venue_id TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, venue_id)
  ) STRICT, WITHOUT ROWID;

  -- Keyed hashes of players who were hidden in a server and then forgotten.
  CREATE TABLE exclusion_marks (guild_id TEXT NOT NULL, tag TEXT NOT NULL, PRIMARY KEY (guild_id, tag)) STRICT, WITHOUT ROWID;
`;
