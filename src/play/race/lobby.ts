import { atomically } from '../../db/query.ts';
import { shuffledDeal } from '../../rules/deal.ts';
import type { Difficulty } from '../../rules/par.ts';
import { phrase } from '../../rules/phrase.ts';
import { type Actor, type Play, Refusal, refusal, searchFor } from '../core/index.ts';
import { saveDeal } from '../game/index.ts';
import { ensurePlayer } from '../player/index.ts';
import { closeDueRaces, closeIfDone, currentRace, noteRaceChanged, removeRacer, storedRace } from './ending.ts';
import { findRacer, insertRacer, latestRacer, type Racer, racersIn, updateRacer } from './racers.ts';
import { findRace, insertRace, latestRaceIn, type OnRace, type Race, updateRace } from './races.ts';
import { COUNTDOWN_MS, FEWEST_RACERS, LOBBY_MS, MOST_MINUTES, MOST_RACERS, USUAL_MINUTES } from './terms.ts';

/** The rarest difficulty is one deal in four. */
const MOST_SHUFFLES = 60;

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

function refuseIfRacing(play: Play, { playerId }: Actor): void {
  closeDueRaces(play);
  const racer = latestRacer(play.db, playerId);
  if (racer?.isRacing) throw new InAnotherRace(storedRace(play, racer.raceId));
}

function refuseUnlessLobby({ phase }: Race): void {
  if (phase !== 'lobby') throw refusal('refusal.raceNotOpen', { phase });
}

function seat(play: Play, { playerId }: Actor, race: Race): Race {
  return atomically(play.db, () => {
    ensurePlayer(play.db, playerId);
    insertRacer(play.db, race.id, playerId);
    noteRaceChanged(play, race.id);
    return race;
  });
}

/** Joining twice is joining once. */
export function joinRace(play: Play, actor: Actor, { race: id }: OnRace): Race {
  const race = currentRace(play, id);
  if (findRacer(play.db, id, actor.playerId)?.isRacing) return race;
  refuseUnlessLobby(race);
  refuseIfRacing(play, actor);
  if (racersIn(play.db, id).length >= MOST_RACERS) throw refusal('refusal.raceFull', { most: MOST_RACERS });
  return seat(play, actor, race);
}

/** It has no number, so nobody can look it up or have played it. */
function freshShuffle(play: Play, actor: Actor, difficulty: Difficulty | null) {
  return searchFor(play, actor, async () => {
    for (let shuffles = 0; shuffles < MOST_SHUFFLES; shuffles++) {
      const start = shuffledDeal((cardsLeft) => play.random(cardsLeft));
      const analysis = await play.workers.analyse(start, 'par', 'player', actor.playerId);
      const suits = difficulty === null || analysis.rating?.difficulty === difficulty;
      if (analysis.verdict === 'solved' && suits) return { start, analysis };
    }
    throw refusal('refusal.noDealOfDifficulty');
  });
}

/** People who ask at the same time, in one Activity or for one rematch, mean the same race. */
function lobbyToShare({ db }: Play, instanceId: string | null, after: Race | null): Race | null {
  const rematch = after && findRace(db, findRace(db, after.id)?.rematchId ?? null);
  const here = instanceId === null ? null : latestRaceIn(db, instanceId);
  return [rematch, here].find((race) => race?.phase === 'lobby') ?? null;
}

/** The deal is solved now, so that Start never waits. `after` is the race of which this is the rematch. */
export async function openRace(
  play: Play,
  actor: Actor,
  { wish }: { wish: RaceWish },
  after: Race | null = null,
): Promise<Opened> {
  const { db } = play;
  const { difficulty = null, instanceId = null } = wish;
  const minutes = wish.minutes ?? USUAL_MINUTES;
  if (!Number.isInteger(minutes) || minutes < 1 || minutes > MOST_MINUTES)
    throw refusal('refusal.raceMinutes', { most: MOST_MINUTES });

  function joinShared(): Opened | null {
    closeDueRaces(play);
    const lobby = lobbyToShare(play, instanceId, after);
    if (lobby) return { race: joinRace(play, actor, { race: lobby.id }), isNew: false };
    refuseIfRacing(play, actor);
    return null;
  }

  const shared = joinShared();
  if (shared) return shared;
  const { start, analysis } = await freshShuffle(play, actor, difficulty);
  return (
    joinShared() ??
    atomically(db, () => {
      const { venueId, guildId } = actor;
      const terms = { venueId, guildId, instanceId, difficulty, minutes, dueAt: play.now() + LOBBY_MS };
      const race = insertRace(db, { ...terms, dealId: saveDeal(db, start, analysis).id }, play.now());
      if (after) {
        updateRace(db, { ...after, rematchId: race.id });
        play.changes.announce({ kind: 'race', raceId: after.id });
      }
      return { race: seat(play, actor, race), isNew: true };
    })
  );
}

/** A new deal on the same terms. Nobody is put in it unasked. */
export async function openRematch(
  play: Play,
  actor: Actor,
  { race: id, instanceId }: OnRace & Pick<RaceWish, 'instanceId'>,
): Promise<Opened> {
  const race = currentRace(play, id);
  if (race.phase !== 'ended') throw refusal('refusal.rematchTooSoon');
  return openRace(play, actor, { wish: { ...race, instanceId } }, race);
}

/** From a lobby it leaves no trace. From a running race it is giving up, and the cards that are home still rank. */
export function leaveRace(play: Play, actor: Actor, { race: id }: OnRace): Race {
  const race = currentRace(play, id);
  const racer = findRacer(play.db, id, actor.playerId);
  if (!racer?.isRacing) throw refusal('refusal.notRacing');
  atomically(play.db, () => {
    if (race.phase === 'lobby') return removeRacer(play, racer);
    updateRacer(play.db, { ...racer, isRacing: false, gaveUp: true });
    closeIfDone(play, race);
  });
  return storedRace(play, id);
}

/** Whether a player has an Activity open, which only its server knows. */
export type Presence = (instanceId: string, playerId: string) => boolean;

/** Who may start a lobby: whoever has been in it longest, but not one who has closed its Activity and so never could. */
export function hostOf(
  { phase, instanceId }: Race,
  racers: readonly Racer[],
  isPresent?: Presence,
): string | undefined {
  const isAway = ({ playerId }: Racer) =>
    phase === 'lobby' && instanceId !== null && isPresent?.(instanceId, playerId) === false;
  return (racers.find((racer) => !isAway(racer)) ?? racers[0])?.playerId;
}

/** Starting twice is starting once. */
export function startRace(play: Play, actor: Actor, { race: id, isPresent }: OnRace & { isPresent?: Presence }): Race {
  const race = currentRace(play, id);
  const racers = racersIn(play.db, id);
  const isHost = hostOf(race, racers, isPresent) === actor.playerId;
  if (isHost && race.phase === 'running') return race;
  refuseUnlessLobby(race);
  if (!isHost) throw refusal('refusal.notRaceHost');
  if (racers.length < FEWEST_RACERS) throw refusal('refusal.raceNeedsRival');
  const startsAt = play.now() + COUNTDOWN_MS;
  const started: Race = { ...race, phase: 'running', startsAt, dueAt: startsAt + race.minutes * 60_000 };
  return atomically(play.db, () => {
    updateRace(play.db, started);
    noteRaceChanged(play, id);
    return started;
  });
}
