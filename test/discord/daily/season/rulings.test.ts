import { expect, test } from 'vitest';
import { actionIds } from '../../../../src/discord/interactions/actions.ts';
import { secret } from '../../../../src/play/core/secrets.ts';
import { beginRequest } from '../../../../src/play/index.ts';
import { DAY, MINUTE, said } from '../../../support/club.ts';
import { startContest } from '../../../support/contest.ts';
import { everythingIn } from '../../../support/faults.ts';

/** Ann manages the server, and Cat only moderates it. */
async function startWithModerator() {
  const club = await startContest();
  club.server.openCommands.add('freecell-admin');
  club.server.grant(club.cat.user, 'ModerateMembers');
  return club;
}

test('a list still on screen reverses no ruling, and shows who made it', async () => {
  const club = await startWithModerator();
  const { ann, bob, cat } = club;
  await club.win(bob);
  const list = await club.admin('fair-play');
  const struck = await cat.press(await club.admin('fair-play', {}, cat), 'Strike 1').final();
  const answer = await ann.press(list, 'Clear 1').final();
  expect(answer.text).toMatch(/Nothing was done.*Struck.* by Cat/s);
  expect(await club.standings(ann)).toEqual([]);

  await ann.press(answer, 'Undo 1').final();
  expect((await club.admin('fair-play')).text).toContain('Ruling undone · by Ann');
  await club.strike(bob);
  expect(await said(cat.press(struck, 'Undo'))).toMatch(/Nothing was done.*Struck.* by Ann/s);

  await club.forget(ann);
  expect((await club.admin('fair-play', {}, cat)).text).toMatch(/Struck.* by a moderator who has deleted/);
  expect(JSON.stringify(everythingIn(club.db))).not.toContain(ann.user.id);
});

test.each(['Clear 1', 'Strike 1', 'Undo'])('%s does not apply to a newer win', async (label) => {
  const club = await startContest();
  const { ann, bob } = club;
  const won = await club.win(bob, 2);
  const shown = label === 'Undo' ? await club.strike(bob) : await club.admin('fair-play');
  await bob.press(won, 'Try shorter').final();
  await club.finish(bob);
  const before = (await club.admin('fair-play')).text;
  expect(await said(ann.press(shown, label))).toMatch(new RegExp(`Nothing was done.* ${club.par()} moves`, 's'));
  expect((await club.admin('fair-play')).text).toBe(before);
});

test('a button of 1.1.0, which does not say what was shown, shows the result to rule on', async () => {
  const club = await startContest();
  const { ann, bob } = club;
  await club.win(bob);
  const list = await club.admin('fair-play');
  const action = { do: 'rule', of: bob.user.id, day: club.daily().day, as: 'struck' };
  const answer = await ann.pressId(list, actionIds(secret(club.db, 'button-key')).format(action, 0)).final();
  expect([answer.rows, await club.standings(ann)]).toEqual([[['Strike 1', 'Clear 1 as fair']], [expect.any(String)]]);
  await ann.press(answer, 'Strike 1').final();
  expect(await club.standings(ann)).toEqual([]);
});

test('only a manager rules on their own result, or hides and restores themselves', async () => {
  const club = await startWithModerator();
  const { ann, cat, server, play } = club;
  await club.win(cat);
  const own = await club.admin('fair-play', {}, cat);
  expect(own.buttons.map(({ disabled }) => disabled)).toEqual([true, true]);
  const actor = { playerId: cat.user.id, guildId: server.id, venueId: server.id };
  const result = { guildId: server.id, day: club.daily().day, playerId: cat.user.id };
  await expect(beginRequest(play, actor).perform({ do: 'rule', result, ruling: 'cleared' })).rejects.toMatchObject({
    code: 'refusal.ownCase',
  });
  await club.admin('exclude', { player: cat.user });
  expect((await club.admin('exclude', { player: cat.user }, cat)).text).toContain('another moderator must decide');

  await club.win(ann);
  expect(await club.standings(ann)).toEqual([expect.stringContaining('Ann')]);
  await club.strike(ann);
  expect(await club.standings(ann)).toEqual([]);
  expect((await club.admin('exclude', { player: ann.user })).text).toContain('now hidden');
});

test('a share follows the ruling on its day, and is emptied when its player is forgotten', async () => {
  const club = await startContest();
  const { ann, bob } = club;
  const first = await bob.press(await club.win(bob), 'Share').final();
  await club.pass(DAY);
  const second = await bob.press(await club.win(bob), 'Share').final();
  const texts = () => [first, second].map((share) => bob.current(share).text);
  const before = texts();

  const struck = await club.strike(bob, 'yesterday');
  await club.pass(MINUTE);
  expect(texts()).toEqual([expect.stringContaining('has struck this result'), before[1]]);
  expect(texts()[0]).not.toMatch(/Bob|won/);
  await ann.press(struck, 'Undo').final();
  await club.pass(MINUTE);
  expect(texts()).toEqual(before);

  await club.forget(bob);
  expect(JSON.stringify(everythingIn(club.db))).not.toMatch(new RegExp(`${bob.user.id}|outcome`));
  await club.pass(MINUTE);
  expect(texts()).toEqual(Array(2).fill(expect.stringContaining('deleted their data')));
});

test("a share in the day's thread follows too", async () => {
  const club = await startContest();
  await club.setUp('thread:true');
  await club.bob.press(await club.win(club.bob), 'Share').final();
  await club.strike(club.bob);
  await club.pass(MINUTE);
  expect(JSON.stringify(club.requests('edit-message'))).toContain('has struck this result');
});
