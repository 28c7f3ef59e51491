import { expect, test } from 'vitest';
import { numberedDeal } from '../../src/rules/deal.ts';
import { altAfter, altOn } from '../support/board.ts';
import { startWorldWithTable } from '../support/table.ts';
import { realWorkers } from '../support/workers.ts';

const A_LINE = /[1-8a-d][1-8a-dh](v\d+)?( [1-8a-d][1-8a-dh](v\d+)?){3}/;
const solutionOf = (db, id: number) =>
  db.prepare('SELECT solution FROM games JOIN deals ON deals.id = deal_id WHERE games.id = ?').pluck().get(id);
const pushed = ({ client }) => client.heard.filter(({ type }) => type === 'game').map(({ game }) => game);

test('one game goes from buttons to the table and back, and two tables show each other', async () => {
  const { ann, sit, seat } = await startWorldWithTable();
  await ann.run('/freecell new deal:1').final();
  await ann.run('/freecell move moves:3a').final();
  const first = await sit(ann);
  const second = await seat(first.session);
  await first.play('1b 2c');
  await expect.poll(() => pushed(second)).toMatchObject([{ moves: '3a 1b 2c', revision: 3 }]);

  expect(altOn(await ann.run('/freecell undo').final())).toBe(altAfter(numberedDeal(1), '3a 1b'));
  await expect.poll(() => pushed(first)).toMatchObject([{ cursor: 2, revision: 4 }]);

  // The daily is a game apart, but a new deal takes this one's place.
  await ann.run('/freecell daily').final();
  await ann.run('/freecell new deal:24').final();
  await expect.poll(() => pushed(first).slice(1)).toMatchObject([{ title: { values: { number: 24 } } }]);
});

test('the server judges every move, and one that is sent twice goes in once', async () => {
  const { ann, sit } = await startWorldWithTable();
  await ann.run('/freecell new deal:1').final();
  const table = await sit(ann);
  const sent = { do: 'edit', game: table.ref(), edits: [{ do: 'move', move: { from: '3', to: 'a', count: 1 } }] };
  const answers = await Promise.all([table.ask(sent), table.ask(sent)]);
  expect(answers).toMatchObject([{ type: 'answer' }, { why: { code: 'refusal.outdated' }, game: { moves: '3a' } }]);
  expect(await table.play('1b 1h 2c')).toMatchObject({ type: 'refused', game: { moves: '3a 1b', revision: 2 } });
});

test('late moves go into a game that was set aside, once, and leave the game in hand alone', async () => {
  const { ann, sit, seat } = await startWorldWithTable();
  await ann.run('/freecell new deal:1').final();
  const { session, game } = await sit(ann);
  await ann.run('/freecell new deal:24').final();
  const table = await seat(session);
  const edits = [{ do: 'move', move: { from: '3', to: 'a', count: 1 } }];
  for (const _ of ['sent', 'sent again']) {
    const { value } = await table.ask({ do: 'catchUp', game: { id: game.id, revision: 0 }, edits });
    expect(value).toMatchObject({ caughtUp: { moves: '3a', revision: 1 }, why: null });
  }
  expect((await table.ask({ do: 'games' })).value.games).toMatchObject([{ id: table.game.id }, { id: game.id }]);
  expect((await ann.run('/freecell export').final()).text).toContain('24');
  expect(pushed(table)).toEqual([]);
});

test('a hint is repeated only for a marked deal, and help for a table that has closed marks nothing', async () => {
  let found: Promise<unknown>;
  const review = (...job: Parameters<typeof realWorkers.review>) => {
    table.client.socket.close();
    const search = table.client.closed.then(() => realWorkers.review(...job));
    found = search;
    return search;
  };
  const { ann, sit, seat } = await startWorldWithTable({ workers: { review } });
  await ann.run('/freecell new deal:1').final();
  const table = await sit(ann);
  await table.play('1a 2b');
  expect((await table.ask({ do: 'hintAgain', id: table.game.id, played: 0 })).type).toBe('refused');
  await expect(table.ask({ do: 'review', game: table.ref() })).rejects.toThrow('closed');
  await found;
  expect((await seat(table.session)).game).toMatchObject({ assisted: false, coached: false });
});

