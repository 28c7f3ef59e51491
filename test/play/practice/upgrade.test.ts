import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS, openDatabase } from '../../../src/db/database.ts';
import { wasWonLate } from '../../../src/play/daily/results.ts';
import { saveDeal } from '../../../src/play/game/deals.ts';
import { gamesOnOffer } from '../../../src/play/game/list.ts';
import { statsOf } from '../../../src/play/stats/stats.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { tempFolder } from '../../support/folder.ts';
import { startPlayers } from '../../support/players.ts';

/** Upgrades a first release's database that has deals 1 to 3, and these rows. */
function upgraded(rows: string) {
  const databasePath = join(tempFolder(), 'freecell.db');
  const old = openDatabase(databasePath, MIGRATIONS.slice(0, 1));
  for (const number of [1, 2, 3]) saveDeal(old.db, numberedDeal(number), { verdict: 'unknown' }, { number });
  old.db.exec(rows);
  old.close();
  return startPlayers({ databasePath });
}

test("an earlier release's games are listed once, and those set aside are no losses", async () => {
  const { ann, play } = upgraded(`
    INSERT INTO players (id, practice_game) VALUES ('ann', 4);
    INSERT INTO games (id, deal_id, cursor, best_moves, player_id, kind, is_public, moves, best_assisted, updated_at)
    SELECT *, 'ann', 'practice', 0, '1a', 0, 0
    FROM (VALUES (1, 1, 1, NULL), (2, 1, 1, NULL), (3, 2, 0, 50), (4, 3, 1, NULL))`);
  const listed = (await gamesOnOffer(play, ann.actor)).map((game) => `${game.id} ${game.isFinished}`);
  expect(listed).toEqual(['4 false', '3 true', '2 false']);
  expect(statsOf(play, 'ann')).toMatchObject({ standard: { games: 1, wins: 1 }, inProgress: 2 });
});

test("an earlier release's daily win is late if it has no rank and was played after the close", () => {
  const { db } = upgraded(`
    INSERT INTO players (id) VALUES ('early'), ('ranked'), ('late');
    INSERT INTO dailies VALUES ('2026-03-01', 1, 'tag', 0, 100);
    INSERT INTO games (player_id, deal_id, kind, day, is_public, updated_at)
    SELECT id, 1, 'daily', '2026-03-01', 0, iif(id = 'early', 99, 101) FROM players;
    INSERT INTO results SELECT id, '2026-03-01', 50, 0, 0, '' FROM players;
    INSERT INTO entries SELECT 'club', '2026-03-01', id FROM players WHERE id != 'early';
    INSERT INTO standings (guild_id, period, player_id, score, wins)
    VALUES ('club', '2026-03-01', 'ranked', -50, 1)`);
  expect(['early', 'ranked', 'late'].filter((id) => wasWonLate(db, id, '2026-03-01'))).toEqual(['late']);
});
