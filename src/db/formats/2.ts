const KEY = 'player_id, cells, variant, difficulty, stars, assisted';

/** Adds each deal's best result among these games to the tallies, or with a `sign` of -1 takes it away. */
function count(sign: 1 | -1, games: string): string {
  return `
    INSERT INTO tallies (${KEY}, deals, over_par)
    SELECT player_id, cells, variant, coalesce(difficulty, ''),
           CASE WHEN fewest IS NULL THEN 0 WHEN 2 * fewest <= 3 * par + 1 THEN 3 WHEN fewest <= 2 * par THEN 2 ELSE 1 END,
           assisted, ${sign}, ${sign} * coalesce(fewest - par, 0)
    FROM (
      SELECT player_id, deal_id,
             coalesce(min(best_moves) FILTER (WHERE NOT best_assisted), min(best_moves)) AS fewest,
             coalesce(min(best_assisted) FILTER (WHERE best_moves IS NOT NULL), 0) AS assisted
      FROM games WHERE ${games} AND kind IN ('practice', 'past', 'daily') AND moves != '' GROUP BY player_id, deal_id
    ) CROSS JOIN deals ON deals.id = deal_id WHERE true
    ON CONFLICT (${KEY}) DO UPDATE SET deals = deals + excluded.deals, over_par = over_par + excluded.over_par;`;
}

/** The game's deal leaves the tallies as it stood before the change, and enters them as it stands after. */
function recount(name: string, change: string, row: 'NEW' | 'OLD', when: string): string {
  const games = `player_id = ${row}.player_id AND deal_id = ${row}.deal_id`;
  return `
    CREATE TRIGGER untally_${name} BEFORE ${change} ON games WHEN ${when} BEGIN ${count(-1, games)} END;
    CREATE TRIGGER tally_${name} AFTER ${change} ON games WHEN ${when} BEGIN ${count(1, games)} END;`;
}

const RESULT_CHANGED = `(OLD.moves = '') != (NEW.moves = '')
  OR OLD.best_moves IS NOT NEW.best_moves OR OLD.best_assisted IS NOT NEW.best_assisted`;

const weekOf = (day: string) => `'week ' || date(${day}, '-6 days', 'weekday 1')`;
const monthOf = (day: string) => `'month ' || substr(${day}, 1, 7)`;

