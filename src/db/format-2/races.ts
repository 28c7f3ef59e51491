export const RACES = `
  -- A 'lobby' becomes 'running' and then 'ended', or else 'lapsed'. due_at is when it leaves, or left, the open phase.
  -- guild_id is null where the bot is not installed, and instance_id is set for a race opened in an Activity.
  CREATE TABLE races (
    id INTEGER PRIMARY KEY,
    deal_id INTEGER REFERENCES deals ON DELETE SET NULL,
    venue_id TEXT NOT NULL,
    guild_id TEXT,
    instance_id TEXT,
    difficulty TEXT,
    minutes INTEGER NOT NULL,
    phase TEXT NOT NULL DEFAULT 'lobby',
    starts_at INTEGER,
    due_at INTEGER NOT NULL,
    rematch_id INTEGER
  ) STRICT;
  CREATE INDEX races_by_phase ON races (phase, due_at);
  CREATE INDEX races_by_deal ON races (deal_id);
  CREATE INDEX races_by_instance ON races (instance_id) WHERE instance_id IS NOT NULL;

  -- The lowest seat starts the race. A row follows its game while is_racing, and so holds the result whatever is
  -- played afterwards. progress is a JSON list of [milliseconds, cards home].
  CREATE TABLE racers (
    seat INTEGER PRIMARY KEY,
    race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game_id INTEGER UNIQUE REFERENCES games ON DELETE SET NULL,
    is_racing INTEGER NOT NULL DEFAULT 1,
    revision INTEGER NOT NULL DEFAULT 0,
    moves INTEGER NOT NULL DEFAULT 0,
    cards_home INTEGER NOT NULL DEFAULT 0,
    progress TEXT NOT NULL DEFAULT '[]',
    used_table INTEGER NOT NULL DEFAULT 0,
    gave_up INTEGER NOT NULL DEFAULT 0,
    finish_ms INTEGER,
    line TEXT,
    rank INTEGER,
    UNIQUE (race_id, player_id)
  ) STRICT;
  CREATE UNIQUE INDEX one_race_at_a_time ON racers (player_id) WHERE is_racing;
  CREATE INDEX racers_by_player ON racers (player_id);

  CREATE TABLE race_posts (
    message_id TEXT PRIMARY KEY,
    channel_id TEXT NOT NULL,
    venue_id TEXT NOT NULL,
    in_channel INTEGER NOT NULL,
    race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    stale INTEGER NOT NULL DEFAULT 0,
    edited_at INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX race_posts_by_race ON race_posts (race_id);
  CREATE INDEX stale_race_posts ON race_posts (edited_at) WHERE stale;
`;
