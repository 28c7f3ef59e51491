import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/words/languages.ts';
import { solutionFor } from '../support/board.ts';
import { HOUR, MINUTE, sketchyAnalyse } from '../support/club.ts';
import { startWorldWithTable } from '../support/table.ts';

const pushedTo = ({ client }) => client.heard.filter(({ type }) => type === 'game').map(({ game }) => game);

async function startOnDaily() {
  const world = await startWorldWithTable({ workers: { analyse: sketchyAnalyse } });
  await world.ann.run('/freecell daily').final();
  return world;
}

test('a table left open is told when its daily closes, and when the late hour ends', async () => {
  const world = await startOnDaily();
  await world.ann.run('/freecell move', { moves: solutionFor(world.db, world.ann) }).final();
  const table = await world.sit(world.ann);
  const phases = () => pushedTo(table).map(({ daily }) => daily.phase);
  for (const ms of [11 * HOUR, HOUR]) await world.pass(ms);
  await expect.poll(phases).toEqual(['grace']);
  for (const ms of [MINUTE, HOUR]) await world.pass(ms);
  await expect.poll(phases).toEqual(['grace', 'closed']);
  const [{ daily, notices }] = pushedTo(table);
  expect(daily.mayImprove).toBe(false);
  expect(notices.map(({ says }) => ENGLISH.tell(says))).toEqual(['Rank 1 in this server at the close']);
});

test("a link to the daily opens yesterday's attempt while that is the game in hand", async () => {
  const world = await startOnDaily();
  const dayOpened = async () => (await world.sit(world.ann, '/freecell table game:daily')).game.day;
  await world.pass(12 * HOUR + MINUTE);
  await world.ann.run('/freecell daily').final();
  expect(await dayOpened()).toBe('2026-03-05');
  await world.ann.run('/freecell daily date:yesterday').final();
  expect(await dayOpened()).toBe('2026-03-04');
});
