import { addDays, HOUR_MS } from '../../src/dates/day.ts';
import type { Db } from '../../src/db/database.ts';
import { markOpened, savePreparedDeal } from '../../src/play/daily/days.ts';
import { markHiddenScores } from '../../src/play/daily/scores.ts';
import { periodsOf } from '../../src/play/daily/season/periods.ts';
import type { Deal } from '../../src/play/game/deals.ts';
import { everyoneHidden } from '../../src/play/player/hidden.ts';

interface Season {
  /** The others have the ids that follow. */
  readonly firstServer: string;
  readonly servers: number;
  readonly lastDay: string;
  readonly days: number;
}

/**
 * Every stored player wins every day, and one win in ten is suspect. In bulk, as a million real wins would take many
 * minutes. The points are only as varied as the real ones. After the first thousand players, one in twenty has left.
 */
export function storeResults(db: Db, deal: Deal, { firstServer, servers, lastDay, days }: Season): void {
  db.exec('CREATE TEMP TABLE periods (day TEXT, period TEXT)');
  for (let back = 0; back < days; back++) {
    const day = addDays(lastDay, -back);
    savePreparedDeal(db, day, deal, '');
    markOpened(db, { day, opensAt: Date.parse(day), closesAt: Date.parse(day) + 24 * HOUR_MS });
    for (const period of Object.values(periodsOf(day)))
      db.prepare('INSERT INTO periods VALUES (?, ?)').run(day, period);
  }
  const serverOfPlayer = `${firstServer} + player_id % ${servers}`;
  db.exec(`
    INSERT INTO results (player_id, day, moves, assisted, ms, line)
    SELECT id, day, ${deal.par} + abs(random() % 60), random() % 5 = 0, 300000, '${deal.solution}'
    FROM players CROSS JOIN dailies;
    INSERT INTO entries (guild_id, day, player_id) SELECT ${serverOfPlayer}, day, player_id FROM results;
    INSERT INTO standings (guild_id, period, player_id, score, wins)
    SELECT ${serverOfPlayer}, day, player_id, -moves - 1000000 * assisted, 1 FROM results;
    INSERT INTO standings (guild_id, period, player_id, score, wins, over_par)
    SELECT ${serverOfPlayer}, period, player_id, sum(iif(assisted, 1, 3 + moves % 4)), count(*), sum(moves - ${deal.par})
    FROM results JOIN periods USING (day) GROUP BY player_id, period;
    INSERT INTO evidence SELECT player_id, day, moves, 0, 0.5, random() % 10 = 0, 0 FROM results;
    UPDATE standings SET is_listed = 1
    WHERE EXISTS (SELECT 1 FROM evidence WHERE player_id = standings.player_id AND day = period AND is_suspect);
    INSERT INTO names (player_id, venue_id, name) SELECT id, ${firstServer} + id % ${servers}, 'Player ' || (id % 100000) FROM players;
    INSERT INTO bonus_days SELECT '${firstServer}', day, 1 FROM dailies;
    INSERT INTO exclusions (guild_id, player_id) SELECT '${firstServer}', id FROM players LIMIT 3 OFFSET 1;
    INSERT INTO departures SELECT ${serverOfPlayer}, player_id, 0, 9e15 FROM (SELECT id AS player_id FROM players LIMIT -1 OFFSET 1000)
    WHERE random() % 20 = 0;
  `);
  for (const member of everyoneHidden(db)) markHiddenScores(db, member);
}
