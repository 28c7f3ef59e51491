export const PUZZLES = `
  -- A puzzle's position and answer are a deal. Those with a day, and those from a player's own game, are never rated.
  CREATE TABLE puzzles (
    deal_id INTEGER PRIMARY KEY REFERENCES deals ON DELETE CASCADE,
    kind TEXT NOT NULL,
    goal TEXT NOT NULL,
    estimate INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    in_pool INTEGER NOT NULL,
    is_fresh INTEGER NOT NULL DEFAULT 1,
    day TEXT UNIQUE,
    -- Where it came from, so that none is stored twice.
    origin TEXT NOT NULL UNIQUE
  ) STRICT;
  CREATE INDEX pool_by_rating ON puzzles (kind, rating) WHERE in_pool;
  CREATE INDEX fresh_puzzles ON puzzles (kind, estimate) WHERE in_pool AND is_fresh;

  -- The outcome is that of the first try, and never changes.
  CREATE TABLE puzzle_tries (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    deal_id INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    is_rated INTEGER NOT NULL,
    outcome TEXT,
    rating_before REAL,
    rating_after REAL,
    settled_at INTEGER,
    -- The game's, when the try ended: only that board shows the change of rating.
    revision INTEGER,
    UNIQUE (deal_id, player_id)
  ) STRICT;
  CREATE INDEX puzzle_tries_by_player ON puzzle_tries (player_id);
  CREATE UNIQUE INDEX one_rated_puzzle_open ON puzzle_tries (player_id) WHERE is_rated AND outcome IS NULL;

  CREATE TABLE puzzle_ratings (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    tried INTEGER NOT NULL,
    solved INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- The servers in which a player has opened a puzzle.
  CREATE TABLE puzzlers (
    guild_id TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (guild_id, player_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX puzzlers_by_player ON puzzlers (player_id);

  CREATE TABLE day_puzzle_solvers (
    guild_id TEXT NOT NULL,
    day TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (guild_id, day, player_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX day_puzzle_solvers_by_player ON day_puzzle_solvers (player_id);
`;
