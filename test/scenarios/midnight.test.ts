import { describe, expect, test } from 'vitest';
import { solutionFor } from '../support/board.ts';
import { HOUR, MINUTE } from '../support/club.ts';
import { CLIENTS } from './clients.ts';

const solution = (world) => solutionFor(world.db, world.ann);
/** The clock starts at noon on 4 March. */
const PAST_MIDNIGHT = 12 * HOUR + MINUTE;

describe.each(CLIENTS)('%s', (_, start) => {
  test('a win in time is never called late, though no standings have it', async () => {
    const { world, ann } = await start();
    await world.ann.run('/freecell-admin exclude', { player: world.ann.user }).final();
    await ann.daily();
    await ann.play(solution(world));
    await world.pass(PAST_MIDNIGHT);
    await ann.undo();
    expect((await ann.redo()).says).toContain('your result stands');
  });

  test("today's daily is today's in the late hour, and yesterday's can still be won", async () => {
    const { world, ann } = await start();
    await ann.daily();
    const [first, ...rest] = solution(world).split(' ');
    await ann.play(first);
    await world.pass(PAST_MIDNIGHT);
    expect(await ann.playToday()).toMatchObject({ moves: 0, says: expect.stringMatching(/5 Mar|Mar(ch)? 5/) });
    const [, yesterdays] = await ann.unfinished();
    expect(await ann.turnTo(yesterdays.split(':')[0])).toMatchObject({ moves: 1 });
    expect((await ann.play(rest.join(' '))).says).toContain('counts for the crown and streak only');
  });
});
