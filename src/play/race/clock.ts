// A race's clock stands while the bot is down. All of it goes by the bot's own time.
import { HOUR_MS } from '../../dates/day.ts';
import type { Play } from '../core/index.ts';
import type { Racer } from './racers.ts';
import type { Race } from './races.ts';

/** The bot notes each second that it is up. A press waits this long for its answer, so a shorter gap costs nobody. */
export const LONGEST_BLINK_MS = 3000;
/** After an outage, for tables to connect again and for people to notice. */
const GRACE_MS = 10_000;
/** What a move counts for while the clock stands, as a table plays on. It is about what dragging takes. */
const STOPPED_MOVE_MS = 2000;
/** Nobody is still waiting after this. */
const LONGEST_STOP_MS = HOUR_MS;

/** The race with its clock stopped for any outage that has not been written yet. */
export function afterOutage({ now, isConnected }: Play, race: Race): Race {
  const { phase, upAt, startsAt } = race;
  const isOpen = phase === 'lobby' || phase === 'running';
  if (!isConnected || !isOpen || upAt === null || now() - upAt <= LONGEST_BLINK_MS) return race;
  const resumesAt = now() + GRACE_MS;
  const ms = resumesAt - Math.max(upAt, race.resumesAt, startsAt ?? 0);
  return { ...race, upAt: now(), resumesAt, stoppedMs: race.stoppedMs + ms, dueAt: race.dueAt + ms };
}

export function isCalledOff({ stoppedMs }: Race): boolean {
  return stoppedMs > LONGEST_STOP_MS;
}

/** It ends when it is next looked at. */
export function calledOff(race: Race): Race {
  return { ...race, stoppedMs: race.stoppedMs + LONGEST_STOP_MS + 1 };
}

export function hasRunOut(play: Play, race: Race): boolean {
  return play.now() >= race.dueAt || isCalledOff(race);
}

/** By the clock, so that no move counts while the end waits to be written. */
export function isRunning(play: Play, race: Race): boolean {
  return race.phase === 'running' && !hasRunOut(play, race);
}

/** A racer's time so far. */
export function timeOf(play: Play, race: Race, { extraMs }: Pick<Racer, 'extraMs'>): number {
  const raceMs = Math.max(play.now(), race.resumesAt) - (race.startsAt ?? 0) - race.stoppedMs;
  return Math.min(Math.max(0, raceMs) + extraMs, race.minutes * 60_000);
}

/** A racer's `extraMs` after a move made now. It is never more than the clock has stood. */
export function extraAfterMove(play: Play, race: Race, { extraMs }: Racer): number {
  const stillToStand = race.resumesAt - play.now();
  return stillToStand > 0 ? Math.min(extraMs + STOPPED_MOVE_MS, race.stoppedMs - stillToStand) : extraMs;
}
