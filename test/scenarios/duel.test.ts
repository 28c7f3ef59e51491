import { describe, expect, test } from 'vitest';
import { DAY } from '../support/club.ts';
import { duelLine, invite, winDuel } from '../support/duel.ts';
import { pressStep } from '../support/race.ts';
import { CLIENTS } from './clients.ts';

const SLOW = { tags: ['slow'] };
const countOf = (line: string) => line.split(' ').length;

describe.each(CLIENTS)('%s', (_, start) => {
  /** Bob has invited Ann, and has won in `extra` moves more than par. */
  async function accept(extra: number) {
    const { world, ann } = await start();
    await pressStep(world.bob, await invite(world.bob, world.ann), 'play');
    const his = duelLine(world, world.bob, extra);
    await winDuel(world, world.bob, extra);
    expect((await ann.duel('Bob')).says).toContain('Opponent: finished');
    return { world, ann, his };
  }

  test("the opponent's count and moves, hints and the review all wait for the end", SLOW, async () => {
    const { world, ann, his } = await accept(300);
    const hers = duelLine(world, world.ann).split(' ');
    await ann.play(hers[0]);
    expect((await ann.hint()).refused).toContain('Hints wait until the duel has ended');
    expect((await ann.review()).refused).toContain('The review waits until the duel has ended');
    expect(await ann.movesInOpponentsReplay()).toBeUndefined();
    await ann.history();
    await ann.unfinished();
    const count = new RegExp(`[ :*"]${countOf(his)}[ ,}*"]`);
    for (const secret of [count, his.slice(0, 20)]) expect(ann.everythingSent()).not.toMatch(secret);

    const { says } = await ann.play(hers.slice(1).join(' '));
    expect(says).toContain(`You won the duel · Opponent: ${countOf(his)} moves`);
    expect(await ann.movesInOpponentsReplay()).toBe(countOf(his));
    expect(ann.everythingSent()).toMatch(count);
    expect((await ann.review()).refused).toBeUndefined();
    await ann.restart();
    expect((await ann.hint({ agree: true })).refused).toBeUndefined();
  });

  test('a first win is final', SLOW, async () => {
    const { world, ann } = await start();
    const post = await invite(world.bob, world.ann);
    await ann.duel('Bob');
    const [long, short] = [duelLine(world, world.ann, 4), duelLine(world, world.ann)];
    await ann.play(long);
    await ann.restart();
    expect((await ann.play(short)).says).toContain(`Your result is final: ${countOf(long)} moves`);
    await pressStep(world.bob, post, 'play');
    await winDuel(world, world.bob, 2);
    expect((await ann.look()).says).toContain('You lost the duel');
  });

  test('a win after the deadline does not count', SLOW, async () => {
    const { world, ann, his } = await accept(2);
    await world.pass(DAY);
    expect((await ann.play(duelLine(world, world.ann))).says).toContain('You lost the duel');
    expect(await ann.movesInOpponentsReplay()).toBe(countOf(his));
  });

  test('giving up asks first, and loses to a win', SLOW, async () => {
    const { ann, his } = await accept(2);
    expect((await ann.giveUpDuel()).says).toContain('your first win is final');
    const { says } = await ann.giveUpDuel({ agree: true });
    expect(says).toContain(`You lost the duel · Opponent: ${countOf(his)} moves`);
  });
});
