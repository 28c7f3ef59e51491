/** Released in 2.0.0. It must not change. */
export const FORMAT_3 = `
  -- Set only for a member who was seen without the role just before it was given. Format 2 did not look.
  ALTER TABLE role_holders ADD COLUMN is_gift INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE made_roles (
    guild_id TEXT NOT NULL,
    purpose TEXT NOT NULL,
    role_id TEXT NOT NULL,
    PRIMARY KEY (guild_id, purpose)
  ) STRICT, WITHOUT ROWID;

  -- A role that is still to be made. span is a champion's, and null once that is no longer wanted. The last two are
  -- written before Discord is asked, so that a role whose answer was lost can be told from the server's older ones.
  CREATE TABLE role_orders (
    guild_id TEXT NOT NULL,
    purpose TEXT NOT NULL,
    name TEXT NOT NULL,
    span TEXT,
    asked_at INTEGER,
    newest_role_id TEXT,
    PRIMARY KEY (guild_id, purpose)
  ) STRICT, WITHOUT ROWID;

  -- The post has Ping me, and pings the role made for that. role_id is kept for when it is turned off.
  ALTER TABLE daily_channels ADD COLUMN ping_me INTEGER NOT NULL DEFAULT 0;
  -- Where Ping me has given a player its role, or may have. Only forget-me goes by it: a press says who has the role.
  CREATE TABLE pinged (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id TEXT NOT NULL,
    PRIMARY KEY (player_id, guild_id)
  ) STRICT, WITHOUT ROWID;

  -- The bot's messages, by the subjects that they show. key and detail are for the feature that owns the kind, and key
  -- is null once it stood for a forgotten user. stale is 1 from a change, 2 while it is being edited, and then 0.
  -- edited_at is -1 while an edit is owed to a message that is out of reach.
  CREATE TABLE posts (
    message_id TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    venue_id TEXT NOT NULL,
    in_channel INTEGER NOT NULL,
    kind TEXT NOT NULL,
    key TEXT,
    detail TEXT,
    stale INTEGER NOT NULL DEFAULT 0,
    edited_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (message_id, kind)
  ) STRICT, WITHOUT ROWID;
  INSERT OR IGNORE INTO posts
    SELECT message_id, channel_id, guild_id, 1, 'daily', day, attachment_id, stale, edited_at
    FROM daily_posts WHERE state = 'sent'
    UNION ALL SELECT message_id, channel_id, guild_id, 1, 'daily', day, attachment_id, stale, edited_at
    FROM past_daily_posts
    UNION ALL SELECT message_id, channel_id, guild_id, 1, iif(period = 'puzzles', 'puzzlers', 'standings'), period, NULL, stale, edited_at
    FROM standings_posts
    UNION ALL SELECT message_id, channel_id, venue_id, in_channel, 'challenge', deal_id, game_id, stale, edited_at
    FROM challenge_posts
    UNION ALL SELECT message_id, channel_id, venue_id, in_channel, 'player', player_id, NULL, stale, edited_at
    FROM player_posts
    UNION ALL SELECT message_id, channel_id, venue_id, in_channel, 'race', race_id, NULL, stale, edited_at
    FROM race_posts;
  -- Format 2 did not note whose command a message answered, so these are read from Discord once.
  INSERT OR IGNORE INTO posts (message_id, channel_id, venue_id, in_channel, kind, key, stale)
    SELECT message_id, channel_id, venue_id, 1, 'unread', '', 1 FROM posts
    WHERE in_channel AND kind NOT IN ('daily', 'challenge');
  CREATE INDEX posts_by_subject ON posts (kind, key, venue_id);
  CREATE INDEX posts_by_venue ON posts (venue_id, kind);
  CREATE INDEX posts_by_channel ON posts (channel_id);
  CREATE INDEX answers_by_target ON posts (detail) WHERE kind = 'answer' AND detail IS NOT NULL;
  CREATE INDEX stale_posts ON posts (kind, edited_at) WHERE stale;
  DROP TABLE past_daily_posts;
  DROP TABLE standings_posts;
  DROP TABLE challenge_posts;
  DROP TABLE player_posts;
  DROP TABLE race_posts;

  -- daily_posts is now only the ledger. Its stale says that what a post shows changed while it was 'intended'.
  DROP INDEX stale_daily_posts;
  ALTER TABLE daily_posts DROP COLUMN edited_at;
  ALTER TABLE daily_posts DROP COLUMN attachment_id;

  UPDATE daily_channels SET last_reason = json_object('code', 'text', 'values', json_object('text', last_error))
  WHERE last_reason IS NULL AND last_error IS NOT NULL;
  ALTER TABLE daily_channels DROP COLUMN last_error;

  -- Format 2 left a podium's bonuses as they were when one of its players was forgotten.
  UPDATE bonus_days SET is_due = 1;

  -- How long the bot was connected during a day. Earlier formats did not measure it, and their days count as whole.
  ALTER TABLE dailies ADD COLUMN connected_ms INTEGER;

  -- The same time as stretches, between which lie the outages.
  CREATE TABLE uptime (since INTEGER PRIMARY KEY, until INTEGER NOT NULL) STRICT;

  -- The servers that the bot is in. missed_at is when one was first found to be gone, with no word of a removal.
  CREATE TABLE servers (guild_id TEXT PRIMARY KEY, missed_at INTEGER) STRICT, WITHOUT ROWID;
  INSERT INTO servers (guild_id)
    SELECT guild_id FROM daily_channels UNION SELECT guild_id FROM server_languages UNION SELECT guild_id FROM closings
    UNION SELECT guild_id FROM champion_roles UNION SELECT guild_id FROM role_holders
    UNION SELECT venue_id FROM posts WHERE in_channel AND venue_id <> channel_id;

  -- The conversation that the last reminder went to, as Discord limits how fast they are opened.
  ALTER TABLE reminders ADD COLUMN channel_id TEXT;

  -- A keyed hash of each player who has been forgotten, and how often. A backup with a lower count holds what they deleted.
  CREATE TABLE forgotten (tag TEXT PRIMARY KEY, times INTEGER NOT NULL) STRICT, WITHOUT ROWID;

  -- Has a row from a restore that could not learn what has been sent since the backup, until the bot has started.
  CREATE TABLE blind_restore (id INTEGER PRIMARY KEY CHECK (id = 1)) STRICT;

  -- A puzzle from a game took any move that was not proved to lose as right. With no right move, it is proved again.
  UPDATE puzzles SET goal = json_set(goal, '$.undecided', goal -> '$.right', '$.right', json('[]'))
  WHERE json_array_length(goal, '$.right') > 1;

  -- A Win in N now has the positions of its winning lines. The bot fills them in before it answers anyone.
  UPDATE puzzles SET goal = json_set(goal, '$.through', json('[]')) WHERE kind = 'win';

  CREATE INDEX unproved_puzzles ON puzzles (deal_id) WHERE goal -> '$.right' = '[]';
  CREATE INDEX puzzles_without_lines ON puzzles (deal_id) WHERE goal -> '$.through' = '[]';

  -- A puzzle that has been shared leaves the pool. An unrated try is the only trace of an earlier share.
  UPDATE puzzles SET in_pool = 0 WHERE deal_id IN (SELECT deal_id FROM puzzle_tries WHERE NOT is_rated);

  -- What a server's puzzle ratings are ranked by: the rating, and 100,000 more once it has settled. Null with no rating.
  ALTER TABLE puzzlers ADD COLUMN score INTEGER;
  UPDATE puzzlers SET score = round(rating) + iif(deviation > 110, 0, 100000)
  FROM puzzle_ratings WHERE puzzle_ratings.player_id = puzzlers.player_id;
  CREATE INDEX puzzlers_by_score ON puzzlers (guild_id, score DESC, player_id) WHERE score IS NOT NULL;

  -- Whether any try has solved it without help. Seeing the answer afterwards takes nothing away.
  ALTER TABLE puzzle_tries ADD COLUMN is_solved INTEGER NOT NULL DEFAULT 0;
  UPDATE puzzle_tries SET is_solved = 1 WHERE outcome = 'solved'
    OR (deal_id, player_id) IN (SELECT deal_id, player_id FROM day_puzzle_solvers JOIN puzzles USING (day));

  -- Warm-ups are the easy puzzles that come before a player's first rated ones.
  ALTER TABLE puzzles ADD COLUMN is_warm_up INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX warm_ups ON puzzles (kind, deal_id) WHERE is_warm_up;

  -- The program keeps the tallies, so that stars have one formula, and the kinds of game one list.
  DROP TRIGGER untally_added;
  DROP TRIGGER tally_added;
  DROP TRIGGER untally_played;
  DROP TRIGGER tally_played;
  DROP TRIGGER untally_deleted;
  DROP TRIGGER tally_deleted;

  -- help_seen is the one record of help. What stays of format 1's is the wins that its challenges showed as helped.
  -- Nothing reads games.coached or games.marked_on_challenges any more. Dropping either would rewrite every game.
  CREATE TABLE marked_on_challenges (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE) STRICT;
  INSERT INTO marked_on_challenges SELECT id FROM games WHERE marked_on_challenges;
  -- Finds the deals that have an imported board's columns, which are the layout's only list of lists.
  CREATE INDEX deals_by_first_cards ON deals (substr(layout, instr(layout, '[['), 24));

  -- Whose challenge of a deal a player last took up, and where it was shared.
  CREATE TABLE dares (
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    deal_id INTEGER NOT NULL,
    venue_id TEXT NOT NULL,
    sharer_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player_id, deal_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX dares_by_sharer ON dares (sharer_id);

  -- Keyed hashes of forgotten players who are hidden in a server, or had a hint or a strike on the open day.
  CREATE TABLE forgotten_marks (
    kind TEXT NOT NULL,
    scope TEXT NOT NULL,
    tag TEXT NOT NULL,
    PRIMARY KEY (kind, scope, tag)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO forgotten_marks SELECT 'hidden', guild_id, tag FROM exclusion_marks
  UNION ALL SELECT 'hint', day, tag FROM hint_marks UNION ALL SELECT 'struck', day, tag FROM strike_marks;
  DROP TABLE exclusion_marks;
  DROP TABLE hint_marks;
  DROP TABLE strike_marks;

  -- Players whom Discord has said are no longer in a server: when it first did, and when it is next asked.
  CREATE TABLE departures (
    guild_id TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    left_at INTEGER NOT NULL,
    ask_at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX departures_by_player ON departures (player_id);
  CREATE INDEX departures_to_ask ON departures (ask_at);

  -- Set in every row of a player who is excluded or has left, so that counting them reads nothing else.
  ALTER TABLE standings ADD COLUMN is_hidden INTEGER NOT NULL DEFAULT 0;
  UPDATE standings SET is_hidden = 1 WHERE (player_id, guild_id) IN (SELECT player_id, guild_id FROM exclusions);
  CREATE INDEX hidden_standings ON standings (guild_id, period, score DESC, over_par, player_id, is_hidden) WHERE is_hidden;

  -- The keys of an attempt's moves that came in bulk, as 32-bit numbers. They take over from its one typed_line.
  ALTER TABLE attempt_notes ADD COLUMN typed BLOB NOT NULL DEFAULT x'';
  ALTER TABLE attempt_notes ADD COLUMN batched BLOB NOT NULL DEFAULT x'';
  ALTER TABLE evidence ADD COLUMN batched INTEGER NOT NULL DEFAULT 0;

  -- Whether the win came after the close. Earlier formats show that only by its last move and its lack of a rank.
  ALTER TABLE results ADD COLUMN is_late INTEGER NOT NULL DEFAULT 0;
  UPDATE results SET is_late = 1 FROM games JOIN dailies USING (day)
  WHERE kind = 'daily' AND games.player_id = results.player_id AND games.day = results.day AND updated_at >= closes_at
    AND NOT EXISTS (
      SELECT 1 FROM entries JOIN standings USING (guild_id, player_id)
      WHERE entries.player_id = results.player_id AND entries.day = results.day AND period = results.day
    );

  -- For an Activity's session: the game that Open in Discord last asked for.
  ALTER TABLE table_passes ADD COLUMN asked_game INTEGER;
  -- A session's expiry moves on while it is used, and its right to post does not. Until now each lasted 7 days.
  ALTER TABLE table_passes ADD COLUMN issued_at INTEGER NOT NULL DEFAULT 0;
  UPDATE table_passes SET issued_at = expires_at - 7 * 86400000 WHERE kind = 'session' AND instance_id IS NULL;

  -- Who ruled, until they are forgotten, and when. A ruling that has been taken back is 'undone'.
  ALTER TABLE rulings ADD COLUMN ruled_by TEXT REFERENCES players ON DELETE SET NULL;
  ALTER TABLE rulings ADD COLUMN ruled_at INTEGER;
  CREATE INDEX rulings_by_moderator ON rulings (ruled_by) WHERE ruled_by IS NOT NULL;
  CREATE INDEX strikes ON rulings (guild_id, day DESC, player_id) WHERE ruling = 'struck';

  -- Set in a day's row while its result is suspect and not ruled on, so that a server's list reads nothing else.
  ALTER TABLE standings ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 0;
  UPDATE standings SET is_listed = 1 WHERE (player_id, guild_id, period) IN (
    SELECT player_id, guild_id, day FROM evidence CROSS JOIN entries USING (player_id, day) WHERE is_suspect
    EXCEPT SELECT player_id, guild_id, day FROM rulings
  );
  CREATE INDEX listed_standings ON standings (guild_id, period DESC, score DESC, over_par, player_id, is_listed) WHERE is_listed;
  DROP INDEX suspect_evidence;

  -- Players whose long history is being deleted a part at a time, and deletions after which the file may need rebuilding.
  CREATE TABLE forgetting (player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE) STRICT, WITHOUT ROWID;
  CREATE TABLE wipes_owed (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT;

  -- A release that changes a lesson's position must delete its deal and its games.
  CREATE TABLE lesson_deals (name TEXT PRIMARY KEY, deal_id INTEGER NOT NULL REFERENCES deals) STRICT, WITHOUT ROWID;
  CREATE TABLE lesson_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    is_done INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player_id, name)
  ) STRICT;
  -- The board that offers a newcomer the lessons. game_id is null for those who played before there were any.
  CREATE TABLE first_boards (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    game_id INTEGER,
    at_table INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;
  INSERT INTO first_boards (player_id) SELECT id FROM players WHERE EXISTS (SELECT 1 FROM games WHERE player_id = players.id AND moves != '');

  -- coach is null until it is first turned on. coach_offer is the one game that offers it.
  ALTER TABLE players ADD COLUMN coach INTEGER;
  ALTER TABLE players ADD COLUMN coach_offer INTEGER;
  ALTER TABLE players ADD COLUMN home_marks INTEGER;
  ALTER TABLE players ADD COLUMN left_handed INTEGER;
  ALTER TABLE players ADD COLUMN clock INTEGER;
  ALTER TABLE players ADD COLUMN duels INTEGER;

  -- line is the key of the moves that were reviewed. shown is JSON: those moves, and the better lines found.
  CREATE TABLE reviewed_lines (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    line TEXT NOT NULL,
    shown TEXT NOT NULL,
    UNIQUE (game_id, line)
  ) STRICT;

  -- is_by_number: its deal was asked for by number. beaten is the deal's earlier best, where this game's win beat one.
  ALTER TABLE games ADD COLUMN is_by_number INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN beaten INTEGER;
  -- When its best win was made, and how long its first took. Earlier formats have only updated_at and best_ms.
  ALTER TABLE games ADD COLUMN won_at INTEGER;
  ALTER TABLE games ADD COLUMN first_win_ms INTEGER;
  CREATE INDEX wins_by_player ON games (player_id, deal_id, best_assisted, best_moves) WHERE best_moves IS NOT NULL;

  -- The line that a game was won with, once other moves have been played over it.
  CREATE TABLE won_lines (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, line TEXT NOT NULL) STRICT;

  -- Finished games, in the order in which they are paged. ms is set for a win that statistics count, and over_par for
  -- such a win without help, in the first game that won its deal.
  CREATE TABLE history (
    player_id TEXT NOT NULL,
    at INTEGER NOT NULL,
    game_id INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    family TEXT NOT NULL,
    result TEXT NOT NULL,
    ms INTEGER,
    over_par INTEGER,
    PRIMARY KEY (player_id, at, game_id)
  ) STRICT, WITHOUT ROWID;

  -- Games whose place in history may have changed. left_at is when one with no moves was first seen to be left.
  CREATE TABLE unfiled (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player_id TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    left_at INTEGER
  ) STRICT;
  INSERT INTO unfiled (game_id, player_id, due_at) SELECT id, player_id, 0 FROM games;
  CREATE INDEX unfiled_by_player ON unfiled (player_id);
  CREATE INDEX unfiled_by_time ON unfiled (due_at);

  -- Wins in a row. deal_id is the bot's deal that is still to be won, and last_win the game that last added to them.
  CREATE TABLE runs (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    wins INTEGER NOT NULL DEFAULT 0,
    best INTEGER NOT NULL DEFAULT 0,
    deal_id INTEGER,
    last_win INTEGER
  ) STRICT, WITHOUT ROWID;
  -- The servers in which a player has been dealt such a deal, or won one. score is their best, and null before a win.
  CREATE TABLE runners (
    guild_id TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    score INTEGER,
    PRIMARY KEY (guild_id, player_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX runners_by_player ON runners (player_id);
  CREATE INDEX runners_by_score ON runners (guild_id, score DESC, player_id) WHERE score IS NOT NULL;

  ALTER TABLE stock RENAME TO deal_pool;
  ALTER TABLE players RENAME COLUMN shelved_game TO last_win;

  -- up_at is when the bot was last known to be up. A race's clock stands for stopped_ms in all, the last of them until
  -- resumes_at. called_ms is stopped_ms as it was when the racers were last pinged, and null while the first ping is due.
  ALTER TABLE races ADD COLUMN up_at INTEGER;
  ALTER TABLE races ADD COLUMN stopped_ms INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE races ADD COLUMN resumes_at INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE races ADD COLUMN called_ms INTEGER DEFAULT 0;
  ALTER TABLE races ADD COLUMN anyone_starts_at INTEGER NOT NULL DEFAULT 0;
  -- The upgrade is an outage too. It is taken to have begun at anyone's last move, or when the race was opened or started.
  UPDATE races SET up_at = max(id, coalesce(starts_at, 0), coalesce((SELECT max(updated_at) FROM games), 0))
    WHERE phase IN ('lobby', 'running');

  -- instance_id is the Activity from which a lobby was joined. awaits_board is set from the start until the racer opens
  -- a game. extra_ms is for moves made while the clock stood.
  ALTER TABLE racers ADD COLUMN instance_id TEXT;
  ALTER TABLE racers ADD COLUMN awaits_board INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE racers ADD COLUMN extra_ms INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX racers_awaiting_board ON racers (player_id) WHERE awaits_board;

  -- due_at is when an open duel runs out, or when it closed. guest_name is for a guest who has yet to accept, and may be
  -- no player. Its result is to be posted until owed_until, and intended_at is written before Discord is asked.
  CREATE TABLE duels (
    id INTEGER PRIMARY KEY,
    deal_id INTEGER REFERENCES deals ON DELETE SET NULL,
    venue_id TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    in_channel INTEGER NOT NULL,
    difficulty TEXT,
    phase TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    guest_name TEXT,
    owed_until INTEGER,
    intended_at INTEGER
  ) STRICT;
  CREATE INDEX duels_by_phase ON duels (phase, due_at, deal_id);
  CREATE INDEX duels_by_deal ON duels (deal_id);
  CREATE INDEX owed_results ON duels (channel_id, in_channel, owed_until) WHERE owed_until IS NOT NULL;

  -- player_id is no foreign key, as being invited must not make anyone a player. result is null while the duel is open.
  CREATE TABLE duellists (
    duel_id INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    seat TEXT NOT NULL,
    player_id TEXT NOT NULL,
    game_id INTEGER UNIQUE REFERENCES games ON DELETE SET NULL,
    line TEXT NOT NULL DEFAULT '',
    finish TEXT,
    result TEXT,
    UNIQUE (duel_id, seat)
  ) STRICT;
  CREATE INDEX duellists_by_player ON duellists (player_id, result, duel_id);

  -- Invitations that have not been accepted, for as long as they count against a limit. The tags are keyed hashes.
  CREATE TABLE duel_invitations (
    duel_id INTEGER PRIMARY KEY,
    host_tag TEXT NOT NULL,
    guest_tag TEXT NOT NULL,
    until INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX invitations_by_host ON duel_invitations (host_tag);
  CREATE INDEX invitations_by_guest ON duel_invitations (guest_tag);
  CREATE INDEX invitations_by_time ON duel_invitations (until);
`;
