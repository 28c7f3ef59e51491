import { setTimeout as sleep } from 'node:timers/promises';
import { addDays } from '../../src/dates/day.ts';
import type { Actor } from '../../src/playground/stand-in.ts';
import type { Club } from './club.ts';
import { winEveryDeal } from './history.ts';

const PATIENCE_MS = 120_000;
const POLL_MS = 100;
/** Just within a player's rate limit, for two commands. */
const ROUND_MS = 450;

/** A player who asks for one costly thing again and again. */
interface Hog {
  readonly name: string;
  prepare?(actor: Actor, club: Club): Promise<unknown> | undefined;
  ask(actor: Actor, round: number): Promise<unknown>;
}

/** A refusal costs nothing, so every answer is checked. */
async function expectAnswer(actor: Actor, command: string, answer: RegExp, options = {}): Promise<void> {
  const message = await actor.run(`/freecell ${command}`, options).final(PATIENCE_MS);
  const inProgress = () => actor.current(message).text.startsWith('Reviewing');
  for (let waited = 0; inProgress() && waited < PATIENCE_MS; waited += POLL_MS) await sleep(POLL_MS);
  const { text } = actor.current(message);
  if (!answer.test(text)) throw new Error(`${command} was answered with: ${text}`);
}

/** Two cards from cell to cell on deal 1, in `rounds` of four moves. */
async function playLong(actor: Actor, rounds: number): Promise<void> {
  await expectAnswer(actor, 'new deal:1', /Moves 0/);
  await expectAnswer(actor, 'move', /Moves 2/, { moves: '1a 8b' });
  for (let left = rounds; left > 0; left -= 100) {
    await expectAnswer(actor, 'move', /Moves/, { moves: 'ac bd ca db '.repeat(Math.min(100, left)) });
  }
}

/** With a move less each time, so that no answer can be used again. */
async function study(actor: Actor, command: string, answer: RegExp): Promise<void> {
  await expectAnswer(actor, 'undo', /Moves/);
  await expectAnswer(actor, command, answer);
}

const LABELS = `1a${' ab ba'.repeat(249)}${' · 6♠ to cell a'.repeat(300)}`;

export const HOGS: readonly Hog[] = [
  ...[49, 48, 47].map(
    (rounds): Hog => ({
      name: `replays of ${2 + 4 * rounds} moves`,
      prepare: (actor) => playLong(actor, rounds),
      ask: (actor) => study(actor, 'replay', /Replay/),
    }),
  ),
  {
    name: 'reviews of 1,998 moves',
    prepare: (actor) => playLong(actor, 499),
    ask: (actor) => study(actor, 'review', /Review ·/),
  },
  {
    name: 'past dailies',
    ask: (actor, round) => expectAnswer(actor, `daily date:${addDays('2020-01-01', round)}`, /Past daily/),
  },
  { name: 'winnable deals with no cells', ask: (actor) => expectAnswer(actor, 'new cells:0', /Moves 0/) },
  {
    name: '499 moves, and their label 300 times',
    prepare: (actor) => expectAnswer(actor, 'new deal:1', /Moves 0/),
    async ask(actor) {
      await expectAnswer(actor, 'move', /Moves 499/, { moves: LABELS });
      await expectAnswer(actor, 'restart', /Moves 0/);
    },
  },
  {
    name: 'suggestions for `1. ` 2,000 times',
    prepare: (actor) => expectAnswer(actor, 'new deal:1', /Moves 0/),
    ask: async (actor) => actor.autocomplete(`/freecell move moves:${'1. '.repeat(2000)}`),
  },
  {
    name: 'the statistics of 10,000 games, twice',
    prepare: ({ user }, { db }) => winEveryDeal(db.name, user.id),
    ask: (actor) => Promise.all([1, 2].map(() => expectAnswer(actor, 'stats', /Games 10000/))),
  },
];

/** Returns what sets them all going until a signal, and gives each one's waits in milliseconds. */
export async function seatHogs(
  club: Club,
  actors: readonly Actor[],
): Promise<(stop: AbortSignal) => Promise<number[][]>> {
  for (const [index, hog] of HOGS.entries()) await hog.prepare?.(actors[index], club);
  async function keepAsking(hog: Hog, actor: Actor, stop: AbortSignal): Promise<number[]> {
    const waits: number[] = [];
    while (!stop.aborted) {
      const [started, rest] = [performance.now(), sleep(ROUND_MS)];
      await hog.ask(actor, waits.length);
      waits.push(performance.now() - started);
      await rest;
    }
    return waits;
  }
  return (stop) => Promise.all(HOGS.map((hog, index) => keepAsking(hog, actors[index], stop)));
}
