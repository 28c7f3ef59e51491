import { HOUR_MS } from '../../dates/day.ts';
import { atomically } from '../../db/query.ts';
import { type Play, refusal } from '../core/index.ts';
import { dropPosts, markPosts, rescheduleEdits } from '../posts/index.ts';
import { deleteRacer, latestRacer, type Racer, racersIn, ranked, updateRacer } from './racers.ts';
import { deleteLapsedBefore, emptyLobby, findRace, type Race, raceSubject, racesDue, updateRace } from './races.ts';

/** Time enough for its message to be edited. */
const KEEP_LAPSED_MS = 7 * 24 * HOUR_MS;

/** Call it in the transaction that changes what a race shows. */
export function noteRaceChanged(play: Play, raceId: number): void {
  markPosts(play, raceSubject(raceId));
  play.changes.announce({ kind: 'race', raceId });
}

/** By the clock, so that no move counts while the end waits to be written. */
export function isRunning(play: Play, { phase, dueAt }: Race): boolean {
  return phase === 'running' && play.now() < dueAt;
}

/** The phase and the ranks are one commit, which is why a race ends once. */
function close(play: Play, race: Race): void {
  const { db } = play;
  atomically(db, () => {
    const dueAt = Math.min(race.dueAt, play.now());
    updateRace(db, { ...race, dueAt, phase: race.phase === 'lobby' ? 'lapsed' : 'ended' });
    if (race.phase === 'lobby') {
      emptyLobby(db, race);
      for (const id of deleteLapsedBefore(db, play.now() - KEEP_LAPSED_MS)) dropPosts(play, raceSubject(id));
    }
    for (const racer of ranked(racersIn(db, race.id))) updateRacer(db, { ...racer, isRacing: false });
    noteRaceChanged(play, race.id);
    // The result need not keep its distance from the last edit.
    rescheduleEdits(play, raceSubject(race.id), 0);
  });
}

/** Lapses each lobby, and ends each race, whose time has come. */
export function closeDueRaces(play: Play): void {
  const due = racesDue(play.db, play.now());
  if (due.length === 0) return;
  atomically(play.db, () => {
    for (const race of due) close(play, race);
  });
}

/** For when a racer has finished or gone. */
export function closeIfDone(play: Play, race: Race): void {
  noteRaceChanged(play, race.id);
  if (!racersIn(play.db, race.id).some(({ isRacing }) => isRacing)) close(play, race);
}

export function storedRace(play: Play, id: number): Race {
  const race = findRace(play.db, id);
  if (!race) throw refusal('refusal.raceGone');
  return race;
}

/** The race as it stands by the clock. */
export function currentRace(play: Play, id: number): Race {
  closeDueRaces(play);
  return storedRace(play, id);
}

export function rematchOf(play: Play, id: number): Race | null {
  return findRace(play.db, currentRace(play, id).rematchId);
}

export function removeRacer(play: Play, racer: Racer): void {
  atomically(play.db, () => {
    deleteRacer(play.db, racer);
    closeIfDone(play, storedRace(play, racer.raceId));
  });
}

/** For a player about to be forgotten: no lobby and no rival may be left waiting for them. */
export function withdrawFromRace(play: Play, playerId: string): void {
  const racer = latestRacer(play.db, playerId);
  if (racer?.isRacing) removeRacer(play, racer);
  else if (racer) noteRaceChanged(play, racer.raceId);
}
