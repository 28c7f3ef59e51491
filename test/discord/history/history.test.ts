import { expect, test } from 'vitest';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { altOn, buttonOn, importText, movesOn, solutionFor, TIGHT } from '../../support/board.ts';
import { MINUTE, padded, said, startClub } from '../../support/club.ts';
import { commands, winDeal } from '../../support/screens.ts';

const SLOW = { tags: 'slow' };
const titlesOn = ({ selects }) => selects[0].options.map(({ label }) => label.split(' · ')[0]);
const fileOf = async (player) => {
  const { attachments } = await player.press(await commands(player, 'history'), 'Download').final();
  return (await fetch(attachments[0].url)).text();
};

test('history pages, and a chosen game leads back to its page', SLOW, async () => {
  const world = await startClub();
  const { ann } = world;
  for (let deal = 1; deal <= 33; deal++) await commands(ann, `new deal:${deal}`, 'move moves:1a');
  const list = await commands(ann, 'history');
  expect(list.text).toContain('32 games · Page 1 of 4');
  expect(titlesOn(await ann.press(list, 'Next').final())[0]).toBe('Deal 22');
  const pages = { customId: ann.current(list).selects.at(-1).custom_id };
  expect(titlesOn(await ann.choose(list, 'Page 4 of 4', pages).final())).toEqual(['Deal 2', 'Deal 1']);
  const chosen = await ann.choose(list, 'Deal 1 · 1 move').final();
  expect(chosen.buttons.map(({ label }) => label)).toEqual(expect.arrayContaining(['Review', 'Replay', 'Play again']));
  expect(titlesOn(await ann.press(chosen, 'History').final())).toEqual(['Deal 2', 'Deal 1']);
  expect(await said(ann.run('/freecell resume'))).toContain('Deal 33');

  expect(buttonOn(chosen, 'Resume')).toBeUndefined();
  const latest = await ann.choose(await commands(ann, 'history'), 'Deal 32').final();
  expect(await said(ann.press(latest, 'Resume'))).toMatch(/Deal 32.*Moves 1/);
});

test('an open daily can be neither studied nor downloaded', SLOW, async () => {
  const world = await startClub();
  const { ann } = world;
  await world.win(ann);
  const line = world.db.prepare('SELECT line FROM results').pluck().get();
  const list = await commands(ann, 'history');
  const chosen = await ann.choose(list, list.selects[0].options[0].label).final();
  expect(['Review', 'Replay', 'Play again'].map((label) => Boolean(buttonOn(chosen, label).disabled))).toEqual([
    true,
    true,
    false,
  ]);
  expect(await fileOf(ann)).not.toMatch(new RegExp(`${line.slice(0, 20)}|Start:|solver_share`));
  await world.pass(14 * 60 * MINUTE);
  expect(await fileOf(ann)).toContain(`Moves: ${line}`);
});

test("a download has all of one player's data and nobody else's, and import reads each game in it", SLOW, async () => {
  const world = await startClub();
  const { ann, bob, cat, db } = world;
  await commands(bob, 'new deal:5', 'move moves:1a');
  await commands(ann, 'settings four-colour:true');
  const won = await winDeal(ann, world);
  await commands(ann, 'new deal:7 cells:3 variant:freecell');
  const fewerCells = await commands(ann, 'move moves:1a 2b');
  await importText(ann, TIGHT);
  const imported = await commands(ann, 'move moves:ab bc');
  const untouched = await commands(ann, 'new deal:9');
  const text = await fileOf(ann);
  expect(text).toMatch(/\[players\]\n.*"four_colour":1[\s\S]*\[names\]\n.*"name":"Ann"/);
  expect(text).not.toMatch(new RegExp(`${bob.user.id}|Deal 5`));

  const games = text.split('\n\n').filter((part) => part.includes('# Last played'));
  expect(games).toHaveLength(4);
  for (const [index, board] of [untouched, imported, fewerCells, won].entries()) {
    for (const pasted of [games[index], games[index].replace(/^#.*\n/gm, '')]) {
      const opened = await importText(cat, pasted);
      const shown = index === 0 ? opened : await commands(cat, 'redo count:1000');
      expect(movesOn(shown)).toBe(movesOn(board));
      if (board !== won) expect(altOn(shown)).toBe(altOn(board));
    }
  }
  const whole = await cat.run('/freecell import', { file: { name: 'data.txt', data: text } }).final();
  expect([altOn(whole), whole.text]).toEqual([altOn(untouched), expect.stringContaining('4 games')]);

  await ann.press(await commands(ann, 'forget-me'), 'Delete everything').final();
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const rows = tables.flatMap((name) => db.prepare(`SELECT * FROM ${name}`).all());
  expect(JSON.stringify(rows)).not.toContain(ann.user.id);
});

test('an old button that gave up one run does not end the next', SLOW, async () => {
  const { ann, db } = await startClub();
  const winTwo = async () => {
    for (const _ of [1, 2]) await commands(ann, `move moves:${solutionFor(db, ann)}`, 'new');
  };
  await commands(ann, 'new');
  await winTwo();
  const warning = await commands(ann, 'new cells:2 variant:baker public:true');
  const agree = () => ann.pressId(warning, buttonOn(warning, 'Deal anyway').custom_id).final();
  expect(await agree()).toMatchObject({ ephemeral: false, text: expect.stringContaining("Baker's Game") });
  await winTwo();
  expect((await agree()).text).toContain('ends your run of 2 wins');
});

test('statistics give the best and the average time, and the trend of wins without help', {
  tags: ['slow'],
}, async () => {
  const world = await startClub();
  const { ann, db } = world;
  for (const [deal, minutes, help] of [
    [1, 2, 'resume'],
    [2, 6, 'resume'],
    [3, 7, 'hint'],
  ] as const) {
    await commands(ann, `new deal:${deal}`, help);
    await world.pass(minutes * MINUTE);
    await commands(ann, `move moves:${solutionFor(db, ann)}`);
  }
  // A shorter win of the same game takes no best time away, and a deal that is known says nothing of the trend.
  await commands(ann, 'new deal:1');
  await world.pass(MINUTE);
  await commands(ann, `move moves:${padded(numberedDeal(1), solutionFor(db, ann), 2)}`, 'restart');
  await world.pass(9 * MINUTE);
  await commands(ann, `move moves:${solutionFor(db, ann)}`);
  const stats = await commands(ann, 'stats');
  expect(stats.text).toContain('Best time 1:00 · Average time 4:00');
  expect(altOn(stats)).toContain('over the last 2 wins without help');
});