test("someone else's game is answered exactly as one that does not exist", async () => {
  const { ann, bob, db, sit, seat } = await startWorldWithTable();
  await ann.run('/freecell new deal:1').final();
  await bob.run('/freecell new deal:24').final();
  const [hers, his] = [await sit(ann), await sit(bob)];
  await hers.play('3a');
  const stored = () => db.prepare('SELECT * FROM games').all();
  const before = stored();
  const requestsAbout = (game) => [
    { do: 'edit', game, edits: [{ do: 'restart' }] },
    { do: 'catchUp', game, edits: [{ do: 'restart' }] },
    { do: 'hintAgain', id: game.id, played: 0 },
    { do: 'resume', id: game.id },
    { do: 'retry', game, played: 0 },
    ...['hint', 'backToWinnable', 'next', 'share', 'review'].map((name) => ({ do: name, game })),
  ];
  const answersAbout = (game) =>
    Promise.all(requestsAbout(game).map(async (request) => ({ ...(await his.ask(request)), id: 0 })));
  const foreign = await answersAbout(hers.ref());
  expect(foreign.map(({ why }) => why.code)).toEqual(Array(10).fill('refusal.gameGone'));
  expect(foreign).toEqual(await answersAbout({ id: 5, revision: 1 }));
  expect((await seat(his.session, hers.game.id)).game.id).toBe(his.game.id);
  expect(stored()).toEqual(before);
});

test("no solver's line, and no rival's, reaches a page on the daily", async () => {
  const { ann, bob, db, sit } = await startWorldWithTable();
  const table = await sit(ann, '/freecell table game:daily');
  const received = [JSON.stringify(table.game)];
  table.client.socket.on('message', (data) => received.push(String(data)));
  const solution = solutionOf(db, table.game.id);
  await bob.run('/freecell daily').final();
  await bob.run('/freecell move', { moves: solution }).final();

  expect((await table.ask({ do: 'standings', span: 'day' })).value.rows).toMatchObject([{ rank: 1, name: 'Bob' }]);
  expect((await table.ask({ do: 'hint', game: table.ref() })).value).toEqual({
    warning: { code: 'table.hintCosts', values: {} },
  });
  const { hint, game } = (await table.ask({ do: 'hint', game: table.ref(), consented: true })).value;
  expect([hint, game.assisted]).toMatchObject([{ move: { from: solution[0], to: solution[1] } }, true]);
  await table.ask({ do: 'edit', game: table.ref(), edits: [{ do: 'move', move: hint.move }] });
  expect((await table.ask({ do: 'review', game: table.ref() })).type).toBe('refused');
  expect(solution).toMatch(A_LINE);
  expect(received.join()).not.toMatch(A_LINE);
  expect(received.join().match(/"from"/g)).toHaveLength(1);
});

test('a review of practice marks the game at once, and says so', async () => {
  const { ann, sit } = await startWorldWithTable();
  await ann.run('/freecell new deal:1').final();
  const table = await sit(ann);
  await table.play('1a 2b');
  const { value } = await table.ask({ do: 'review', game: table.ref() });
  expect(value.review.mark.code).toBe('mark.thisGame');
  expect(value).toMatchObject({ game: { assisted: true }, review: { kind: 'winnable', moves: '1a 2b' } });
});

test('a share goes to the channel that the link came from, once a minute, and later only to the clipboard', async () => {
  const { ann, db, server, pass, sit, seat } = await startWorldWithTable();
  await ann.run('/freecell new deal:1').final();
  const { session, game } = await sit(ann);
  await ann.run('/freecell move', { moves: solutionOf(db, game.id) }).final();
  const table = await seat(session);
  const share = () => table.ask({ do: 'share', game: table.ref() });
  await pass(2 * 3_600_000);
  // This renews the session, but not its right to post.
  await table.ask({ do: 'look' });
  await pass(3_600_000);
  expect((await share()).value).toEqual({ posted: false, text: expect.stringContaining('FreeCell · Deal 1 · ⭐⭐⭐') });

  const fresh = await sit(ann);
  expect((await fresh.ask({ do: 'share', game: fresh.ref() })).value.posted).toBe(true);
  expect((await fresh.ask({ do: 'share', game: fresh.ref() })).why.code).toBe('refusal.oneShareAMinute');
  expect(server.general.messages().map(({ text }) => text)).toEqual([expect.stringMatching(/Challenge: deal 1.*Ann/s)]);
});

test("the table and the buttons share a player's rate limit and settings", async () => {
  const { ann, sit } = await startWorldWithTable({ env: { PLAYER_RATE_LIMIT: '4' } });
  const table = await sit(ann);
  await ann.run('/freecell settings four-colour:true').final();
  await expect.poll(() => table.client.heard).toMatchObject([{ account: { fourColour: true } }]);
  expect((await table.ask({ do: 'games' })).type).toBe('answer');
  expect(await table.ask({ do: 'games' })).toMatchObject({ why: { code: 'refusal.tooFast' }, retryMs: 60_000 });
});
