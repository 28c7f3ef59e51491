import { isCancel } from '@clack/prompts';

/** The host pressed Ctrl+C or Escape. */
export class Cancelled extends Error {}

export async function answerTo<Answer>(prompt: Promise<Answer | symbol>): Promise<Exclude<Answer, symbol>> {
  const answer = await prompt;
  if (isCancel(answer)) throw new Cancelled();
  return answer as Exclude<Answer, symbol>;
}

export const isInTerminal = () => Boolean(process.stdin.isTTY && process.stdout.isTTY);
