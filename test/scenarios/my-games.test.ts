import { describe, expect, test } from 'vitest';
import { solutionFor } from '../support/board.ts';
import { CLIENTS } from './clients.ts';

const solution = (world) => solutionFor(world.db, world.ann);
const stats = async (world) => (await world.ann.run('/freecell stats').final()).text;

describe.each(CLIENTS)('%s', (_, start) => {
  async function begin(ann, number: number, line = '1a') {
    await ann.deal(number);
    await ann.play(line);
  }

  test('a game that is set aside is no loss while it can be resumed', async () => {
    const { world, ann } = await start();
    await begin(ann, 617);
    await begin(ann, 617);
    await ann.deal(1);
    await ann.play(solution(world));
    expect(await stats(world)).toMatch(/Games 1 · Wins 1 · Win rate 100%.*1 game in progress/s);
  });

  test('a win stays finished when it is restarted', async () => {
    const { world, ann } = await start();
    await begin(ann, 617);
    for (const open of [ann.daily, () => ann.deal(1)]) {
      await open();
      await ann.play(solution(world));
      await ann.restart();
      await ann.play('1a');
    }
    expect(await ann.unfinished()).toEqual(['Deal 617: 1']);
    await ann.deal(2);
    expect(await ann.unfinished()).toEqual(['Deal 2: 0', 'Deal 617: 1']);
  });

  test('a deal is listed once, as its latest try that has moves', async () => {
    const { world, ann } = await start();
    await begin(ann, 617, '1a 2b');
    expect(await ann.deal(617)).toMatchObject({ moves: 0 });
    expect(await ann.unfinished()).toEqual(['Deal 617: 2']);
    await ann.play('1a');
    expect(await ann.unfinished()).toEqual(['Deal 617: 1']);
    await ann.deal(1);
    expect(await ann.unfinished()).toEqual(['Deal 1: 0', 'Deal 617: 1']);
    await ann.deal(617);
    await ann.play(solution(world));
    expect(await ann.unfinished()).toEqual([]);
    await ann.deal(1);
    expect(await ann.unfinished()).toEqual(['Deal 1: 0']);
  });
});
