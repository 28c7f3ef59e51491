import { expect, test } from 'vitest';
import { parseSettings } from '../../src/bot/settings.ts';
import { parseMarkdown } from '../../src/playground/page/markdown.ts';
import { CLOSED } from '../../src/table/protocol.ts';
import { startWorld } from '../support/bot.ts';
import { MINUTE } from '../support/club.ts';
import { startWorldWithTable } from '../support/table.ts';

const DAY = 24 * 60 * MINUTE;

test('a link is private, works once and for ten minutes, and no token is stored or logged', async () => {
  const { ann, db, logged, origin, pass, post, tokenOn, linkFor, seat } = await startWorldWithTable({
    env: { LOG_LEVEL: 'trace' },
  });
  const offer = await ann.run('/freecell table').final();
  expect(offer.ephemeral).toBe(true);
  expect(offer.buttons.map(({ label, url }) => [label, url])).toEqual([['Open table', `${origin}/#${tokenOn(offer)}`]]);
  expect(offer.content).toContain(`\n\`${offer.buttons[0].url}\`\n`);
  const [link, late] = [tokenOn(offer), await linkFor(ann)];

  await pass(10 * MINUTE - 1);
  const { session } = await (await post('api/link', { link })).json();
  expect((await seat(session)).game.cursor).toBe(0);
  await pass(1);
  for (const spent of [link, late, session, 'x'.repeat(43)])
    expect((await post('api/link', { link: spent })).status).toBe(401);

  const kept = db.serialize().toString('latin1') + JSON.stringify(logged);
  for (const token of [link, late, session]) expect(kept).not.toContain(token);
});

test('a session outlives a restart, but not a week unused, and a link is no session', async () => {
  const { ann, start, pass, sit, seat, connect, linkFor } = await startWorldWithTable();
  const { session, game } = await sit(ann);
  await start();
  const again = await seat(session, game.id);
  expect(again.game.id).toBe(game.id);
  await expect((await connect()).hello(await linkFor(ann))).rejects.toThrow(String(CLOSED.sessionEnded));
  await pass(7 * DAY);
  await expect(again.ask({ do: 'games' })).rejects.toThrow(String(CLOSED.sessionEnded));
  await expect(seat(session)).rejects.toThrow(String(CLOSED.sessionEnded));
});

test('a session renews while it is used, at most once an hour, until its player leaves the server', {
  tags: ['slow'],
}, async () => {
  const { ann, db, now, pass, sit, seat } = await startWorldWithTable();
  await ann.run('/freecell new deal:1').final();
  const idle = await sit(ann);
  const { session } = idle;
  const expiry = () => db.prepare('SELECT expires_at FROM table_passes').pluck().get();
  const first = expiry();
  await pass(59 * MINUTE);
  await idle.play('1a');
  expect(expiry()).toBe(first);

  for (const _ of [1, 2]) {
    await pass(6 * DAY);
    await seat(session);
    await expect.poll(expiry).toBe(now() + 7 * DAY);
  }
  expect((await idle.ask({ do: 'look' })).type).toBe('answer');

  db.prepare('INSERT INTO departures SELECT venue_id, player_id, 0, 1e15 FROM table_passes').run();
  await pass(6 * DAY);
  await idle.ask({ do: 'games' });
  await pass(DAY);
  await expect(seat(session)).rejects.toThrow(String(CLOSED.sessionEnded));
});

test("Sign out ends the player's sessions in that browser, and no others", async () => {
  const { ann, bob, sit, seat } = await startWorldWithTable();
  const [here, otherTab, phone, bobs] = [await sit(ann), await sit(ann), await sit(ann), await sit(bob)];
  const signOut = here.ask({ do: 'signOut', sessions: [otherTab.session, bobs.session] });
  await expect(signOut).rejects.toThrow(String(CLOSED.sessionEnded));
  expect(await otherTab.client.closed).toBe(CLOSED.sessionEnded);
  for (const { session } of [here, otherTab]) await expect(seat(session)).rejects.toThrow(String(CLOSED.sessionEnded));
  expect((await phone.ask({ do: 'games' })).type).toBe('answer');
  expect((await seat(bobs.session)).account.name).toBe('Bob');
});

