import { onTestFinished } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import type { Actor } from '../../src/play/core/context.ts';
import { saveDeal } from '../../src/play/game/deals.ts';
import { createPlay } from '../../src/play/index.ts';
import { startPractice } from '../../src/play/practice/practice.ts';
import type { Position } from '../../src/rules/position.ts';
import { thriftyWorkers } from './bot.ts';
import { emptyDatabase } from './database.ts';
import { requestsOf } from './requests.ts';

export const ACTOR: Actor = { playerId: '1', guildId: null, venueId: '2' };

const { db } = openDatabase(':memory:');

/** A game from any position, with no Discord and no solver. */
export function playFrom(start: Position) {
  const play = createPlay({
    db,
    workers: null,
    now: () => 0,
    random: () => 0,
    dailyTimezone: 'UTC',
    dailySeed: 'seed',
  });
  const deal = saveDeal(db, start, { verdict: 'unknown' });
  return { play, game: startPractice(play, ACTOR, { deal, kind: 'import' }).game };
}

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
