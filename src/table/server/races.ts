import { formatLine } from '../../notation/line.ts';
import { type Play, refusal } from '../../play/core/index.ts';
import type { Perform } from '../../play/index.ts';
import {
  findRace,
  hostOf,
  latestRaceIn,
  latestRacer,
  progressOf,
  type RaceReport,
  raceReport,
  racerPlaying,
} from '../../play/race/index.ts';
import type { Answers } from '../protocol.ts';
import type { RaceNews, TableRace } from '../race-protocol.ts';
import type { Request } from '../requests.ts';
import type { Table } from './table.ts';

/** News of a race goes to all who watch it, so it is gathered for this long. */
const NEWS_EVERY_MS = 250;

type RaceRequest = Extract<Request, { do: 'openRace' | 'race' | 'raceChart' | 'raceReplay' }>;

const JOINING = { join: 'joinRace', leave: 'leaveRace' } as const;

/** The races that a table may see and act on, the latest first. */
function racesInSight({ db }: Play, { pass, gameId, raceIds }: Table): number[] {
  const own = latestRacer(db, pass.playerId);
  const near = [
    own && (own.isRacing || raceIds.includes(own.raceId)) ? findRace(db, own.raceId) : null,
    findRace(db, racerPlaying(db, gameId)?.raceId ?? null),
    pass.instanceId === null ? null : latestRaceIn(db, pass.instanceId),
  ];
  const rematches = near.map((race) => race && findRace(db, race.rematchId)).filter((race) => race?.phase === 'lobby');
  const ids = [...near, ...rematches].flatMap((race) => (race && race.phase !== 'lapsed' ? [race.id] : []));
  return [...new Set(ids)].sort((one, other) => other - one);
}

/** Keeps each open table's races up to date, and answers its requests about them. */
export class TableRaces {
  readonly #play: Play;
  readonly #onFault: (error: unknown) => void;
  readonly #tables = new Set<Table>();
  readonly #changed = new Set<number>();
  readonly #stopListening: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(play: Play, onFault: (error: unknown) => void) {
    this.#play = play;
    this.#onFault = onFault;
    this.#stopListening = play.changes.listen((change) => change.kind === 'race' && this.#note(change.raceId));
  }

  /** A table's coming or going may change who starts its Activity's lobby. */
  add(table: Table): RaceNews {
    if (table.isOpen) this.#tables.add(table);
    const news = this.#newsFor(table);
    this.#noteRacesOf(table);
    return news;
  }

  delete(table: Table): void {
    this.#tables.delete(table);
    this.#noteRacesOf(table);
  }

  close(): void {
    this.#stopListening();
    this.#tables.clear();
    clearTimeout(this.#timer);
  }

  async answer(table: Table, perform: Perform, request: RaceRequest): Promise<Answers[RaceRequest['do']]> {
    const play = this.#play;
    const { instanceId } = table.pass;
    if (request.do === 'openRace') {
      if (instanceId === null) throw refusal('refusal.raceNeedsCompany');
      const { difficulty, minutes } = request;
      await perform({ do: 'openRace', wish: { difficulty, minutes, instanceId } });
      return this.#newsFor(table);
    }

    // An id can be guessed, and a race is only for those who were shown it.
    const race = request.id;
    if (!racesInSight(play, table).includes(race)) throw refusal('refusal.raceGone');
    if (request.do === 'raceChart')
      return { progress: raceReport(play, race).racers.map((racer) => progressOf(play.db, racer)) };
    if (request.do === 'raceReplay') {
      const { start, steps } = await perform({ do: 'winnersLine', race });
      return { start, moves: formatLine(steps) };
    }

    const { step } = request;
    if (step === 'play') return { game: table.show(await perform({ do: 'playRace', race })), ...this.#newsFor(table) };
    if (step === 'start') await perform({ do: 'startRace', race, away: this.#awayFrom(raceReport(play, race)) });
    else if (step === 'rematch') await perform({ do: 'rematch', race, instanceId });
    else await perform({ do: JOINING[step], race });
    return this.#newsFor(table);
  }

  /** Those in an Activity's lobby who have closed their table, and so could never start it. */
  #awayFrom({ race, racers }: RaceReport): string[] {
    if (race.phase !== 'lobby' || race.instanceId === null) return [];
    const here = [...this.#tables].filter(({ pass }) => pass.instanceId === race.instanceId);
    return racers.map(({ playerId }) => playerId).filter((id) => !here.some(({ pass }) => pass.playerId === id));
  }

  #viewOf(report: RaceReport, viewerId: string): TableRace {
    const { race, difficulty, racers } = report;
    const { id, minutes, startsAt, dueAt } = race;
    const host = hostOf(racers, this.#awayFrom(report));
    return {
      ...{ id, difficulty, minutes, startsAt, dueAt, phase: race.phase as TableRace['phase'] },
      gameId: racers.find(({ playerId }) => playerId === viewerId)?.gameId ?? null,
      // Each field is named, as a racer's row holds their winning line.
      racers: racers.map(({ playerId, rank, name, isRacing, cardsHome, moves, finishMs, usedTable, gaveUp }) => ({
        ...{ rank, name, isRacing, cardsHome, moves, finishMs, usedTable, gaveUp },
        isYou: playerId === viewerId,
        isHost: playerId === host,
      })),
    };
  }

  #newsFor(table: Table, reports = new Map<number, RaceReport>()): RaceNews {
    table.raceIds = racesInSight(this.#play, table);
    const races = table.raceIds.map((id) => {
      const report = reports.get(id) ?? raceReport(this.#play, id);
      reports.set(id, report);
      return this.#viewOf(report, table.pass.playerId);
    });
    return { races, now: this.#play.now() };
  }

  #noteRacesOf({ pass, raceIds }: Table): void {
    if (pass.instanceId !== null) for (const id of raceIds) this.#note(id);
  }

  #note(raceId: number): void {
    if (this.#tables.size === 0) return;
    this.#changed.add(raceId);
    this.#timer ??= setTimeout(() => {
      try {
        this.#tell(this.#changed);
      } catch (error) {
        this.#onFault(error);
      }
      this.#changed.clear();
      this.#timer = undefined;
    }, NEWS_EVERY_MS).unref();
  }

  #tell(changed: ReadonlySet<number>): void {
    const play = this.#play;
    const reports = new Map([...changed].filter((id) => findRace(play.db, id)).map((id) => [id, raceReport(play, id)]));
    const players = new Set([...reports.values()].flatMap(({ racers }) => racers.map(({ playerId }) => playerId)));
    const instances = new Set([...reports.values()].flatMap(({ race }) => race.instanceId ?? []));
    for (const table of this.#tables) {
      const { playerId, instanceId } = table.pass;
      const isConcerned =
        players.has(playerId) || instances.has(instanceId ?? '') || table.raceIds.some((id) => changed.has(id));
      if (isConcerned) table.send({ type: 'races', ...this.#newsFor(table, reports) });
    }
  }
}
