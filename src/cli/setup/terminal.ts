import { isCancel, log } from '@clack/prompts';
import { wrapAnsi } from 'fast-wrap-ansi';

/** Of the library's line down the left side. */
const MARGIN = 3;

/** The host pressed Ctrl+C or Escape. */
export class Cancelled extends Error {}

export async function answerTo<Answer>(prompt: Promise<Answer | symbol>): Promise<Exclude<Answer, symbol>> {
  const answer = await prompt;
  if (isCancel(answer)) throw new Cancelled();
  return answer as Exclude<Answer, symbol>;
}

export const isInTerminal = () => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** Breaks lines between words, so that an address stays whole. */
export function say(kind: 'step' | 'info' | 'success' | 'warn' | 'error', text: string): void {
  const output = kind === 'error' ? process.stderr : process.stdout;
  const width = (output.columns || Number.POSITIVE_INFINITY) - MARGIN;
  const lines = text.split('\n').map((line) => (line.length > width ? wrapAnsi(line, width) : line));
  log[kind](lines.join('\n'), { output });
}
