import { intro, isCancel, log, updateSettings } from '@clack/prompts';
import { wrapAnsi } from 'fast-wrap-ansi';

/** Of the library's line down the left side. */
const MARGIN = 3;
const CTRL_D = '\x04';

/** The host pressed Ctrl+C, Ctrl+D or Escape. */
export class Cancelled extends Error {}

export async function answerTo<Answer>(prompt: Promise<Answer | symbol>): Promise<Exclude<Answer, symbol>> {
  const answer = await prompt;
  if (isCancel(answer)) throw new Cancelled();
  return answer as Exclude<Answer, symbol>;
}

export const isInTerminal = () => Boolean(process.stdin.isTTY && process.stdout.isTTY);

export function begin(title: string): void {
  // Left alone, it ends the input and leaves the question open.
  updateSettings({ aliases: { [CTRL_D]: 'cancel' } });
  // A serial console or a container's terminal may have no size, and the library would put each letter on its own line.
  if (isInTerminal() && !process.stdout.columns) Object.assign(process.stdout, { columns: 80, rows: 24 });
  intro(title);
}

/** Breaks lines between words, so that an address stays whole. */
export function say(kind: 'step' | 'info' | 'success' | 'warn' | 'error', text: string): void {
  const output = kind === 'error' ? process.stderr : process.stdout;
  const width = (output.columns || Number.POSITIVE_INFINITY) - MARGIN;
  const lines = text.split('\n').map((line) => (line.length > width ? wrapAnsi(line, width) : line));
  log[kind](lines.join('\n'), { output });
}

/** The other steps go on. */
export function fail(text: string): void {
  say('error', text);
  process.exitCode = 1;
}
