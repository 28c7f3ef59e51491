export const UNFINISHED = `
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
`;
