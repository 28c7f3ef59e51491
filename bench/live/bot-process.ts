import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SETTING_NAMES } from '../../src/bot/settings.ts';
import type { StandIn } from '../../src/playground/stand-in.ts';
import { freePort } from './free-port.ts';
import { fromProc } from './proc.ts';

export const MAIN = createRequire(import.meta.url).resolve('#dist/src/cli/main.js');
const PROBE = new URL('hold-probe.js', import.meta.url).href;
const START_WITHIN_MS = 120_000;
const TICKS_A_SECOND = 100;

/** What the bot has used so far, and holds now. Times are in seconds, sizes in bytes. */
export interface Reading {
  readonly at: number;
  readonly cpu: number;
  /** NaN where the system does not tell. */
  readonly mainThreadCpu: number;
  /** Time that a virtual machine's cores were ready to run and its host ran something else. NaN as above. */
  readonly stolen: number;
  readonly rss: number;
  readonly peakRss: number;
  readonly heap: number;
  readonly hintBacklog: number;
  readonly otherBacklog: number;
  readonly backedUp: boolean;
  /** Requests of both clients that were neither refused nor failed. */
  readonly served: number;
}

/** So that the daily does not close during a run. */
function zoneAtNoon(): string {
  const hoursBehind = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
}

export function hostEnvironment(discord: StandIn, databasePath: string, settings: object = {}): NodeJS.ProcessEnv {
  return {
    ...process.env,
    ...Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined])),
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: databasePath,
    DAILY_SEED: 'a seed for benchmarks',
    DAILY_TIMEZONE: zoneAtNoon(),
    LOG_LEVEL: 'error',
    ...settings,
  };
}

/** The built bot, as a host runs it. */
export class BotProcess {
  readonly #child: ChildProcess;
  readonly #ended: Promise<unknown[]>;
  readonly #port: number;

  private constructor(discord: StandIn, databasePath: string, port: number, settings: object, isProbed: boolean) {
    const env = hostEnvironment(discord, databasePath, { HEALTH_PORT: String(port), ...settings });
    // Its own options too, so that `node --cpu-prof` profiles the bot.
    const args = [...process.execArgv, ...(isProbed ? ['--import', PROBE] : []), MAIN, 'start'];
    this.#child = spawn(process.execPath, args, {
      env,
      cwd: dirname(databasePath),
      stdio: ['ignore', 'pipe', 'inherit', isProbed ? 'ipc' : 'ignore'],
    });
    this.#child.stdout?.on('data', (text: Buffer) => text.includes('"level"') && process.stderr.write(text));
    this.#ended = once(this.#child, 'exit');
    this.#port = port;
  }

  /** Resolves once the bot has done all that it does in advance: the dailies, the pool of deals and a backup. */
  static async start(
    discord: StandIn,
    databasePath: string,
    settings: Record<string, string> = {},
    isProbed = false,
  ): Promise<BotProcess> {
    const bot = new BotProcess(discord, databasePath, await freePort(), settings, isProbed);
    try {
      const exited = bot.#ended.then(([code]) => Promise.reject(new Error(`The bot exited with ${code}`)));
      await Promise.race([discord.ready(START_WITHIN_MS), exited]);
      await discord.waitFor('the bot to fall idle', () => bot.#staysIdle(), START_WITHIN_MS);
      return bot;
    } catch (error) {
      await bot.stop();
      throw error;
    }
  }

  async read(): Promise<Reading> {
    const text = await (await fetch(`http://127.0.0.1:${this.#port}/metrics`)).text();
    const lines = text.split('\n');
    const metric = (name: string) => Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
    const rss = metric('process_resident_memory_bytes');
    return {
      at: performance.now() / 1000,
      cpu: metric('process_cpu_seconds_total'),
      mainThreadCpu: fromProc(`${this.#child.pid}/schedstat`, /^(\d+)/) / 1e9,
      stolen: fromProc('stat', /^cpu +(?:\d+ ){7}(\d+)/) / TICKS_A_SECOND,
      rss,
      peakRss: fromProc(`${this.#child.pid}/status`, /VmHWM:\s*(\d+)/) * 1024 || rss,
      heap: metric('nodejs_heap_size_used_bytes'),
      hintBacklog: metric('freecell_worker_backlog{queue="hint"}'),
      otherBacklog: metric('freecell_worker_backlog{queue="other"}'),
      backedUp: metric('freecell_last_backup_timestamp_seconds') > 0,
      served: [...text.matchAll(/^freecell_interactions_total.*outcome="ok".* (\d+)$/gm)].reduce(
        (sum, [, count]) => sum + Number(count),
        0,
      ),
    };
  }

  /** In milliseconds, since it was last asked. Only for a bot that is probed. */
  async longestHold(): Promise<number> {
    this.#child.send('?');
    return (await once(this.#child, 'message'))[0];
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGTERM');
    await this.#ended;
  }

  /** For longer than the bot rests between jobs. */
  async #staysIdle(): Promise<boolean> {
    for (let look = 0; look < 8; look++) {
      await sleep(300);
      const { otherBacklog, backedUp } = await this.read();
      if (otherBacklog > 0 || !backedUp) return false;
    }
    return true;
  }
}
