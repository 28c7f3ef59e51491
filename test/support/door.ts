import { onTestFinished } from 'vitest';
import { createPlay } from '../../src/play/index.ts';
import { thriftyWorkers } from './bot.ts';
import { emptyDatabase } from './database.ts';
import { requestsOf } from './requests.ts';

/** `play` alone on a controlled clock, with two players of one server. */
export function startPlay(options = {}) {
  const clock = { time: Date.parse('2026-03-04T12:00:00Z') };
  const { db, close } = emptyDatabase();
  onTestFinished(close);
  const play = createPlay({
    ...{ db, workers: thriftyWorkers, now: () => clock.time, random: () => 0 },
    ...{ dailyTimezone: 'UTC', dailySeed: 'a seed for tests', ...options },
  });
  const [ann, bob] = ['Ann', 'Bob'].map((name, index) => {
    const actor = { playerId: String(index + 1), guildId: '10', venueId: '10', name };
    return requestsOf(play, actor);
  });
  return { play, clock, ann, bob };
}
