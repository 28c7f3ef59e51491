import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../../src/db/database.ts';
import type { Actor } from '../../../src/play/core/context.ts';
import { playDay } from '../../../src/play/daily/attempt.ts';
import { replay } from '../../../src/play/game/game.ts';
import { animateLine } from '../../../src/play/help/replay.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { analyse } from '../../../src/solver/analyse.ts';
import { addLanguage } from '../../../src/words/languages.ts';
import { WorkerFailed, type Workers } from '../../../src/workers/workers.ts';
import { playWith } from '../../support/play.ts';

const [ann, bob] = ['1', '2'].map((playerId): Actor => ({ playerId, guildId: null, venueId: '9' }));
const start = numberedDeal(1);

function playUsing(workers: Partial<Workers>) {
  const { db } = openDatabase(':memory:');
  const now = () => Date.UTC(2026, 2, 4, 12);
  return playWith({ db, workers, now });
}

test('a replay is drawn once for all who ask, and again for another line or language', async () => {
  onTestFinished(addLanguage('xx', {}));
  const animate = vi.fn<Workers['animate']>(async () => new Uint8Array(10));
  const play = playUsing({ animate });
  const watch = (actor: Actor, line: string) => animateLine(play, actor, start, replay(start, line));
  await Promise.all([watch(ann, '1a'), watch(bob, '1a')]);
  await watch(ann, '1a');
  await watch(bob, '1b');
  await watch({ ...ann, locale: 'xx' }, '1a');
  expect(animate.mock.calls.map(([, , language, playerId]) => `${language} ${playerId}`)).toEqual([
    'en 1',
    'en 2',
    'xx 1',
  ]);
});

test('a replay that failed is drawn afresh', async () => {
  const animate = vi.fn<Workers['animate']>(async () => new Uint8Array(10)).mockRejectedValueOnce(new WorkerFailed());
  const play = playUsing({ animate });
  await expect(animateLine(play, ann, start, [])).rejects.toThrow(WorkerFailed);
  expect((await animateLine(play, ann, start, [])).animation).toHaveLength(10);
});

test("a past daily takes only brief jobs, out of its player's share", async () => {
  const jobs: string[] = [];
  const play = playUsing({
    async analyse(position, effort, _urgency, playerId) {
      jobs.push(`${effort} ${playerId}`);
      return { ...analyse(position, 'quick'), rating: { difficulty: 'easy', score: jobs.length === 1 ? 0.9 : 0.1 } };
    },
  });
  const { game } = await playDay(play, ann, { day: '2026-03-02' });
  expect(game.title.code).toBe('title.past');
  expect(jobs).toEqual(['par 1', 'par 1']);
});
