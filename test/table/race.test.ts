import { expect, test, vi } from 'vitest';
import { replay } from '../../src/play/game/game.ts';
import { COUNTDOWN_MS } from '../../src/play/race/terms.ts';
import { MOST_EDITS } from '../../src/table/protocol.ts';
import { solutionFor } from '../support/board.ts';
import { MINUTE, sketchyAnalyse } from '../support/club.ts';
import { finishRace, openLobby, startRace } from '../support/race.ts';
import { startWorldWithActivity } from '../support/table.ts';

const startArena = () => startWorldWithActivity({ workers: { analyse: sketchyAnalyse } });

const step = (table, id: number, name: string) => table.ask({ do: 'race', id, step: name });

/** The latest race that a table has been told of unasked, once it is as wanted. */
function hears({ client }, wanted: object) {
  return vi.waitFor(() => {
    const race = client.heard.findLast(({ type }) => type === 'races')?.races[0];
    expect(race).toMatchObject(wanted);
    return race;
  }, 10_000);
}

async function dragToWin({ db }, player, table) {
  const edits = replay(table.game.start, solutionFor(db, player)).map(({ move }) => ({ do: 'move', move }));
  while (edits.length > 0) await table.ask({ do: 'edit', game: table.ref(), edits: edits.splice(0, MOST_EDITS) });
}

test('people in one Activity race without a command, and hear of no card before the start', {
  tags: ['slow'],
}, async () => {
  const world = await startArena();
  const { ann, bob, cat, server, discord } = world;
  const [hers, his] = [await world.launch(ann), await world.launch(bob)];
  const elsewhere = await world.launch(discord.as(cat.user, server.addChannel('other')));
  const practice = hers.game.id;
  expect((await hers.ask({ do: 'openRace', minutes: 61 })).why.code).toBe('refusal.raceMinutes');
  await hers.ask({ do: 'openRace', minutes: 3 });
  const { id } = await hears(his, { phase: 'lobby', racers: [{ name: 'Ann', isHost: true, isYou: false }] });
  expect((await step(elsewhere, id, 'join')).why.code).toBe('refusal.raceGone');
  await step(his, id, 'join');
  await step(hers, id, 'start');
  await hears(his, { phase: 'running', startsAt: world.now() + COUNTDOWN_MS, gameId: null });
  expect(await step(his, id, 'play')).toEqual({ type: 'refused', id: expect.any(Number), why: expect.anything() });

  await world.pass(COUNTDOWN_MS);
  for (const table of [hers, his]) await step(table, id, 'play');
  expect([hers.game.slot, hers.game.start]).toEqual(['race', his.game.start]);
  await world.pass(MINUTE);
  await dragToWin(world, ann, hers);
  await hears(his, { racers: [{ name: 'Ann', cardsHome: 52, finishMs: MINUTE, usedTable: true }, { isYou: true }] });
  for (const request of [
    { do: 'hint', game: his.ref() },
    { do: 'raceReplay', id },
  ])
    expect((await his.ask(request)).why.code).toBe('refusal.raceStillOn');
  expect(JSON.stringify(his.client.heard)).not.toContain(hers.game.moves.slice(0, 11));

  await world.pass(2 * MINUTE);
  await hears(his, { phase: 'ended' });
  expect((await his.ask({ do: 'raceReplay', id })).value.moves).toBe(hers.game.moves);
  expect((await his.ask({ do: 'raceChart', id })).value.progress).toEqual([[[MINUTE, 52]], []]);
  expect((await hers.ask({ do: 'practice' })).value.game.id).toBe(practice);
  expect(elsewhere.client.heard.filter(({ type }) => type === 'races')).toEqual([]);
});

test('whoever has left the Activity is not in its lobby or its race, unless they are back', {
  tags: 'slow',
}, async () => {
  const world = await startArena();
  const { ann, bob, cat, discord, server } = world;
  const dan = discord.as(discord.addUser('Dan'), server.general);
  const tables = [];
  for (const player of [ann, bob, cat, dan]) tables.push(await world.launch(player));
  for (const table of tables) await table.ask({ do: 'openRace' });
  const [anns, bobs, cats, dans] = tables;
  const { id } = await hears(bobs, { racers: [{ isHost: true }, {}, {}, {}] });
  expect((await step(bobs, id, 'start')).why.code).toBe('refusal.notRaceHost');
  for (const { client } of [anns, cats, dans]) client.socket.close();
  await hears(bobs, { racers: [{ name: 'Bob', isHost: true }] });
  expect((await step(bobs, id, 'start')).why.code).toBe('refusal.raceNeedsRival');
  expect((await dan.run('/freecell race').final()).ephemeral).toBe(false);

  await world.seat(cats.session);
  await hears(bobs, { racers: [{ name: 'Bob' }, { name: 'Cat' }] });
  const [started] = (await step(bobs, id, 'start')).value.races;
  expect(started).toMatchObject({ phase: 'running', racers: [{ name: 'Bob' }, { name: 'Cat' }] });
  expect((await ann.run('/freecell resume game:race').final()).text).toContain('not in that race');
});

test('a table by link follows a race in a channel, and only who moved there is marked', { tags: 'slow' }, async () => {
  const world = await startArena();
  const { ann, bob } = world;
  const [hers, his] = [await world.sit(ann), await world.sit(bob)];
  expect((await hers.ask({ do: 'openRace' })).why.code).toBe('refusal.raceNeedsCompany');
  const post = await startRace(world, ann, bob);
  const { id } = await hears(hers, { phase: 'running' });
  for (const table of [hers, his]) await step(table, id, 'play');
  await dragToWin(world, ann, hers);
  await finishRace(world, bob, post);
  await world.pass(0);
  expect(ann.current(post).text).toMatch(/Ann 🖐️ ·.*\n.*Bob ·.*\n.*played at the table/u);

  await step(hers, id, 'rematch');
  await hears(his, { phase: 'lobby' });
  await bob.press(await bob.waitForMessage('Players: 1/25'), 'Join').final();
  await hears(hers, { phase: 'lobby', racers: [{ name: 'Ann' }, { name: 'Bob' }] });
});

test("the lobby's Table button gives a table with no sight of the deal", async () => {
  const world = await startArena();
  const { ann, bob } = world;
  const link = world.tokenOn(await bob.press(await openLobby(ann, bob), 'Table').final());
  const welcome = await (await world.connect()).hello(await world.redeem(link));
  expect(welcome).toMatchObject({ game: { slot: 'practice' }, races: [{ phase: 'lobby', gameId: null }] });
});
