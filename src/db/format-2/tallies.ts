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

export const TALLIES = `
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
`;
