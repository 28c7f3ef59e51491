import { openDatabase } from '../../src/db/database.ts';
import type { Actor } from '../../src/play/core/context.ts';
import { saveDeal } from '../../src/play/game/deals.ts';
import { createPlay } from '../../src/play/index.ts';
import { startPractice } from '../../src/play/practice/practice.ts';
import type { Position } from '../../src/rules/position.ts';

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