/** Released in 1.1.0. It must not change. */
export const FORMAT_2 = `
  -- With no language, Discord's locale decides.
  ALTER TABLE players ADD COLUMN language TEXT;
  CREATE TABLE server_languages (guild_id TEXT PRIMARY KEY, language TEXT NOT NULL) STRICT, WITHOUT ROWID;

  -- The display name last seen for a player in a server or conversation.
  CREATE TABLE names (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    venue_id TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, venue_id)
  ) STRICT, WITHOUT ROWID;

  -- Keyed hashes of players who were hidden in a server and then forgotten.
  CREATE TABLE exclusion_marks (guild_id TEXT NOT NULL, tag TEXT NOT NULL, PRIMARY KEY (guild_id, tag)) STRICT, WITHOUT ROWID;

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

  -- When a player was first shown what the solver knows of a deal. A win is marked if this row was there before it,
  -- so the order rests on commits and not on the time. It takes the place of games.coached.
  CREATE TABLE help_seen (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    deal_id INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
    at INTEGER NOT NULL,
    PRIMARY KEY (player_id, deal_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX help_seen_by_deal ON help_seen (deal_id);
  INSERT INTO help_seen (player_id, deal_id, at)
    SELECT player_id, deal_id, min(updated_at) FROM games WHERE assisted OR coached GROUP BY player_id, deal_id;

  -- Format 1 marked these wins on challenges alone, and did not record which came first. They stay as they were shown.
  ALTER TABLE games ADD COLUMN marked_on_challenges INTEGER NOT NULL DEFAULT 0;
  UPDATE games SET marked_on_challenges = 1 WHERE NOT best_assisted AND EXISTS (
    SELECT 1 FROM games AS earlier
    WHERE earlier.player_id = games.player_id AND earlier.deal_id = games.deal_id AND earlier.id < games.id
      AND (earlier.assisted OR earlier.coached)
  );

  -- Format 1 let a win after the close replace an attempt's best, though the standings had frozen.
  UPDATE games SET best_moves = results.moves, best_assisted = results.assisted, best_ms = results.ms FROM results
  WHERE kind = 'daily' AND results.player_id = games.player_id AND results.day = games.day
    AND (best_moves, best_assisted) IS NOT (results.moves, results.assisted);

  -- The unfinished games that a player can return to. The highest turn is the one set aside last.
  CREATE TABLE set_aside (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    turn INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX set_aside_by_player ON set_aside (player_id, turn);

  -- Format 1 stored every game but offered only the shelved one, which stays first.
  INSERT INTO set_aside (game_id, player_id, turn)
    SELECT id, player_id, -age FROM (
      SELECT games.id, player_id, row_number() OVER (
        PARTITION BY player_id ORDER BY games.id IS shelved_game DESC, updated_at DESC, games.id DESC
      ) AS age
      FROM games JOIN players ON players.id = player_id
      WHERE kind != 'daily' AND moves != '' AND games.id IS NOT practice_game
        AND (best_moves IS NULL OR cursor <= length(moves) - length(replace(moves, ' ', '')))
    ) WHERE age <= 10;
  UPDATE players SET shelved_game = NULL WHERE shelved_game IN (SELECT game_id FROM set_aside);

  -- Has a row while the commands cannot be registered, so that doctor can say why.
  CREATE TABLE registration_failure (id INTEGER PRIMARY KEY CHECK (id = 1), reason TEXT NOT NULL) STRICT;

  -- How many deals a player has moved on, by their best result, so that statistics never add up games.
  -- No stars means no win, and an empty difficulty none.
  CREATE TABLE tallies (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    cells INTEGER NOT NULL,
    variant TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    stars INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    over_par INTEGER NOT NULL,
    PRIMARY KEY (${KEY})
  ) STRICT, WITHOUT ROWID;
  ${count(1, 'true')}
  ${recount('added', 'INSERT', 'NEW', "NEW.moves != ''")}
  ${recount('played', 'UPDATE', 'NEW', RESULT_CHANGED)}
  ${recount('deleted', 'DELETE', 'OLD', 'EXISTS (SELECT 1 FROM players WHERE id = OLD.player_id)')}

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

  -- Total moves less par, which ranks equal points. It is 0 in a day's table, whose score holds the moves.
  ALTER TABLE standings ADD COLUMN over_par INTEGER NOT NULL DEFAULT 0;
  DROP INDEX standings_by_score;
  WITH wins AS MATERIALIZED (
    SELECT guild_id, player_id, day, moves - coalesce(par, moves) AS over_par
    FROM standings CROSS JOIN results USING (player_id) CROSS JOIN dailies USING (day) JOIN deals ON deals.id = deal_id
    WHERE period = day
  )
  UPDATE standings SET over_par = totals.over_par FROM (
    SELECT guild_id, player_id, ${weekOf('day')} AS period, sum(over_par) AS over_par FROM wins GROUP BY 1, 2, 3
    UNION ALL SELECT guild_id, player_id, ${monthOf('day')}, sum(over_par) FROM wins GROUP BY 1, 2, 3
    UNION ALL SELECT guild_id, player_id, 'all', sum(over_par) FROM wins GROUP BY 1, 2
  ) AS totals
  WHERE (standings.player_id, standings.guild_id, standings.period) = (totals.player_id, totals.guild_id, totals.period);
  CREATE INDEX standings_by_score ON standings (guild_id, period, score DESC, over_par, player_id, wins);

  -- The days whose first three earn more. Those of format 1 have no row, so their points stay as they are.
  CREATE TABLE bonus_days (
    guild_id TEXT NOT NULL,
    day TEXT NOT NULL,
    is_due INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX due_bonus_days ON bonus_days (guild_id, day) WHERE is_due;

  -- What a day's podium has added to the standings, so that it can be taken back.
  CREATE TABLE bonuses (
    guild_id TEXT NOT NULL,
    day TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, player_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX bonuses_by_player ON bonuses (player_id);

  -- Which day's post names the podium of a week or month. It is written with that post's intent.
  CREATE TABLE closings (
    guild_id TEXT NOT NULL,
    period TEXT NOT NULL,
    post_day TEXT NOT NULL,
    PRIMARY KEY (guild_id, period)
  ) STRICT, WITHOUT ROWID;
  -- What format 1 has posted since is old news.
  INSERT INTO closings
    SELECT guild_id, ${weekOf("date(max(day), '-7 days')")}, '' FROM daily_posts GROUP BY guild_id
    UNION ALL SELECT guild_id, ${monthOf("date(max(day), 'start of month', '-1 day')")}, '' FROM daily_posts GROUP BY guild_id;

  -- Leaderboards that were shown to a channel.
  CREATE TABLE standings_posts (
    message_id TEXT PRIMARY KEY,
    channel_id TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    period TEXT NOT NULL,
    stale INTEGER NOT NULL DEFAULT 0,
    edited_at INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX standings_posts_by_period ON standings_posts (guild_id, period);
  CREATE INDEX stale_standings_posts ON standings_posts (edited_at) WHERE stale;

  ALTER TABLE daily_channels ADD COLUMN thread INTEGER NOT NULL DEFAULT 0;
  -- A thread has the id of the message that starts it. In a forum, that id is the post's channel_id too.
  ALTER TABLE daily_posts ADD COLUMN has_thread INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE daily_posts ADD COLUMN forum_id TEXT;

  CREATE TABLE champion_roles (guild_id TEXT PRIMARY KEY, role_id TEXT NOT NULL, span TEXT NOT NULL) STRICT, WITHOUT ROWID;
  -- Written before a role is given, and deleted once it is taken back. So it outlasts a forgotten player until then.
  CREATE TABLE role_holders (
    guild_id TEXT NOT NULL,
    role_id TEXT NOT NULL,
    user_id TEXT NOT NULL,
    is_settled INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
  ) STRICT, WITHOUT ROWID;

  -- A player's last reminder is 'intended', 'sent' or 'blocked'.
  CREATE TABLE reminders (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    is_on INTEGER NOT NULL,
    locale TEXT,
    day TEXT,
    state TEXT
  ) STRICT, WITHOUT ROWID;

  -- The lines that the solver finds for a daily with less effort. The deal has its best.
  CREATE TABLE solver_lines (deal_id INTEGER NOT NULL REFERENCES deals, line TEXT NOT NULL, PRIMARY KEY (deal_id, line)) STRICT, WITHOUT ROWID;

  -- Written only when a daily is undone or typed, so that other moves cost nothing. The longest run of moves typed at
  -- once is the end of typed_line, after its first typed_from moves.
  CREATE TABLE attempt_notes (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    undos INTEGER NOT NULL,
    typed_line TEXT NOT NULL,
    typed_from INTEGER NOT NULL
  ) STRICT;

  -- How a daily result was made.
  CREATE TABLE evidence (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    typed_at_once INTEGER NOT NULL,
    undos INTEGER NOT NULL,
    solver_share REAL NOT NULL,
    is_suspect INTEGER NOT NULL,
    PRIMARY KEY (player_id, day)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX suspect_evidence ON evidence (day) WHERE is_suspect;

  -- A moderator's word on one result in one server: 'struck' or 'cleared'.
  CREATE TABLE rulings (
    guild_id TEXT NOT NULL,
    day TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    ruling TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, player_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX rulings_by_player ON rulings (player_id, day);
  -- Stands for a strike on the open day whose player has been forgotten.
  CREATE TABLE strike_marks (day TEXT NOT NULL, tag TEXT NOT NULL, PRIMARY KEY (day, tag)) STRICT, WITHOUT ROWID;
`;
