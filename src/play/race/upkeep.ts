import type { Db } from '../../db/database.ts';
import { atomically, scalars } from '../../db/query.ts';
import { giveWay, type Play } from '../core/index.ts';
import { calledOff, LONGEST_BLINK_MS } from './clock.ts';
import { currentRace } from './ending.ts';
import { findRace, markRacesUp, type Race, racesToSeeTo, updateRace } from './races.ts';
import { CALL_AFTER_STOP_MS } from './terms.ts';

/** So many races are written in one commit. Then others get the thread. */
const AT_ONCE = 4;

function isCallDue({ phase, calledMs, stoppedMs }: Race): boolean {
  return phase === 'running' && (calledMs === null || stoppedMs - calledMs >= CALL_AFTER_STOP_MS);
}

/** Call it each second. It notes that the bot is up, stops the clocks where it was not, and ends what has run out. */
export async function keepRaces(play: Play): Promise<void> {
  const { db, changes } = play;
  const now = play.now();
  const isConnected = play.isConnected?.() ?? true;
  const ids = racesToSeeTo(db, now, now - LONGEST_BLINK_MS);
  if (isConnected) markRacesUp(db, now, now - LONGEST_BLINK_MS);
  while (ids.length > 0) {
    atomically(db, () => {
      for (const raceId of ids.splice(0, AT_ONCE).filter((id) => findRace(db, id))) {
        if (isCallDue(currentRace(play, raceId)) && isConnected) changes.announce({ kind: 'race', raceId });
      }
    });
    if (ids.length > 0) await giveWay(play);
  }
}

/** Why the racers are to be pinged now, if they are. It is recorded first, so that nobody is pinged twice. */
export function takeRaceCall(play: Play, id: number): 'start' | 'resume' | null {
  const race = findRace(play.db, id);
  if (!race || !isCallDue(race) || play.isConnected?.() === false) return null;
  updateRace(play.db, { ...race, calledMs: race.stoppedMs });
  return race.calledMs === null ? 'start' : 'resume';
}

/** A race that has started or ended since the backup would be run again, on a deal that its racers have seen. */
export function callOffPastRaces({ db }: Play, live: Db | null): void {
  for (const id of scalars<number>(db, "SELECT id FROM races WHERE phase IN ('lobby', 'running')")) {
    const race = findRace(db, id);
    if (race && live && race.phase !== findRace(live, id)?.phase) updateRace(db, calledOff(race));
  }
}
