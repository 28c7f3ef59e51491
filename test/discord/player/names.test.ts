import { describe, expect, test } from 'vitest';
import { saveName } from '../../../src/play/player/names.ts';
import { solutionFor } from '../../support/board.ts';
import { DAY, HOUR, MINUTE, said, startClub } from '../../support/club.ts';
import { crowdWins } from '../../support/play.ts';
import { openLobby, pressStep, startRace } from '../../support/race.ts';

const forget = async (player) => said(player.press(await player.run('/freecell forget-me').final(), 'Delete'));
const texts = (channel) =>
  channel
    .messages()
    .filter(({ ephemeral }) => !ephemeral)
    .map(({ text }) => text);
const naming = (channel, name: string) => texts(channel).filter((text) => text.includes(name)).length;

async function shareDeal(club, player) {
  await player.run('/freecell new deal:1').final();
  const won = await player.run('/freecell move', { moves: solutionFor(club.db, player) }).final();
  return player.press(won, 'Share').final();
}

describe('names', () => {
  test('are kept for each server, follow a change, and pass over one that looks blank', async () => {
    const club = await startClub();
    const { ann, bob, server } = club;
    const pub = club.addServer('Pub');
    await club.setUp();
    server.nicks.set(bob.user, '*Ace*');
    pub.server.nicks.set(bob.user, '\u3164');
    await club.win(bob);
    await club.open(pub.bob);
    expect(await said(ann.run('/freecell leaderboard'))).toContain('🥇 \\*Ace\\* ·');
    expect(await said(pub.ann.run('/freecell leaderboard'))).toContain('🥇 Bob ·');

    server.nicks.set(bob.user, 'King');
    await ann.run('/freecell stats', { player: bob.user }).final();
    await club.pass(MINUTE);
    expect(club.posts()[0].text).toContain('🥇 King ·');
  });

  test('are not stored for someone who only looks, and not written again when unchanged', async () => {
    const club = await startClub();
    const count = (sql: string) => club.db.prepare(sql).pluck().get();
    await club.open(club.ann);
    const changes = count('SELECT total_changes()');
    for (const player of [club.ann, club.bob]) await player.run('/freecell leaderboard').final();
    await club.ann.run('/freecell stats', { player: club.cat.user }).final();
    expect(count('SELECT total_changes()')).toBe(changes);
    await forget(club.ann);
    expect([count('SELECT count(*) FROM names'), count('SELECT count(*) FROM players')]).toEqual([0, 0]);
  });

  test('at their longest fit a post, which says how many more are tied', async () => {
    const club = await startClub();
    await club.setUp('', { role: club.server.addRole('Players') });
    crowdWins(club, 17, () => club.par() - 1, true);
    for (const id of club.db.prepare('SELECT id FROM players').pluck().all())
      saveName(club.db, club.server.id, id, '*'.repeat(32));
    await club.pass(DAY);
    crowdWins(club, 7, () => club.par() - 1, true);
    await club.pass(MINUTE);
    const { text } = club.posts()[1];
    expect(text).toMatch(/7 winners[\s\S]*2 more players share that rank[\s\S]*12 more players share that rank/);
    expect(text.length).toBeLessThanOrEqual(2000);
  });
});

describe('forget-me', () => {
  test('empties a box that kept refused text', async () => {
    const { ann } = await startClub();
    const openBox = async () => (await ann.run('/freecell import')).modal;
    await ann.submit(await openBox(), { text: 'my secret' }).final();
    expect(JSON.stringify(await openBox())).toContain('my secret');
    await forget(ann);
    expect(JSON.stringify(await openBox())).not.toContain('my secret');
  });

  test('reaches a challenge that was still on its way', async () => {
    const club = await startClub();
    const { bob } = club;
    await bob.run('/freecell new deal:1').final();
    const won = await bob.run('/freecell move', { moves: solutionFor(club.db, bob) }).final();
    const held = club.discord.faults.hold('callback');
    const sharing = bob.press(won, 'Share');
    await held.reached;
    await forget(bob);
    held.release();
    expect((await sharing.final()).text).toContain('Bob');
    await club.heard();
    await club.pass(MINUTE);
    expect(naming(club.server.general, 'Bob')).toBe(0);
  });

  test('takes a name off old daily posts, shares, challenges and public boards', async () => {
    const club = await startClub();
    const { bob, server } = club;
    await club.setUp();
    await bob.press(await club.win(bob), 'Share').final();
    await shareDeal(club, bob);
    await bob.run('/freecell new deal:2 public:true').final();
    for (const days of [1, 40]) await club.pass(days * DAY);
    // The last post names his week and his month.
    expect(naming(server.general, 'Bob')).toBe(6);
    const answer = await forget(bob);
    expect(answer).toMatch(/deleting 1 answer.*\n.*off 5 posts/);
    expect(answer).not.toContain('cannot edit');
    await club.pass(MINUTE);
    expect([naming(server.general, 'Bob'), naming(server.general, 'deleted their data')]).toEqual([0, 1]);
    expect(club.posts()[0].attachments).toHaveLength(1);
  });

  test('in a group DM edits what a token still reaches, and links to the rest', async () => {
    const club = await startClub();
    const users = ['Dee', 'Eli'].map((name) => club.discord.addUser(name, { installedApp: true }));
    const channel = club.discord.addGroupDm(users);
    const [dee, eli] = users.map((user) => club.discord.as(user, channel));
    const old = await shareDeal(club, dee);
    await club.pass(20 * MINUTE);
    await dee.press(await club.win(dee), 'Share').final();
    const answer = await forget(dee);
    expect(answer).toMatch(/off 1 post\.\nI cannot edit 1 post/);
    expect(answer).toContain(`/@me/${channel.id}/${old.id}`);
    expect(answer).not.toContain('Everything');
    await club.pass(MINUTE);
    expect(naming(channel, 'Dee')).toBe(1);
    await eli.press(old, 'Refresh').final();
    expect(naming(channel, 'Dee')).toBe(0);
  });

  test('does not lift an exclusion, which an admin still can', async () => {
    const club = await startClub();
    const { ann, bob, cat } = club;
    const hide = (player, hidden) => said(ann.run('/freecell-admin exclude', { player: player.user, hidden }));
    for (const player of [bob, cat]) {
      await hide(player, true);
      expect(await forget(player)).toContain('keeps that in force');
    }
    expect(await club.status()).toContain('2 hidden players have deleted their data');
    expect(await hide(cat, false)).toContain('restored');
    for (const player of [bob, cat]) await club.win(player);
    expect(await club.standings(ann)).toEqual([expect.stringContaining('Cat')]);
    expect(await club.status()).toMatch(/Hidden in the standings: Bob\.$/);
  });
});

