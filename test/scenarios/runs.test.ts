import { describe, expect, test } from 'vitest';
import { importText, solutionFor } from '../support/board.ts';
import { said } from '../support/club.ts';
import { commands } from '../support/screens.ts';
import { CLIENTS } from './clients.ts';

const SLOW = { tags: 'slow' };

describe.each(CLIENTS)('%s', (_, start) => {
  /** Ann has won two of the bot's deals, and has been dealt a third. */
  async function startRun() {
    const { world, ann } = await start();
    const win = () => ann.play(solutionFor(world.db, world.ann));
    const run = async () =>
      /Wins in a row (\d+) · Most in a row (\d+)/.exec(await said(world.ann.run('/freecell stats')));
    await ann.anyDeal();
    await win();
    await ann.next();
    expect((await win()).says).toContain('Wins in a row 2');
    const third = await ann.next();
    return { world, ann, win, third, run: async () => (await run()).slice(1).map(Number) };
  }

  test('dealing again asks first, and ends the run though no move was made', async () => {
    const { ann, win, third, run } = await startRun();
    expect((await ann.anyDeal()).refused).toContain('ends your run of 2 wins');
    expect(await run()).toEqual([2, 2]);
    expect((await ann.giveUpRun()).position).not.toBe(third.position);
    expect(await run()).toEqual([0, 2]);
    await win();
    expect(await run()).toEqual([1, 2]);
  });

  test('the deal waits through other games, which neither add to the run nor end it', SLOW, async () => {
    const { ann, win, third, run } = await startRun();
    for (const open of [() => ann.deal(1), ann.daily]) {
      await open();
      await win();
    }
    await ann.deal(617);
    await ann.hint();
    expect(await run()).toEqual([2, 2]);
    expect((await ann.anyDeal()).refused).toContain('is not won yet');
    expect((await ann.keepRun()).position).toBe(third.position);
    await win();
    await ann.undo();
    await ann.redo();
    expect(await run()).toEqual([3, 3]);
  });

  test('a hint and a review ask first, the coach waits, and help ends the run', SLOW, async () => {
    const { ann, win, run } = await startRun();
    await ann.setCoach(true);
    await ann.play('1a');
    expect(await ann.hint()).toEqual({ asked: true });
    expect((await ann.review()).refused).toContain('ends your run of 2 wins');
    expect(await run()).toEqual([2, 2]);
    expect(await ann.giveUpRun()).not.toHaveProperty('refused');
    await ann.restart();
    expect((await win()).says).not.toContain('in a row');
    expect(await run()).toEqual([0, 2]);
    expect(await ann.next()).not.toHaveProperty('refused');
  });

  test(
    'other forms of the deal are no way round, and a win by its number leads on to one that counts',
    SLOW,
    async () => {
      const { world, ann, win, third, run } = await startRun();
      const number = Number(/Deal (\d+)/.exec(third.says)[1]);
      await ann.play('1a');
      const exported = await said(world.ann.run('/freecell export'));
      expect((await importText(world.ann, exported)).text).toContain('cannot be imported until you have won it');
      await commands(world.ann, `new deal:${number} cells:3`);
      expect((await commands(world.ann, 'hint')).text).toContain('A hint ends your run of 2 wins');
      for (const open of [() => ann.deal(number), ann.next]) {
        await open();
        await win();
      }
      expect(await run()).toEqual([4, 4]);
    },
  );

  test('agreeing to what then cannot be done costs no run', SLOW, async () => {
    const { ann, run } = await startRun();
    await ann.play('1a');
    await ann.review();
    await ann.play('2b');
    expect(JSON.stringify(await ann.giveUpRun())).toContain('out of date');
    expect(await run()).toEqual([2, 2]);
  });

  test('a hint that is agreed to ends the run at once', SLOW, async () => {
    const { ann, run } = await startRun();
    await ann.hint({ agree: true });
    expect(await run()).toEqual([0, 2]);
    expect(await ann.anyDeal()).not.toHaveProperty('refused');
  });

  test('a server ranks the longest runs, without those who are hidden or forgotten', SLOW, async () => {
    const { world } = await startRun();
    const { ann, bob, cat } = world;
    await commands(bob, 'new');
    await commands(bob, `move moves:${solutionFor(world.db, bob)}`, 'new', 'new');
    await commands(cat, 'new');
    const rows = (text: string) =>
      [...text.matchAll(/(Ann|Bob|Cat) · (\d) in a row · now (\d)/g)].map((row) => row.slice(1).join(' '));
    const ranked = async () => rows(await said(cat.run('/freecell leaderboard period:streaks')));
    expect(await ranked()).toEqual(['Ann 2 2', 'Bob 1 0']);
    const post = await commands(cat, 'leaderboard period:streaks public:true');
    await ann.run('/freecell-admin exclude', { player: bob.user }).final();
    expect(await ranked()).toEqual(['Ann 2 2']);
    await ann.press(await commands(ann, 'forget-me'), 'Delete everything').final();
    await world.pass(60_000);
    await expect.poll(() => rows(cat.current(post).text)).toEqual([]);
  });
});
