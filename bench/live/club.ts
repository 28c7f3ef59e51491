import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, statSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from '../../src/db/sqlite.ts';
import { actionIds } from '../../src/discord/interactions/actions.ts';
import { secret } from '../../src/play/core/secrets.ts';
import { type Actor, type StandIn, startStandIn } from '../../src/playground/stand-in.ts';
import { MODULUS, seeded } from '../careless.ts';
import { percentile } from '../report.ts';
import { BotProcess } from './bot-process.ts';
import { freePort } from './free-port.ts';
import { storeHistory } from './history.ts';
import type { Table } from './player.ts';

const PLAYERS_A_SERVER = 10;
const PAGE_BYTES = 4096;

/** The running bot, with a history in its database and people in its servers. */
export interface Club extends Table {
  readonly bot: BotProcess;
  readonly discord: StandIn;
  readonly actors: readonly Actor[];
  /** Deals 1 to this are stored. */
  readonly deals: number;
  readonly databaseBytes: number;
  /** The median time to append a page and fsync it, beside the database. */
  readonly fsyncMs: number;
}

export interface ClubOptions {
  readonly players: number;
  readonly storedGames: number;
  readonly settings?: Record<string, string>;
  readonly routeLimits?: boolean;
  readonly playersAServer?: number;
  readonly names?: readonly string[];
  /** For `longestHold`. */
  readonly isProbed?: boolean;
  /** Adds to the database before the bot starts. */
  prepare?(path: string, actors: readonly Actor[]): unknown;
}

/** From 0 up to 1, so that every run makes the same choices. */
function seededRandom(): () => number {
  const pick = seeded(617);
  return () => pick(MODULUS) / MODULUS;
}

function timeFsync(path: string): number {
  const file = openSync(path, 'w');
  const times = Array.from({ length: 200 }, () => {
    const start = performance.now();
    writeSync(file, Buffer.alloc(PAGE_BYTES));
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return percentile(times, 0.5);
}

/** The database is a real file in the system's temporary folder. Set TMPDIR to measure another disk. */
export async function withClub<Value>(
  {
    players,
    storedGames,
    settings,
    routeLimits,
    playersAServer = PLAYERS_A_SERVER,
    names,
    isProbed,
    prepare,
  }: ClubOptions,
  work: (club: Club) => Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-bench-'));
  const discord = await startStandIn({
    lean: true,
    routeLimits,
    activities: settings?.DISCORD_CLIENT_SECRET !== undefined,
  });
  let bot: BotProcess | undefined;
  let db: Database | undefined;
  try {
    const servers = Array.from({ length: Math.ceil(players / playersAServer) }, (_, index) =>
      discord.addServer(`Club ${index}`),
    );
    const actors = Array.from({ length: players }, (_, index) =>
      discord.as(discord.addUser(names?.[index] ?? `Player ${index}`), servers[index % servers.length].general),
    );
    const path = join(folder, 'freecell.db');
    const playerIds = actors.map(({ user }) => user.id);
    const deals = storeHistory(path, storedGames, playerIds);
    await prepare?.(path, actors);
    bot = await BotProcess.start(discord, path, settings, isProbed);
    db = new Database(path, { readonly: true });
    return await work({
      ...{ bot, discord, actors, deals, db, ids: actionIds(secret(db, 'button-key')), random: seededRandom() },
      databaseBytes: statSync(path).size,
      fsyncMs: timeFsync(join(folder, 'probe')),
    });
  } finally {
    db?.close();
    await bot?.stop();
    await discord.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Turns the table on, at a free port. */
export async function tableSettings() {
  const port = String(await freePort());
  const url = `http://127.0.0.1:${port}/`;
  return { url, settings: { PUBLIC_URL: url, TABLE_PORT: port, TABLE_HOST: '127.0.0.1' } };
}
