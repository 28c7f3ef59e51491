import { describe, expect, test } from 'vitest';
import { numberedDeal } from '../../src/rules/deal.ts';
import { altAfter, deadEndLine } from '../support/board.ts';
import { CLIENTS } from './clients.ts';

const LOST = deadEndLine(1).split(' ');

describe.each(CLIENTS)('%s', (_, start) => {
  test("a review's buttons work while their moves are the game's, and no longer", async () => {
    const { ann } = await start();
    await ann.deal(1);
    await ann.play(LOST.join(' '));
    await ann.review();
    await ann.undo();
    const retried = await ann.retry();
    const before = LOST.slice(0, retried.moves);
    expect(before.length).toBeGreaterThan(0);
    expect(retried.position).toBe(altAfter(numberedDeal(1), before.join(' ')));

    await ann.hint();
    await ann.playHint();
    expect((await ann.retry()).position).toBe(retried.position);
    expect((await ann.retry()).position).toBe(retried.position);
    await ann.restart();
    expect((await ann.retry()).position).toBe(retried.position);

    await ann.restart();
    const other = LOST[0] === '3a' ? '2a' : '3a';
    await ann.play(other);
    expect((await ann.retry()).refused).toContain('out of date');
    expect((await ann.practice()).position).toBe(altAfter(numberedDeal(1), other));
    expect((await ann.asPuzzle()).position).toBe(retried.position);
  });
});
