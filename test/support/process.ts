import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { SETTING_NAMES } from '../../src/bot/settings.ts';
import { type StandIn, type StandInOptions, startStandIn } from '../../src/playground/stand-in.ts';
import { waitFor } from '../../src/playground/wait.ts';
import { tempFolder } from './folder.ts';

export const MAIN = createRequire(import.meta.url).resolve('#dist/src/cli/main.js');
export const READY = /FreeCell is running/;

export interface CliOptions {
  env?: Record<string, string | undefined>;
  /** A new empty folder by default, so that no .env is read. */
  cwd?: string;
  /** What runs the command line, such as `['prlimit', '--fsize=1000', process.execPath, MAIN]`. */
  command?: string[];
}

export interface Ending {
  code: number | null;
  signal: NodeJS.Signals | null;
  output: string;
}

/** The built `freecell-bot` as a process. It is killed when the running test ends. */
export class Cli {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ending>;
  /** Standard output and standard error, as they came. */
  output = '';

  constructor(args: string[], { env, cwd = tempFolder(), command = [process.execPath, MAIN] }: CliOptions = {}) {
    const unset = Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]));
    // Nothing listens there, so a test that forgets its stand-in still cannot reach Discord.
    const nowhere = { DISCORD_API_URL: 'http://127.0.0.1:0/api' };
    const [program, ...first] = command;
    this.child = spawn(program, [...first, ...args], { cwd, env: { ...process.env, ...unset, ...nowhere, ...env } });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        this.output += text;
      });
    }
    this.ended = once(this.child, 'close').then(([code, signal]) => ({ code, signal, output: this.output }));
    onTestFinished(async () => void (await this.kill()));
  }

  get running(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** The structured log so far. */
  get log(): Record<string, unknown>[] {
    return (this.output.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));
  }

  /** Waits for output that matches, and fails with all of it if the process ends first. */
  async printed(pattern: RegExp, timeoutMs = 40_000): Promise<RegExpExecArray> {
    const check = async () => {
      if (this.running) return pattern.exec(this.output);
      return pattern.exec((await this.ended).output) ?? Promise.reject(new Error(`It ended without ${pattern}.`));
    };
    return waitFor(String(pattern), check, timeoutMs).catch((error) => {
      throw new Error(`${error.message} It printed:\n${this.output}`);
    });
  }

  kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<Ending> {
    this.child.kill(signal);
    return this.ended;
  }
}

export const runCli = (args: string[], options?: CliOptions) => new Cli(args, options).ended;

/** One host's folder and settings, pointed at a stand-in. Its database outlives each run of the bot. */
export class Installation {
  readonly folder = tempFolder();
  readonly databasePath = join(this.folder, 'data', 'freecell.db');
  readonly discord: StandIn;
  readonly env: Record<string, string | undefined>;
  /** The latest run of `start`. */
  bot: Cli;

  constructor(discord: StandIn, env: CliOptions['env'] = {}) {
    this.discord = discord;
    const { token, apiUrl } = discord;
    this.env = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_PATH: this.databasePath, ...env };
  }

  spawn(args: string[], options: CliOptions = {}): Cli {
    return new Cli(args, { cwd: this.folder, ...options, env: { ...this.env, ...options.env } });
  }

  run(...args: string[]): Promise<Ending> {
    return this.spawn(args).ended;
  }

  /** Resolves when the bot answers interactions. */
  async start(options?: CliOptions): Promise<Cli> {
    this.bot = this.spawn(['start'], options);
    await this.bot.printed(READY);
    await this.discord.ready();
    return this.bot;
  }

  async restart(signal?: NodeJS.Signals): Promise<Cli> {
    await this.bot.kill(signal);
    return this.start();
  }
}

/** A stand-in with one server, a player who manages it, and a bot that is not started yet. */
export async function install(env?: CliOptions['env'], options?: StandInOptions) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  const server = discord.addServer('Card club');
  const user = discord.addUser('Ann');
  server.grant(user, 'ManageGuild');
  return { discord, server, ann: discord.as(user, server.general), host: new Installation(discord, env) };
}
