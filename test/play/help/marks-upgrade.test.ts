import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS, openDatabase } from '../../../src/db/database.ts';
import { Database } from '../../../src/db/sqlite.ts';
import { existingGame } from '../../../src/play/game/access.ts';
import { saveDeal } from '../../../src/play/game/deals.ts';
import { hasMark } from '../../../src/play/player/marks.ts';
import { earlierGameIds } from '../../../src/play/practice/unfinished.ts';
import { challengeWins } from '../../../src/play/share/challenge.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { analyse } from '../../../src/solver/analyse.ts';
import { tempFolder } from '../../support/folder.ts';
import { startPlayers } from '../../support/players.ts';

test('format 1 keeps its marks, remembers its help, and offers the games that it had left behind', async () => {
  const databasePath = join(tempFolder(), 'freecell.db');
  const old = openDatabase(databasePath, MIGRATIONS.slice(0, 1));
  const [hinted, reviewed, unaided] = [1, 2, 3].map((number) =>
    saveDeal(old.db, numberedDeal(number), analyse(numberedDeal(number), 'quick'), { number }),
  );
  const won = ({ solution, par }) => `'${solution}', ${par}, ${par}, 0, 0`;
  const begun = "'1a', 1, NULL, NULL, NULL";
  old.db.exec(`
    INSERT INTO players (id, current_game, practice_game, shelved_game) VALUES ('ann', 5, 5, 1);
    INSERT INTO games (id, deal_id, assisted, coached, kind, day, updated_at, moves, cursor, best_moves, best_assisted,
                       best_ms, player_id, is_public)
    SELECT *, 'ann', 0 FROM (VALUES
      (1, ${hinted.id}, 1, 0, 'practice', NULL, 1, ${begun}),
      (2, ${hinted.id}, 0, 0, 'practice', NULL, 2, ${won(hinted)}),
      (3, ${reviewed.id}, 0, 1, 'practice', NULL, 3, ${won(reviewed)}),
      (4, ${unaided.id}, 0, 0, 'practice', NULL, 4, ${begun}),
      (5, ${unaided.id}, 0, 0, 'practice', NULL, 5, ${begun}),
      (6, ${unaided.id}, 0, 0, 'daily', '2026-03-01', 6, ${won(unaided)}));
    INSERT INTO results VALUES ('ann', '2026-03-01', 200, 0, 7, '');
    INSERT INTO challengers VALUES ('club', ${hinted.id}, 'ann'), ('club', ${reviewed.id}, 'ann')`);
  old.close();

  const { ann, play, db } = startPlayers({ databasePath });
  const onPost = ({ id }) => challengeWins(db, { venueId: 'club', dealId: id, gameId: null })[0].assisted;
  expect([onPost(hinted), onPost(reviewed)]).toEqual([true, false]);
  expect([1, 2, 3, 4].map((id) => existingGame(play, id).assisted)).toEqual([true, false, false, false]);
  expect(existingGame(play, 6).best).toEqual({ moves: 200, assisted: false, ms: 7 });
  expect(earlierGameIds(play, 'ann')).toEqual([1, 4]);
  const marks = [];
  for (const number of [1, 2, 3]) marks.push((await ann.deal(number)).assisted);
  expect(marks).toEqual([true, true, false]);
});

test("format 2's marks of forgotten players are all kept", () => {
  const db = new Database(':memory:');
  db.exec(MIGRATIONS[0] + MIGRATIONS[1]);
  db.exec(`INSERT INTO exclusion_marks VALUES ('club', 'a'); INSERT INTO hint_marks VALUES ('2026-03-04', 'b');
           INSERT INTO strike_marks VALUES ('2026-03-04', 'c')`);
  db.exec(MIGRATIONS[2]);
  const marks = [
    { kind: 'hidden', scope: 'club', tag: 'a' },
    { kind: 'hint', scope: '2026-03-04', tag: 'b' },
    { kind: 'struck', scope: '2026-03-04', tag: 'c' },
  ];
  expect(marks.filter((mark) => hasMark(db, mark))).toEqual(marks);
});
