import { expect, onTestFinished } from 'vitest';
import type { Db } from '../../src/db/database.ts';
import { Database } from '../../src/db/sqlite.ts';
import type { Actor, StandIn, StandInOptions } from '../../src/playground/stand-in.ts';
import { startWorld, type WorldOptions } from './bot.ts';
import { type CliOptions, install } from './process.ts';

// Every fault test runs at the most talkative log level, and ends by searching the log for secrets.

const SEED = 'a seed that no log may hold';

function expectNoSecrets(log: string, discord: StandIn, others: string[]): void {
  const interactionTokens = discord.requests.flatMap(({ params }) => params.token ?? []);
  const secrets = new Set([discord.token, ...interactionTokens, ...others]);
  expect([...secrets].filter((secret) => log.includes(secret))).toEqual([]);
}

const storedSecrets = (db: Db) => db.prepare('SELECT value FROM secrets').pluck().all() as string[];

/** The bot in this process, and Ann at the start of deal 617. */
export async function watchedWorld(options: WorldOptions = {}) {
  const world = await startWorld({ ...options, env: { LOG_LEVEL: 'trace', DAILY_SEED: SEED, ...options.env } });
  onTestFinished(() =>
    expectNoSecrets(JSON.stringify(world.logged), world.discord, [SEED, ...storedSecrets(world.db)]),
  );
  return Object.assign(world, {
    board: await deal(world.ann),
    /** The one game's moves on the board, and how often its position has changed. */
    stored: () => world.db.prepare('SELECT cursor, revision FROM games').get(),
    errors: () => world.logged.filter(({ level }) => level === 'error').map(({ msg }) => msg),
  });
}

/** The bot as a process, not yet started. It makes up a seed of its own, as it does for most hosts. */
export async function watchedInstallation(env?: CliOptions['env'], options?: StandInOptions) {
  const installed = await install({ LOG_LEVEL: 'trace', ...env }, options);
  const { discord, host, server } = installed;
  return {
    ...installed,
    addPlayers: (count: number) =>
      Array.from({ length: count }, (_, index) => discord.as(discord.addUser(`Player ${index}`), server.general)),
    /** Call it after each run of the bot. */
    expectCleanRun(secrets = reading(host.env.DATABASE_PATH, storedSecrets)) {
      expect(secrets).toHaveLength(2);
      expectNoSecrets(host.bot.output, discord, secrets);
      expect(host.bot.output).not.toMatch(/Unhandled rejection|"level":"fatal"/);
      expect(discord.violations).toEqual([]);
    },
    storedSecrets: () => reading(host.env.DATABASE_PATH, storedSecrets),
  };
}

export function reading<Value>(path: string, read: (db: Db) => Value): Value {
  const db = new Database(path, { readonly: true });
  try {
    return read(db);
  } finally {
    db.close();
  }
}

export const deal = (player: Actor) => player.run('/freecell new deal:617').final();

/** Every row of every table. */
export function everythingIn(db: Db): unknown {
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  return tables.map((name) => db.prepare(`SELECT * FROM ${name}`).all());
}
