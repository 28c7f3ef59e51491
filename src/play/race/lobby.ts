import { atomically } from '../../db/query.ts';
import type { Difficulty } from '../../rules/par.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { type Actor, type Play, Refusal, refusal, searchFor } from '../core/index.ts';
import { freshShuffle, saveDeal } from '../game/index.ts';
import { ensurePlayer } from '../player/index.ts';
import { stopAwaitingBoard } from './board.ts';
import { closeIfDone, currentRace, noteRaceChanged, noteViewChanged, removeRacer, storedRace } from './ending.ts';
import { isAway, racersPresent } from './presence.ts';
import { deleteRacer, findRacer, insertRacer, latestRacer, type Racer, racersIn, updateRacer } from './racers.ts';
import { insertRace, latestInSeries, latestRaceIn, type OnRace, type Race, updateRace } from './races.ts';
import {
  COUNTDOWN_MS,
  FEWEST_RACERS,
  LOBBY_MS,
  MOST_MINUTES,
  MOST_RACERS,
  USUAL_MINUTES,
  WAIT_FOR_HOST_MS,
} from './terms.ts';

export class InAnotherRace extends Refusal {
  readonly race: Race;

  constructor(race: Race) {
    super(phrase('refusal.inAnotherRace'));
    this.race = race;
  }
}

interface RaceWish {
  readonly difficulty?: Difficulty | null;
  readonly minutes?: number | null;
  readonly instanceId?: string | null;
}

export interface Opened {
  readonly race: Race;
  /** False where the player has joined a lobby that was there already. */
  readonly isNew: boolean;
}

/** A seat that waits in an Activity which they have left is given up. */
function refuseIfRacing(play: Play, { playerId }: Actor): void {
  const racer = latestRacer(play.db, playerId);
  if (!racer?.isRacing) return;
  const race = currentRace(play, racer.raceId);
  if (race.phase === 'lobby' && isAway(play, racer)) removeRacer(play, racer);
  else if (race.phase === 'lobby' || race.phase === 'running') throw new InAnotherRace(race);
}

function refuseUnlessLobby({ phase }: Race): void {
  if (phase !== 'lobby') throw refusal('refusal.raceNotOpen', { phase });
}

/** The Activity that the player is in. */
type FromActivity = Pick<RaceWish, 'instanceId'>;

/** Joining twice is joining once. */
export function joinRace(play: Play, actor: Actor, { race: id, instanceId = null }: OnRace & FromActivity): Race {
  const { db } = play;
  const race = currentRace(play, id);
  const seated = findRacer(db, id, actor.playerId);
  if (seated?.isRacing && race.phase === 'running') return race;
  refuseUnlessLobby(race);
  if (!seated) refuseIfRacing(play, actor);
  const others = racersPresent(play, id).filter(({ playerId }) => playerId !== actor.playerId);
  if (!seated && racersIn(db, id).length >= MOST_RACERS) throw refusal('refusal.raceFull', { most: MOST_RACERS });
  return atomically(db, () => {
    ensurePlayer(db, actor.playerId);
    if (seated) updateRacer(db, { ...seated, instanceId });
    else insertRacer(db, id, actor.playerId, instanceId);
    if (!seated && others.length === FEWEST_RACERS - 1) {
      const anyoneStartsAt = Math.min(play.now() + WAIT_FOR_HOST_MS, race.dueAt - WAIT_FOR_HOST_MS);
      updateRace(db, { ...race, anyoneStartsAt });
    }
    noteRaceChanged(play, id);
    return storedRace(play, id);
  });
}

/** The latest in a row of rematches, as it stands by the clock. */
export function lastOfSeries(play: Play, id: number): Race {
  const last = currentRace(play, latestInSeries(play.db, storedRace(play, id)).id);
  return last.phase === 'lapsed' && last.id !== id ? lastOfSeries(play, id) : last;
}

/** People who ask at the same time, in one Activity or for one rematch, mean the same race. */
function raceToShare(play: Play, instanceId: string | null, after: Race | null): Race | null {
  if (after && after.phase !== 'ended') return after;
  const here = instanceId === null ? null : latestRaceIn(play.db, instanceId);
  return here && currentRace(play, here.id).phase === 'lobby' ? here : null;
}

