import { type Play, refusal } from '../core/index.ts';
import { hostOf, type Presence } from './lobby.ts';
import { latestRacer, racerPlaying } from './racers.ts';
import { findRace, latestRaceIn, type Race } from './races.ts';
import { type NamedRacer, type RaceReport, raceReport } from './report.ts';
import { FEWEST_RACERS } from './terms.ts';

/** Someone who follows races as they change. */
export interface Onlooker {
  readonly playerId: string;
  /** The Activity that they are in. */
  readonly instanceId: string | null;
  /** The game in front of them. */
  readonly gameId: number | null;
  /** The races that they were last shown. */
  readonly raceIds: readonly number[];
}

export interface SeenRacer
  extends Pick<NamedRacer, 'rank' | 'name' | 'isRacing' | 'cardsHome' | 'moves' | 'finishMs' | 'usedTable' | 'gaveUp'> {
  readonly isYou: boolean;
  /** In a lobby, the one who may start it. */
  readonly isHost: boolean;
}

/** A race as one player sees it. It has no room for a card, or for another player's id. */
export interface SeenRace extends Pick<Race, 'id' | 'difficulty' | 'minutes' | 'startsAt' | 'dueAt'> {
  readonly phase: Exclude<Race['phase'], 'lapsed'>;
  /** The player's own board, once they have asked for it. */
  readonly gameId: number | null;
  readonly mayStart: boolean;
  /** By rank. */
  readonly racers: readonly SeenRacer[];
}

/** The latest first: the player's own race, that of the game in front of them, their Activity's, and the rematches. */
export function racesInSight({ db }: Play, { playerId, instanceId, gameId, raceIds }: Onlooker): number[] {
  const own = latestRacer(db, playerId);
  const near = [
    own && (own.isRacing || raceIds.includes(own.raceId)) ? findRace(db, own.raceId) : null,
    findRace(db, racerPlaying(db, gameId)?.raceId ?? null),
    instanceId === null ? null : latestRaceIn(db, instanceId),
  ];
  const rematches = near.map((race) => race && findRace(db, race.rematchId)).filter((race) => race?.phase === 'lobby');
  const ids = [...near, ...rematches].flatMap((race) => (race && race.phase !== 'lapsed' ? [race.id] : []));
  return [...new Set(ids)].sort((one, other) => other - one);
}

/** An id can be guessed, and a race is only for those who were shown it. */
export function refuseUnlessInSight(play: Play, onlooker: Onlooker, id: number): void {
  if (!racesInSight(play, onlooker).includes(id)) throw refusal('refusal.raceGone');
}

/** For a race that is in sight, and so has not lapsed. */
export function raceSeenBy(viewerId: string, { race, difficulty, racers }: RaceReport, isPresent: Presence): SeenRace {
  const { id, minutes, startsAt, dueAt } = race;
  const host = hostOf(race, racers, isPresent);
  return {
    ...{ id, difficulty, minutes, startsAt, dueAt, phase: race.phase as SeenRace['phase'] },
    gameId: racers.find(({ playerId }) => playerId === viewerId)?.gameId ?? null,
    mayStart: race.phase === 'lobby' && host === viewerId && racers.length >= FEWEST_RACERS,
    // Each field is named, as a racer's row holds their winning line.
    racers: racers.map(({ playerId, rank, name, isRacing, cardsHome, moves, finishMs, usedTable, gaveUp }) => ({
      ...{ rank, name, isRacing, cardsHome, moves, finishMs, usedTable, gaveUp },
      isYou: playerId === viewerId,
      isHost: playerId === host,
    })),
  };
}

/** The reports of those that still exist, and a quick test of whether an onlooker should hear of any. */
export function changedRaces(play: Play, ids: ReadonlySet<number>) {
  const reports = new Map([...ids].filter((id) => findRace(play.db, id)).map((id) => [id, raceReport(play, id)]));
  const players = new Set([...reports.values()].flatMap(({ racers }) => racers.map(({ playerId }) => playerId)));
  const instances = new Set([...reports.values()].flatMap(({ race }) => race.instanceId ?? []));
  const concerns = ({ playerId, instanceId, raceIds }: Onlooker) =>
    players.has(playerId) || instances.has(instanceId ?? '') || raceIds.some((id) => ids.has(id));
  return { reports, concerns };
}
