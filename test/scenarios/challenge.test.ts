import { describe, expect, test } from 'vitest';
import { numberedDeal } from '../../src/rules/deal.ts';
import { solutionFor } from '../support/board.ts';
import { padded } from '../support/club.ts';
import { commands } from '../support/screens.ts';
import { CLIENTS } from './clients.ts';

const comparison = (text: string) =>
  /(Fewer|The same number of|More) moves (than|as) .*?\.( .*?(not|assisted)\.)?/.exec(text)?.[0];

/** Ann plays in the client under test, and others share deal 1. */
async function startChallenges(start) {
  const { world, ann } = await start();
  await ann.deal(1);
  const solution = solutionFor(world.db, world.ann);
  const line = (extra: number) => padded(numberedDeal(1), solution, extra);
  return {
    ...{ world, ann, line },
    moves: (extra: number) => solution.split(' ').length + extra,
    async share(player, extra: number, ...first: string[]) {
      return player.press(await commands(player, 'new deal:1', ...first, `move moves:${line(extra)}`), 'Share').final();
    },
    async takeUp(post, player = world.ann) {
      await player.press(post, 'Play this deal').final();
      await ann.practice();
    },
    async win(extra: number) {
      await ann.restart();
      return comparison((await ann.play(line(extra))).says);
    },
    shown: async () => comparison((await ann.practice()).says),
  };
}

describe.each(CLIENTS)('%s', (_, start) => {
  test("a challenge's win is compared with the sharer's, whatever the player had won before", async () => {
    const { world, share, takeUp, win, moves } = await startChallenges(start);
    const post = await share(world.bob, 2);
    expect(await win(0)).toBeUndefined();
    await takeUp(post);
    expect(await win(3)).toBe(`More moves than Bob: ${moves(3)} against ${moves(2)}.`);
    expect(await win(2)).toBe(`The same number of moves as Bob: ${moves(2)} against ${moves(2)}.`);
    expect(await win(1)).toBe(`Fewer moves than Bob: ${moves(1)} against ${moves(2)}.`);
  });

  test('the post last pressed decides, help is told, and nobody hidden is named', { tags: 'slow' }, async () => {
    const { world, ann, share, takeUp, win, shown, moves } = await startChallenges(start);
    const { bob, cat, discord } = world;
    const far = discord.addServer('Far').general;
    const [bobs, cats] = [await share(bob, 1), await share(discord.as(cat.user, far), 4, 'hint')];
    await takeUp(cats, discord.as(world.ann.user, far));
    expect(await win(2)).toBe(
      `Fewer moves than Cat: ${moves(2)} against ${moves(4)}. Their win was assisted, and yours was not.`,
    );
    await takeUp(bobs);
    await ann.hint({ agree: true });
    expect(await win(0)).toMatch(/^Fewer moves than Bob.* Your win was assisted, and theirs was not\.$/);

    for (const hidden of [true, false]) {
      await world.ann.run('/freecell-admin exclude', { player: bob.user, hidden }).final();
      expect((await shown()) === undefined).toBe(hidden);
    }
    await takeUp(await share(world.ann, 0));
    expect(await win(0)).toBeUndefined();

    await takeUp(cats, discord.as(world.ann.user, far));
    expect(await win(0)).toContain('Both wins were assisted.');
    await cat.press(await commands(cat, 'forget-me'), 'Delete everything').final();
    expect([await shown(), world.db.prepare('SELECT * FROM dares').all()]).toEqual([undefined, []]);
  });
});

test("the sharer's name is plain text, and is left off a public board", async () => {
  const { world, share, takeUp, line } = await startChallenges(CLIENTS[0][1]);
  const { ann, discord, server } = world;
  await takeUp(await share(discord.as(discord.addUser('**Dee**'), server.general), 1));
  const won = await commands(ann, `move moves:${line(0)}`);
  expect(won.content).toContain('Fewer moves than \\*\\*Dee\\*\\*: ');
  const open = await commands(ann, 'new deal:1 public:true', `move moves:${line(0)}`);
  expect([open.ephemeral, comparison(open.text)]).toEqual([false, expect.stringContaining('than the sharer: ')]);
});
