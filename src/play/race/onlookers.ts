import { type Play, refusal } from '../core/index.ts';
import { startFrom } from './lobby.ts';
import { latestRacer, racerPlaying, winnerOf } from './racers.ts';
import { findRace, latestInSeries, latestRaceIn, type Race } from './races.ts';
import { type NamedRacer, type RaceReport, raceReport } from './report.ts';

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
  extends Pick<
    NamedRacer,
    'rank' | 'name' | 'isRacing' | 'cardsHome' | 'moves' | 'finishMs' | 'usedTable' | 'gaveUp' | 'hasMedal'
  > {
  readonly isYou: boolean;
  readonly isWinner: boolean;
  /** In a lobby, the one who may start it first. */
  readonly isHost: boolean;
}

/** A race as one player sees it. It has no room for a card, or for another player's id. */
export interface SeenRace
  extends Pick<Race, 'id' | 'difficulty' | 'minutes' | 'startsAt' | 'dueAt' | 'resumesAt'>,
    Pick<RaceReport, 'noWinner'> {
  readonly phase: Exclude<Race['phase'], 'lapsed'>;
  /** The player's own board, once they have asked for it. */
  readonly gameId: number | null;
  /** From when the player may start it. Null if they may not. */
  readonly startFrom: number | null;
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
  const rematches = near
    .map((race) => (race?.rematchId ? latestInSeries(db, race) : null))
    .filter((race) => race?.phase === 'lobby');
  const ids = [...near, ...rematches].flatMap((race) => (race && race.phase !== 'lapsed' ? [race.id] : []));
  return [...new Set(ids)].sort((one, other) => other - one);
}

/** An id can be guessed, and a race is only for those who were shown it. */
export function refuseUnlessInSight(play: Play, onlooker: Onlooker, id: number): void {
  if (!racesInSight(play, onlooker).includes(id)) throw refusal('refusal.raceGone');
}

/** For a race that is in sight, and so has not lapsed. */
export function raceSeenBy(viewerId: string, { race, difficulty, noWinner, racers }: RaceReport): SeenRace {
  const { id, minutes, startsAt, dueAt, resumesAt } = race;
  const from = race.phase === 'lobby' && startFrom(race, racers, viewerId);
  const winner = winnerOf(racers);
  return {
    ...{ id, difficulty, minutes, startsAt, dueAt, resumesAt, noWinner, phase: race.phase as SeenRace['phase'] },
    gameId: racers.find(({ playerId }) => playerId === viewerId)?.gameId ?? null,
    startFrom: typeof from === 'number' ? from : null,
    // Each field is named, as a racer's row holds their winning line.
    racers: racers.map(
      ({ playerId, rank, name, isRacing, cardsHome, moves, finishMs, usedTable, gaveUp, hasMedal }, place) => ({
        ...{ rank, name, isRacing, cardsHome, moves, finishMs, usedTable, gaveUp, hasMedal },
        isYou: playerId === viewerId,
        isWinner: playerId === winner?.playerId,
        isHost: place === 0,
      }),
    ),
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
