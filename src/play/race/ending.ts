import { HOUR_MS } from '../../dates/day.ts';
import { atomically, withoutSync } from '../../db/query.ts';
import { giveWay, type Play, refusal } from '../core/index.ts';
import { dropPosts, markPosts, rescheduleEdits } from '../posts/index.ts';
import { afterOutage, extraAfterMove, hasRunOut, isCalledOff, isRunning, timeOf } from './clock.ts';
import { deleteRacer, latestRacer, type Racer, racersIn, ranked, updateRacer } from './racers.ts';
import {
  deleteRace,
  emptyLobby,
  findRace,
  lobbiesLapsedBefore,
  RACE_CALL_POST,
  type Race,
  raceSubject,
  updateRace,
} from './races.ts';

declare module '../core/index.ts' {
  interface ChangeFields {
    /** Its racers, their progress or its phase. */
    race: { readonly raceId: number };
    /** Its lobby has no message in the channel of the race before it. */
    rematchAtTable: { readonly raceId: number; readonly afterId: number };
  }
}

/** Time enough for its message to be edited. */
const KEEP_LAPSED_MS = 7 * 24 * HOUR_MS;

/** Call it in the transaction that changes what a race shows. */
export function noteRaceChanged(play: Play, raceId: number): void {
  markPosts(play, raceSubject(raceId));
  play.changes.announce({ kind: 'race', raceId });
}

/** What the racer's game offers, or says of their result, has changed without a move. */
export function noteViewChanged(play: Play, { playerId, gameId }: Racer): void {
  if (gameId !== null) play.changes.announce({ kind: 'view', playerId, gameId });
}

/**
 * Gives its rank to each finish that nobody can beat any more. Only a move made while the clock stood can put a racer's
 * time ahead of a rival's, so any other finish is placed at once, and two in one millisecond keep their order.
 */
function placeFinishers(play: Play, race: Race): void {
  const racers = racersIn(play.db, race.id);
  const rivals = isRunning(play, race) ? racers.filter(({ isRacing }) => isRacing) : [];
  const bestLeft = Math.min(
    ...rivals.map((rival) => timeOf(play, race, { extraMs: extraAfterMove(play, race, rival) })),
  );
  let rank = Math.max(0, ...racers.map((racer) => racer.rank ?? 0));
  for (const racer of ranked(racers)) {
    if (racer.isPlaced || racer.finishMs === null || racer.finishMs > bestLeft) continue;
    updateRacer(play.db, { ...racer, rank: ++rank });
    noteRaceChanged(play, race.id);
    noteViewChanged(play, racer);
  }
}

/** The phase and the ranks are one commit, which is why a race ends once. */
function close(play: Play, open: Race): void {
  const { db } = play;
  const phase = open.phase === 'lobby' ? 'lapsed' : 'ended';
  const race: Race = { ...open, phase, dueAt: Math.min(open.dueAt, play.now()) };
  atomically(db, () => {
    updateRace(db, race);
    if (phase === 'lapsed') emptyLobby(db, race);
    placeFinishers(play, race);
    for (const racer of ranked(racersIn(db, race.id))) {
      updateRacer(db, { ...racer, isRacing: false, rank: racer.isPlaced || !isCalledOff(race) ? racer.rank : null });
      noteViewChanged(play, racer);
    }
    noteRaceChanged(play, race.id);
    markPosts(play, { ...raceSubject(race.id), kind: RACE_CALL_POST });
    // The result need not keep its distance from the last edit.
    rescheduleEdits(play, raceSubject(race.id), 0);
  });
}

/** Earlier releases left a lapsed lobby its players and its deal. */
export async function deleteLapsedLobbies(play: Play): Promise<void> {
  const { db } = play;
  const due = () => lobbiesLapsedBefore(db, play.now() - KEEP_LAPSED_MS);
  for (let races = due(); races.length > 0; races = due()) {
    withoutSync(db, () => {
      for (const race of races) {
        emptyLobby(db, race);
        deleteRace(db, race);
        dropPosts(play, raceSubject(race.id));
      }
    });
    await giveWay(play);
  }
}

/** For when a racer has finished or gone. */
export function closeIfDone(play: Play, race: Race): void {
  noteRaceChanged(play, race.id);
  if (racersIn(play.db, race.id).some(({ isRacing }) => isRacing)) placeFinishers(play, race);
  else close(play, race);
}

function writtenRace(play: Play, id: number): Race {
  const race = findRace(play.db, id);
  if (!race) throw refusal('refusal.raceGone');
  return race;
}

/** Its end may be due. */
export function storedRace(play: Play, id: number): Race {
  return afterOutage(play, writtenRace(play, id));
}

/** The race as it stands by the clock, with all written that time has done to it. */
export function currentRace(play: Play, id: number): Race {
  const written = writtenRace(play, id);
  if (written.phase !== 'lobby' && written.phase !== 'running') return written;
  const race = afterOutage(play, written);
  return atomically(play.db, () => {
    if (race !== written) {
      updateRace(play.db, race);
      noteRaceChanged(play, id);
    }
    if (hasRunOut(play, race)) close(play, race);
    else if (race.stoppedMs > 0) placeFinishers(play, race);
    return findRace(play.db, id) ?? race;
  });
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
