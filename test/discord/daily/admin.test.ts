import { expect, onTestFinished, test } from 'vitest';
import { actionIds } from '../../../src/discord/interactions/actions.ts';
import { secret } from '../../../src/play/core/secrets.ts';
import { setServerLanguage } from '../../../src/play/player/language.ts';
import { addLanguage } from '../../../src/words/languages.ts';
import { solutionFor } from '../../support/board.ts';
import { DAY, MINUTE, said, stamp, startClub } from '../../support/club.ts';
import { upgradeSteps } from '../../support/database.ts';
import { playOf } from '../../support/play.ts';

test.each([
  ['time', 'time:12:00', '2026-03-05T12:00Z'],
  ['channel', '', '2026-03-05T11:00Z'],
])('changing the %s at night posts nothing before its time', async (_, options, dueAt) => {
  const club = await startClub();
  const games = club.server.addChannel('games');
  await club.setUp('time:11:00');
  await club.setTime('2026-03-05T03:00Z');
  expect(await club.setUp(options, { channel: games })).toContain(`Next post: ${stamp(dueAt)}`);
  await club.setTime(Date.parse(dueAt) - MINUTE);
  expect(club.posts(games)).toHaveLength(0);
  await club.pass(MINUTE);
  expect(club.posts(games)).toHaveLength(1);
});

test.each([[[]], [['ReadMessageHistory']]])('a deleted post follows a moved daily, lacking %j', async (denied) => {
  const club = await startClub();
  const { general } = club.server;
  const games = club.server.addChannel('games');
  await club.setUp();
  general.denyBot(...denied);
  general.deleteMessage(club.posts()[0].id);
  const answer = await club.setUp('', { channel: games });
  expect(answer).toContain(`/${games.id}/${club.posts(games)[0].id}`);
});

test('status does not link to a deleted post, and does not post it again', async () => {
  const club = await startClub();
  await club.setUp();
  club.server.general.deleteMessage(club.posts()[0].id);
  expect(await club.status()).not.toContain('https://');
  await club.pass(MINUTE);
  expect(club.posts()).toEqual([]);
});

test('a role, a time and a zone can each be removed', async () => {
  const club = await startClub();
  const [channel, role] = [club.server.addChannel('games'), club.server.addRole('Players')];
  await club.setUp('time:9 timezone:paris', { channel, role });
  expect(await club.setUp('clear:role', { role })).toContain('both set and cleared');
  expect(await club.setUp('clear:role')).toContain(`<#${channel.id}> at 09:00 (Europe/Paris), and pings nobody`);
  expect(await club.setUp('clear:timezone')).toContain('at 09:00 (UTC)');
  expect(await club.setUp('clear:time')).toContain('as soon as it opens');
  await club.setUp('time:9');
  expect(await club.setUp('time:none')).toContain('as soon as it opens');
});

test('exclude with hidden can be sent twice, and alone lists who is hidden', async () => {
  const club = await startClub();
  const exclude = (values = {}) => said(club.ann.run('/freecell-admin exclude', values));
  const player = club.bob.user;
  expect(await exclude()).toContain('Nobody is hidden');
  expect(await exclude({ player, hidden: false })).toContain('Bob is not hidden');
  expect(await exclude({ player, hidden: true })).toContain('Bob is now hidden');
  expect(await exclude({ player, hidden: true })).toContain('stays hidden');
  expect(await exclude()).toBe('Hidden in the standings: Bob.');
  expect(await exclude({ hidden: true })).toContain('Choose whom');
});

test('a pause is stored as a code, is never beside "Last error: none", and an old sentence still shows', async () => {
  const club = await startClub();
  await club.setUp();
  club.server.general.denyBot('SendMessages');
  const status = await club.status();
  expect([status.includes('Paused'), status.includes('Last error: none')]).toEqual([true, false]);
  const stored = club.db.prepare('SELECT last_reason FROM daily_channels').pluck().get();
  expect(JSON.parse(stored).code).toBe('posting.missingPermissions');
  club.server.general.denyBot();
  club.db.exec(`ALTER TABLE daily_channels ADD COLUMN last_error TEXT;
                UPDATE daily_channels SET last_reason = NULL, last_error = 'Discord had a fault (502).';
                ${upgradeSteps(/last_error/)}`);
  expect(await club.status()).toContain('Discord had a fault (502).');
});

test("a share is one line in the server's language, with the streak of its own day", async () => {
  onTestFinished(addLanguage('sv', { 'label.streak': 'Svit {streak}' }));
  const club = await startClub();
  const won = await club.win(club.bob);
  await club.pass(3 * DAY);
  club.server.locale = 'sv-SE';
  const share = await club.bob.press(won, 'Share').final();
  expect([share.text, share.attachments]).toEqual([expect.stringMatching(/^.*Bob won.*Svit 1$/), []]);
});

test("an old leaderboard's tabs open the present period, those of the first release too", async () => {
  const club = await startClub();
  const { ann } = club;
  const [fresh, old] = [await ann.run('/freecell leaderboard').final(), await ann.run('/freecell leaderboard').final()];
  const message = club.server.general.message(old.id);
  const ids = actionIds(secret(club.db, 'button-key'));
  message.components[0].components[0].custom_id = ids.format(
    { do: 'standings', span: 'day', day: '2026-03-04', page: 0 },
    0,
  );
  await club.pass(7 * DAY);
  expect(await said(ann.press(fresh, 'Week'))).toContain('Week from Mon 9 Mar');
  expect(await said(ann.press(ann.current(old), 'Today'))).toContain('Wed 11 Mar');
});

test("today's post and the challenges follow a change of language", async () => {
  onTestFinished(addLanguage('da', { 'button.playDaily': 'Spil', 'button.playThisDeal': 'Spil med' }));
  const club = await startClub();
  const { ann, db, now, server } = club;
  await club.setUp();
  await ann.run('/freecell new deal:1').final();
  const won = await ann.run('/freecell move', { moves: solutionFor(db, ann) }).final();
  const challenge = await ann.press(won, 'Share').final();
  await club.heard();
  setServerLanguage(playOf({ db, now }), server.id, 'da');
  await club.pass(MINUTE);
  expect([club.posts()[0].rows[0][0], ann.current(challenge).rows[0][0]]).toEqual(['Spil', 'Spil med']);
});