describe('the line "… used /freecell"', () => {
  const usedBy = (channel, { user }) =>
    channel.messages().filter(({ origin }) => origin?.command && origin.user === user);

  function inGroupDm({ discord }) {
    const users = ['Dee', 'Eli'].map((name) => discord.addUser(name, { installedApp: true }));
    const channel = discord.addGroupDm(users);
    return [channel, ...users.map((user) => discord.as(user, channel))];
  }

  test("goes with every public answer to a forgotten player's commands, however old, and with no one else's", {
    tags: ['slow'],
  }, async () => {
    const club = await startClub();
    const { ann, bob, server } = club;
    const lines = ['leaderboard public:true', 'leaderboard period:puzzles public:true', 'new deal:1 public:true'];
    for (const line of [...lines, 'move moves:3a', 'hint', 'undo', 'resume', 'race'])
      await bob.run(`/freecell ${line}`).final();
    await ann.run('/freecell leaderboard public:true').final();
    await club.pass(HOUR);
    await club.start();
    expect(usedBy(server.general, bob)).toHaveLength(8);
    expect(await forget(bob)).toMatch(/deleting 8 answers[^\n]*\n-# I cannot change/);
    await club.pass(MINUTE);
    expect(server.general.messages().map(({ origin }) => origin.user.name)).toEqual(['Ann']);
  });

  test('goes for someone who only looked, and whose answer was still on its way', async () => {
    const club = await startClub();
    const { cat, server, discord } = club;
    await cat.run('/freecell leaderboard public:true').final();
    const held = discord.faults.hold('callback');
    const asking = cat.run('/freecell leaderboard public:true');
    await held.reached;
    expect(club.db.serialize().includes(cat.user.id)).toBe(false);
    await forget(cat);
    held.release();
    await asking.final();
    await club.heard();
    await club.pass(MINUTE);
    expect(usedBy(server.general, cat)).toEqual([]);
  });

  test('stays on a race until it is over, so that the others can race', async () => {
    const club = await startClub();
    const { ann, bob, cat, server } = club;
    const lobby = await openLobby(bob, ann, cat);
    expect(await forget(bob)).toContain('only when that race is over');
    await club.pass(MINUTE);
    expect((await pressStep(ann, lobby, 'start')).text).not.toContain('Bob');
    for (const wait of [HOUR, MINUTE]) await club.pass(wait);
    expect(server.general.messages()).toEqual([]);
  });

  test('out of reach is linked, every one, and goes where a token is left or a press brings one', async () => {
    const club = await startClub();
    const [channel, dee, eli] = inGroupDm(club);
    const race = await startRace(club, dee, eli);
    await club.pass(3 * MINUTE);
    for (let boards = 0; boards < 9; boards++) await dee.run('/freecell new deal:1 public:true').final();
    await club.pass(HOUR);
    const old = usedBy(channel, dee);
    await dee.run('/freecell resume').final();
    const answer = await dee.press(await dee.run('/freecell forget-me').final(), 'Delete').final();
    expect(answer.text).toMatch(/deleting 1 answer.*\nI cannot edit 10 posts[\s\S]*pressing \*\*Standings/);
    expect(String(answer.attachments[0].data).split('\n').sort()).toEqual(
      old.map(({ id }) => `https://discord.com/channels/@me/${channel.id}/${id}`),
    );
    await club.pass(MINUTE);
    expect(usedBy(channel, dee)).toEqual(old);
    await pressStep(eli, race, 'standings');
    const leftAfterAMinute = () => club.pass(MINUTE).then(() => usedBy(channel, dee));
    await eli.waitForMessage(({ ephemeral, attachments }) => ephemeral && attachments[0]?.name === 'race.png');
    await expect.poll(leftAfterAMinute).toEqual(old.slice(1));
  });

  test('in a channel that the bot may not see is linked, and goes once it may', async () => {
    const club = await startClub();
    const { bob, server } = club;
    const { id } = await bob.run('/freecell leaderboard public:true').final();
    server.general.denyBot('ViewChannel');
    await club.pass(HOUR);
    expect(await forget(bob)).toContain(`/${server.id}/${server.general.id}/${id}`);
    server.general.denyBot();
    await club.heard();
    await club.pass(MINUTE);
    expect(usedBy(server.general, bob)).toEqual([]);
  });
});
