import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../src/db/database.ts';
import { addToScore, countAbove, scorePage } from '../../../src/play/daily/scores.ts';
import { ensurePlayer } from '../../../src/play/player/players.ts';

const player = fc.record({
  id: fc.nat(9999),
  score: fc.integer({ min: -2, max: 2 }),
  excluded: fc.boolean(),
  left: fc.boolean(),
});
const players = fc.uniqueArray(player, { selector: ({ id }) => id, maxLength: 25, size: 'max' });

test('every page is that part of the order, whoever is hidden or tied', { tags: ['slow'] }, () => {
  const table = { guildId: '1', period: 'all' };
  const property = fc.property(players, fc.integer({ min: 1, max: 6 }), (all, limit) => {
    const { db, close } = openDatabase(':memory:');
    const scores = all.map(({ id, score }) => ({ playerId: String(id), score, wins: 1, overPar: 0 }));
    for (const [index, score] of scores.entries()) {
      ensurePlayer(db, score.playerId);
      const { excluded, left } = all[index];
      if (excluded) db.prepare("INSERT INTO exclusions VALUES ('1', ?)").run(score.playerId);
      if (left) db.prepare("INSERT INTO departures VALUES ('1', ?, 0, 0)").run(score.playerId);
      addToScore(db, table, score);
    }
    const shown = scores
      .filter((_, index) => !all[index].excluded && !all[index].left)
      .sort((a, b) => b.score - a.score || (a.playerId < b.playerId ? -1 : 1));
    expect(countAbove(db, table)).toBe(shown.length);
    for (let offset = 0; offset <= all.length; offset++) {
      expect(scorePage(db, table, offset, limit)).toEqual(shown.slice(offset, offset + limit));
    }
    close();
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
