export const MARKS = `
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
`;
