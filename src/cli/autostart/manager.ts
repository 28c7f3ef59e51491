import { execFile } from 'node:child_process';
import { Advice } from '../../bot/advice.ts';

/** Between the bot's end and its next start. The bot spaces its own logins further. */
export const PAUSE_SECONDS = 30;
const ANSWER_WITHIN_MS = 120_000;

/** What a service manager knows a bot by, and the file that describes it. */
export interface Entry {
  readonly name: string;
  readonly file: string;
}

/** One system's way to keep a program running. */
export interface Manager {
  /** Where the entries' files lie. */
  readonly directory: string;
  readonly extension: string;
  /** Throws `Advice` if the manager cannot be reached from here. */
  requireReachable?(): Promise<void>;
  /** Whether the manager has something of this name, wherever its file may lie. */
  knows(name: string): Promise<boolean>;
  /** False once the host has turned the entry off with the system's own tools. */
  isEnabled(name: string): Promise<boolean>;
  /** The entry's file, with `comment` in it. Throws `Advice` if the bot could not run from this folder. */
  describe(name: string, folder: string, comment: string): Buffer;
  /** Has the file read, and starts or restarts the bot. Resolves to lines for the host. */
  start(entry: Entry): Promise<string[]>;
  /** Stops the bot and drops the entry, but for its file. */
  remove(name: string): Promise<void>;
}

interface Answer {
  readonly ok: boolean;
  readonly output: string;
}

/** Runs one of the system's programs. One that is missing fails like any other. */
export function call(program: string, ...args: string[]): Promise<Answer> {
  return new Promise((resolve) => {
    execFile(program, args, { timeout: ANSWER_WITHIN_MS, windowsHide: true }, (error, stdout, stderr) => {
      const unsaid = error?.code === 'ENOENT' ? `${program} is not installed.` : '';
      resolve({ ok: !error, output: `${stdout}${stderr}`.trim() || unsaid });
    }).stdin?.end();
  });
}

export async function mustCall(program: string, ...args: string[]): Promise<void> {
  const { ok, output } = await call(program, ...args);
  if (!ok) throw new Advice(`\`${program} ${args.join(' ')}\` failed. ${output}`.trim());
}

export function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
