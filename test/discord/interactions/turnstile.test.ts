import { expect, test } from 'vitest';
import { turnstile } from '../../../src/discord/interactions/turnstile.ts';

/** One letter a caller, with a bar where the event loop took a turn. */
async function passing(takeTurn: ReturnType<typeof turnstile>, players: string): Promise<string> {
  const turns: string[][] = [];
  let current: string[] | null = null;
  const pass = async (player: string) => {
    await takeTurn(player);
    if (!current) {
      current = [];
      turns.push(current);
      process.nextTick(() => {
        current = null;
      });
    }
    current.push(player);
  };
  await Promise.all([...players].map(pass));
  return turns.map((turn) => turn.join('')).join('|');
}

test.for(['abc', 'ab|ac|c', 'a|a|a', 'abcdefgh|ij'])('callers pass in order, as %s', async (turns) => {
  const takeTurn = turnstile();
  for (const _ of ['first burst', 'second burst'])
    expect(await passing(takeTurn, turns.replaceAll('|', ''))).toBe(turns);
});