/** The deal is solved now, so that Start never waits. `series` is any race of which this is a later rematch. */
export async function openRace(
  play: Play,
  actor: Actor,
  { wish }: { wish: RaceWish },
  series: number | null = null,
): Promise<Opened> {
  const { db } = play;
  const { difficulty = null, instanceId = null } = wish;
  const minutes = wish.minutes ?? USUAL_MINUTES;
  if (!Number.isInteger(minutes) || minutes < 1 || minutes > MOST_MINUTES)
    throw refusal('refusal.raceMinutes', { most: MOST_MINUTES });
  const last = () => (series === null ? null : lastOfSeries(play, series));

  function enter(id: number, after: Race | null): Race {
    return atomically(db, () => {
      const race = joinRace(play, actor, { race: id, instanceId });
      if (after?.phase !== 'ended') return race;
      updateRace(db, { ...after, rematchId: id });
      play.changes.announce({ kind: 'race', raceId: after.id });
      if (actor.isAtTable) play.changes.announce({ kind: 'rematchAtTable', raceId: id, afterId: after.id });
      return race;
    });
  }

  function joinShared(): Opened | null {
    const after = last();
    const shared = raceToShare(play, instanceId, after);
    if (shared) return { race: enter(shared.id, after), isNew: false };
    refuseIfRacing(play, actor);
    return null;
  }

  const shared = joinShared();
  if (shared) return shared;
  const { start, analysis } = await searchFor(play, actor, () => freshShuffle(play, actor, difficulty));
  return (
    joinShared() ??
    atomically(db, () => {
      const after = last();
      // A table may have been opened from anywhere, and a rematch stays where its race was.
      const { venueId, guildId } = after && actor.isAtTable ? after : actor;
      const terms = { venueId, guildId, instanceId, difficulty, minutes, dueAt: play.now() + LOBBY_MS };
      const id = insertRace(db, { ...terms, dealId: saveDeal(db, start, analysis).id }, play.now());
      return { race: enter(id, after), isNew: true };
    })
  );
}

/** A new deal on the same terms. Nobody is put in it unasked. */
export async function openRematch(
  play: Play,
  actor: Actor,
  { race: id, instanceId }: OnRace & FromActivity,
): Promise<Opened> {
  const race = currentRace(play, id);
  if (race.phase !== 'ended') throw refusal('refusal.rematchTooSoon');
  const last = lastOfSeries(play, id);
  if (last.phase === 'running') {
    refuseIfRacing(play, actor);
    throw refusal('refusal.rematchRunning');
  }
  return openRace(play, actor, { wish: { ...race, instanceId } }, id);
}

function stillRacing(play: Play, actor: Actor, id: number): { race: Race; racer: Racer } {
  const race = currentRace(play, id);
  const racer = findRacer(play.db, id, actor.playerId);
  if (!racer?.isRacing) throw refusal('refusal.notRacing');
  return { race, racer };
}

/** It leaves no trace. The only way out of a race that has started is to give up. */
export function leaveLobby(play: Play, actor: Actor, { race: id }: OnRace): Race {
  const { race, racer } = stillRacing(play, actor, id);
  refuseUnlessLobby(race);
  removeRacer(play, racer);
  return storedRace(play, id);
}

export const GIVE_UP_WARNING = phrase('race.giveUpWarning');

/** The cards that are home still rank. Unless the racer has agreed to the warning, that is all they get. */
export function giveUp(
  play: Play,
  actor: Actor,
  { race: id, consented }: OnRace & { consented?: boolean },
): { race: Race; warning?: Phrase } {
  const { race, racer } = stillRacing(play, actor, id);
  if (race.phase === 'lobby') throw refusal('refusal.raceNotStarted');
  if (!consented) return { race, warning: GIVE_UP_WARNING };
  atomically(play.db, () => {
    updateRacer(play.db, { ...racer, isRacing: false, gaveUp: true });
    noteViewChanged(play, racer);
    closeIfDone(play, race);
  });
  return { race: storedRace(play, id) };
}

/** From when a player may start a lobby that has these racers present, or why they may not. */
export function startFrom(race: Race, racers: readonly Racer[], playerId: string): number | Phrase {
  const place = racers.findIndex((racer) => racer.playerId === playerId);
  if (place < 0) return phrase('refusal.joinToStart');
  if (racers.length < FEWEST_RACERS) return phrase('refusal.raceNeedsRival');
  return place === 0 ? 0 : race.anyoneStartsAt;
}

/** Starting twice is starting once. Whoever has left the Activity is left out. */
export function startRace(play: Play, actor: Actor, { race: id }: OnRace): Race {
  const { db } = play;
  const race = currentRace(play, id);
  if (race.phase === 'running' && findRacer(db, id, actor.playerId)) return race;
  refuseUnlessLobby(race);
  const from = startFrom(race, racersPresent(play, id), actor.playerId);
  if (typeof from !== 'number') throw new Refusal(from);
  if (play.now() < from) throw refusal('refusal.notRaceHost', { seconds: Math.ceil((from - play.now()) / 1000) });
  const startsAt = play.now() + COUNTDOWN_MS;
  const clock = { startsAt, dueAt: startsAt + race.minutes * 60_000, upAt: play.now(), stoppedMs: 0, resumesAt: 0 };
  const started: Race = { ...race, ...clock, phase: 'running', calledMs: null };
  return atomically(db, () => {
    for (const racer of racersIn(db, id)) {
      if (isAway(play, racer)) deleteRacer(db, racer);
      else {
        stopAwaitingBoard(play, racer.playerId);
        updateRacer(db, { ...racer, instanceId: null, awaitsBoard: true });
      }
    }
    updateRace(db, started);
    noteRaceChanged(play, id);
    return started;
  });
}
