const weekOf = (day: string) => `'week ' || date(${day}, '-6 days', 'weekday 1')`;
const monthOf = (day: string) => `'month ' || substr(${day}, 1, 7)`;

export const SEASONS = `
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
