import { atomically } from '../../../db/query.ts';
import type { Play } from '../../core/context.ts';
import { faultKind } from '../../core/fault.ts';
import { addToScore, topRanks } from '../score-rows.ts';
import { periodsOf } from '../scoring.ts';
import { type Bonus, daysOwingBonuses, replaceBonuses } from './bonus-rows.ts';

/** For a day's first, second and third. Those who share a rank each get its points. */
const PODIUM_POINTS = [3, 2, 1];

function awardDay({ db }: Play, guildId: string, day: string): void {
  const podium = topRanks(db, { guildId, period: day }, PODIUM_POINTS.length);
  const bonuses = podium.map(({ playerId, rank }): Bonus => ({ playerId, points: PODIUM_POINTS[rank - 1] }));
  const gains = new Map(bonuses.map(({ playerId, points }) => [playerId, points]));
  for (const { playerId, points } of replaceBonuses(db, guildId, day, bonuses))
    gains.set(playerId, (gains.get(playerId) ?? 0) - points);
  const changed = [...gains].filter(([, score]) => score !== 0);
  if (changed.length === 0) return;
  for (const period of Object.values(periodsOf(day))) {
    for (const [playerId, score] of changed) addToScore(db, { guildId, period }, { playerId, score, wins: 0 });
  }
}

/** Rewards the podium of each closed day that has not had its points, or whose podium a moderator has changed. */
export function awardBonuses(play: Play, guildId: string): void {
  const days = daysOwingBonuses(play.db, guildId, play.now());
  if (days.length === 0) return;
  atomically(play.db, () => {
    for (const day of days) awardDay(play, guildId, day);
  });
}

/** Whoever reads a server's points calls this first, so that no timer has to. A full disk must not fail a look. */
export function catchUpBonuses(play: Play, guildId: string): void {
  try {
    awardBonuses(play, guildId);
  } catch (error) {
    if (play.db.inTransaction || faultKind(error) !== 'storage') throw error;
  }
}