test('forget-me closes open tables, and ends sessions and links', async () => {
  const { ann, db, post, sit, seat, linkFor } = await startWorldWithTable();
  const table = await sit(ann);
  const link = await linkFor(ann);
  await ann.press(await ann.run('/freecell forget-me').final(), 'Delete everything').final();
  expect(await table.client.closed).toBe(CLOSED.sessionEnded);
  await expect(seat(table.session)).rejects.toThrow(String(CLOSED.sessionEnded));
  expect((await post('api/link', { link })).status).toBe(401);
  expect(db.prepare('SELECT count(*) FROM players').pluck().get()).toBe(0);
});

test("a board's More and the daily post each give a private link to their own game", async () => {
  const { ann, bob, server, tokenOn, redeem, seat } = await startWorldWithTable();
  const board = await ann.run('/freecell new deal:1 public:true').final();
  await ann.run('/freecell daily').final();
  await ann.press(board, 'More').final();
  const fromBoard = await ann.press(board, 'Table').final();
  expect([fromBoard.ephemeral, board.text]).toEqual([true, expect.stringContaining('Deal 1')]);
  expect((await seat(await redeem(tokenOn(fromBoard)))).game.title.values).toEqual({ number: 1 });

  await ann.run('/freecell-admin daily').final();
  const post = server.general.messages().find(({ buttons }) => buttons.some(({ label }) => label === 'Standings'));
  const fromPost = await bob.press(post, 'Table').final();
  expect(fromPost.ephemeral).toBe(true);
  expect((await seat(await redeem(tokenOn(fromPost)))).game.daily.day).toBe('2026-03-04');
});

test('without PUBLIC_URL no button offers the table, and the command says why', async () => {
  const { ann } = await startWorld();
  const board = await ann.press(await ann.run('/freecell new deal:1').final(), 'More').final();
  expect(board.buttons.map(({ label }) => label)).not.toContain('Table');
  expect((await ann.run('/freecell table').final()).text).toContain('has not given it a public address');
});

test.for([
  ['https://cards.example.com', 'https://cards.example.com/'],
  ['"HTTPS://Cards.Example.com/freecell/"', 'https://cards.example.com/freecell/'],
  ['cards.example.com', 'https://cards.example.com/'],
  ['localhost:8080', 'http://localhost:8080/'],
  ['off', undefined],
])('PUBLIC_URL=%s is read as %s', ([typed, url]) => {
  expect(parseSettings({ PUBLIC_URL: typed }).table?.publicUrl).toBe(url);
});

test.for([
  ['PUBLIC_URL', 'ftp://cards.example.com'],
  ['PUBLIC_URL', 'https://cards.example.com/?table'],
  ['PUBLIC_URL', 'my table'],
  ['TABLE_PORT', '0'],
  ['TRUST_PROXY', 'true'],
])('%s=%s is refused by name', ([name, value]) => {
  expect(() => parseSettings({ [name]: value })).toThrow(name);
});

test('an address that Discord refuses in a button comes as a private link in the text', async () => {
  const world = await startWorldWithTable();
  const { ann, discord, redeem, logged } = world;
  const linksIn = ({ content }) => parseMarkdown(content).filter((node) => node.tag === 'link');
  for (const address of ['http://localhost:8080/', 'https://nas/__cards__/', 'http://[::1]:8080/']) {
    await world.start({ PUBLIC_URL: address });
    const { kind, message } = await ann.run('/freecell table');
    const [{ url }] = linksIn(message);
    expect([kind, message.ephemeral, message.rows, url.split('#')[0]]).toEqual(['reply', true, [], address]);
    expect(message.content).toContain(`Open table: <${url}>`);
  }

  await world.start({ DISCORD_CLIENT_SECRET: 'stand-in-client-secret' });
  discord.faults.fail('callback', { status: 400, code: 50035 });
  const message = await ann.run('/freecell table').final();
  expect(message.rows).toEqual([['Open in Discord']]);
  expect(await redeem(new URL(linksIn(message)[0].url).hash.slice(1))).toBeTypeOf('string');
  expect(logged.filter(({ level }) => level === 'error')).toEqual([]);
});
