/** Released in 1.0.0. It must not change. */
export const FORMAT_1 = `
  CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

  -- Everything about a player hangs from this row, so deleting it forgets them.
  CREATE TABLE players (
    id TEXT PRIMARY KEY,
    four_colour INTEGER NOT NULL DEFAULT 0,
    high_contrast INTEGER NOT NULL DEFAULT 0,
    text_board INTEGER NOT NULL DEFAULT 0,
    pick_first INTEGER NOT NULL DEFAULT 0,
    current_game INTEGER,
    practice_game INTEGER,
    shelved_game INTEGER
  ) STRICT, WITHOUT ROWID;

  -- Written once, so a later solver changes no par and no stars.
  CREATE TABLE deals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    number INTEGER,
    cells INTEGER NOT NULL,
    variant TEXT NOT NULL,
    imported_by TEXT REFERENCES players ON DELETE CASCADE,
    layout TEXT NOT NULL,
    verdict TEXT NOT NULL,
    solution TEXT,
    par INTEGER,
    difficulty TEXT,
    score REAL
  ) STRICT;
  CREATE UNIQUE INDEX deals_by_number ON deals (number, cells, variant) WHERE number IS NOT NULL;
  CREATE INDEX deals_by_difficulty ON deals (difficulty, number) WHERE number IS NOT NULL;
  CREATE INDEX deals_by_importer ON deals (imported_by) WHERE imported_by IS NOT NULL;

  CREATE TABLE stock (deal_id INTEGER PRIMARY KEY REFERENCES deals) STRICT;

  CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    deal_id INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
    kind TEXT NOT NULL,
    day TEXT,
    is_public INTEGER NOT NULL,
    moves TEXT NOT NULL DEFAULT '',
    cursor INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    assisted INTEGER NOT NULL DEFAULT 0,
    coached INTEGER NOT NULL DEFAULT 0,
    guide TEXT NOT NULL DEFAULT '',
    guide_from INTEGER NOT NULL DEFAULT 0,
    played_ms INTEGER NOT NULL DEFAULT 0,
    updated_at INTEGER NOT NULL,
    best_moves INTEGER,
    best_assisted INTEGER,
    best_ms INTEGER
  ) STRICT;
  CREATE INDEX games_by_player ON games (player_id, deal_id);
  CREATE INDEX games_by_deal ON games (deal_id);
  CREATE UNIQUE INDEX one_daily_attempt ON games (player_id, day) WHERE kind = 'daily';

  -- The two times are set when the running bot opens the day, and never move.
  CREATE TABLE dailies (
    day TEXT PRIMARY KEY,
    deal_id INTEGER NOT NULL REFERENCES deals,
    seed_tag TEXT NOT NULL,
    opens_at INTEGER,
    closes_at INTEGER
  ) STRICT, WITHOUT ROWID;

  -- Keyed hashes of players who took a hint on the open daily and were then forgotten. They go at the close.
  CREATE TABLE hint_marks (day TEXT NOT NULL, tag TEXT NOT NULL, PRIMARY KEY (day, tag)) STRICT, WITHOUT ROWID;

  -- A player's best win of a daily. Each row is a crown.
  CREATE TABLE results (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    moves INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (player_id, day)
  ) STRICT, WITHOUT ROWID;

  -- The servers in which a player opened a daily before it closed.
  CREATE TABLE entries (
    guild_id TEXT NOT NULL,
    day TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (guild_id, day, player_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX entries_by_player ON entries (player_id, day);

  -- Kept up to date with each win, so a leaderboard never adds up results.
  CREATE TABLE standings (
    guild_id TEXT NOT NULL,
    period TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    score INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player_id, guild_id, period)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX standings_by_score ON standings (guild_id, period, score DESC, player_id, wins);

  CREATE TABLE exclusions (
    guild_id TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (guild_id, player_id)
  ) STRICT, WITHOUT ROWID;

  -- A venue is a server or, outside servers, a conversation.
  CREATE TABLE challengers (
    venue_id TEXT NOT NULL,
    deal_id INTEGER NOT NULL REFERENCES deals,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (deal_id, venue_id, player_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX challengers_by_player ON challengers (player_id, deal_id);

  -- A post's stale is 1 from a change to what it shows, 2 while it is being edited, and then 0.
  CREATE TABLE challenge_posts (
    message_id TEXT PRIMARY KEY,
    channel_id TEXT NOT NULL,
    venue_id TEXT NOT NULL,
    deal_id INTEGER NOT NULL REFERENCES deals,
    game_id INTEGER REFERENCES games ON DELETE SET NULL,
    stale INTEGER NOT NULL DEFAULT 0,
    edited_at INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX challenge_posts_by_deal ON challenge_posts (deal_id, venue_id);
  CREATE INDEX challenge_posts_by_game ON challenge_posts (game_id);
  CREATE INDEX stale_challenge_posts ON challenge_posts (edited_at) WHERE stale;

  -- With no time, a post is due as the day opens. With no zone, the time is in the daily's own.
  CREATE TABLE daily_channels (
    guild_id TEXT PRIMARY KEY,
    channel_id TEXT NOT NULL,
    role_id TEXT,
    post_time TEXT,
    timezone TEXT,
    set_up_on TEXT,
    paused_at INTEGER,
    retry_at INTEGER,
    last_error TEXT,
    failed_at INTEGER
  ) STRICT, WITHOUT ROWID;

  -- Written before the post is sent, as 'intended'. It ends as 'sent', 'gone' or, if nobody can tell, 'unknown'.
  CREATE TABLE daily_posts (
    guild_id TEXT NOT NULL,
    day TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    intended_at INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'intended',
    message_id TEXT UNIQUE,
    attachment_id TEXT,
    stale INTEGER NOT NULL DEFAULT 0,
    edited_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX stale_daily_posts ON daily_posts (edited_at) WHERE stale;
`;
