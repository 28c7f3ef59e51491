import { z } from 'zod';
import { formatLine } from '../../notation/line.ts';
import { giveWay, type Play, refusal } from '../../play/core/index.ts';
import { followPresence } from '../../play/player/index.ts';
import {
  changedRaces,
  notePresenceChanged,
  type Onlooker,
  RACE_TERMS,
  type RaceReport,
  raceProgress,
  raceReport,
  raceSeenBy,
  racesInSight,
  refuseUnlessInSight,
} from '../../play/race/index.ts';
import { DIFFICULTIES } from '../../rules/par.ts';
import type { RaceNews } from '../protocol.ts';
import type { TableContext } from './context.ts';
import type { OpenTables } from './open-tables.ts';
import { request, WHOLE } from './request.ts';
import type { Table } from './table.ts';

/** News of a race goes to all who watch it, so it is gathered for this long. */
const NEWS_EVERY_MS = 250;
const RACES_A_SLICE = 3;
const STEPS = { join: 'joinRace', leave: 'leaveRace', start: 'startRace', rematch: 'rematch' } as const;

function onlookerAt({ session: { playerId, instanceId }, gameId, raceIds }: Table): Onlooker {
  return { playerId, instanceId, gameId, raceIds };
}

/** `reports` saves reading a race again for each who watches it. */
function newsFor(play: Play, table: Table, reports = new Map<number, RaceReport>()): RaceNews {
  table.raceIds = racesInSight(play, onlookerAt(table));
  const races = table.raceIds.map((id) => {
    const report = reports.get(id) ?? raceReport(play, id);
    reports.set(id, report);
    return raceSeenBy(table.session.playerId, report);
  });
  return { races, raceTerms: RACE_TERMS, now: play.now() };
}

export const RACE_REQUESTS = {
  openRace: request(
    { difficulty: z.enum(DIFFICULTIES).optional(), minutes: WHOLE.optional() },
    async ({ play, table, perform }, terms) => {
      const { instanceId } = table.session;
      if (instanceId === null) throw refusal('refusal.raceNeedsCompany');
      await perform({ do: 'openRace', wish: { ...terms, instanceId } });
      return newsFor(play, table);
    },
  ),
  /** With the game, for the step `play`. */
  race: request(
    { id: WHOLE, step: z.enum(['join', 'leave', 'start', 'play', 'rematch']) },
    async ({ play, table, perform }, { id: race, step }) => {
      refuseUnlessInSight(play, onlookerAt(table), race);
      if (step === 'play') {
        const game = table.show(await perform({ do: 'playRace', race }));
        return { game, ...newsFor(play, table) };
      }
      await perform({ do: STEPS[step], race, instanceId: table.session.instanceId });
      return newsFor(play, table);
    },
  ),
  giveUp: request(
    { id: WHOLE, consented: z.boolean().optional() },
    async ({ play, table, perform }, { id, consented }) => {
      refuseUnlessInSight(play, onlookerAt(table), id);
      const { warning } = await perform({ do: 'giveUp', race: id, consented });
      return { warning, ...newsFor(play, table) };
    },
  ),
  /** For a page that has lost track of the time. */
  races: request({}, ({ play, table }) => newsFor(play, table)),
  raceChart: request({ id: WHOLE }, ({ play, table }, { id }) => {
    refuseUnlessInSight(play, onlookerAt(table), id);
    return { progress: raceProgress(play, id) };
  }),
  raceReplay: request({ id: WHOLE }, async ({ play, table, perform }, { id }) => {
    refuseUnlessInSight(play, onlookerAt(table), id);
    const { start, steps } = await perform({ do: 'winnersLine', race: id });
    return { start, moves: formatLine(steps) };
  }),
};

/** Keeps each table's races up to date, from its welcome on. */
export class RaceWatch {
  readonly #context: TableContext;
  readonly #welcomed = new Set<Table>();
  readonly #changed = new Set<number>();
  readonly #stopListening: () => void;
  #timer: NodeJS.Timeout | undefined;
  #isOpen = true;

  constructor(context: TableContext, tables: OpenTables) {
    this.#context = context;
    followPresence(context.play, tables.isPresent);
    this.#stopListening = context.play.changes.listen((change) => change.kind === 'race' && this.#note(change.raceId));
  }

  add(table: Table): RaceNews {
    if (table.isOpen) this.#welcomed.add(table);
    const news = newsFor(this.#context.play, table);
    this.#notePresence(table);
    return news;
  }

  delete(table: Table): void {
    this.#welcomed.delete(table);
    this.#notePresence(table);
  }

  close(): void {
    this.#isOpen = false;
    this.#stopListening();
    this.#welcomed.clear();
    clearTimeout(this.#timer);
  }

  #notePresence({ session: { instanceId, playerId } }: Table): void {
    try {
      if (instanceId !== null && this.#isOpen) notePresenceChanged(this.#context.play, playerId);
    } catch (error) {
      this.#context.onFault(error);
    }
  }

  #note(raceId: number): void {
    if (this.#welcomed.size === 0) return;
    this.#changed.add(raceId);
    this.#timer ??= setTimeout(() => this.#tellAll().catch(this.#context.onFault), NEWS_EVERY_MS).unref();
  }

  async #tellAll(): Promise<void> {
    const changed = [...this.#changed];
    this.#changed.clear();
    this.#timer = undefined;
    while (changed.length > 0 && this.#isOpen) {
      this.#tell(new Set(changed.splice(0, RACES_A_SLICE)));
      await giveWay(this.#context.play);
    }
  }

  #tell(raceIds: ReadonlySet<number>): void {
    const { play } = this.#context;
    const { reports, concerns } = changedRaces(play, raceIds);
    for (const table of this.#welcomed) {
      if (concerns(onlookerAt(table))) table.send({ type: 'races', ...newsFor(play, table, reports) });
    }
  }
}
