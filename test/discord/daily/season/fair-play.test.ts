import { describe, expect, test } from 'vitest';
import { formatLine } from '../../../../src/notation/line.ts';
import { casesIn } from '../../../../src/play/daily/season/case-list.ts';
import { replay } from '../../../../src/play/game/game.ts';
import { numberedDeal } from '../../../../src/rules/deal.ts';
import { playLine } from '../../../../src/rules/line.ts';
import { analyse } from '../../../../src/solver/analyse.ts';
import { altOn } from '../../../support/board.ts';
import { startWorld } from '../../../support/bot.ts';
import { DAY, MINUTE, said } from '../../../support/club.ts';
import { startContest } from '../../../support/contest.ts';
import { everythingIn } from '../../../support/faults.ts';
import { startPlayers } from '../../../support/players.ts';
import { Cli } from '../../../support/process.ts';

const listed = ({ text }) => [...text.matchAll(/^\*\*\d\.\*\* (\w+)/gm)].map(([, name]) => name);

test("the post's alt text, solved outside and pasted, ranks first and is listed with its evidence", {
  tags: 'slow',
}, async () => {
  const { ann, bob, server } = await startWorld();
  await ann.run('/freecell-admin daily').final();
  const solver = new Cli(['solve', '-', '--json']);
  const columns = altOn(server.general.messages()[0])
    .split(/Column \d: /)
    .slice(1);
  const inLetters = (column: string) => column.replace(/(10|\w)\w* (\w)\w*[,.]/g, '$1$2');
  solver.child.stdin.end(columns.map(inLetters).join('\n'));
  const { moves, length } = JSON.parse((await solver.printed(/^\{.*\}$/m))[0]);
  await bob.run('/freecell daily').final();
  await bob.run('/freecell move', { moves }).final();
  expect(await said(ann.run('/freecell leaderboard'))).toMatch(/🥇 Bob · \d+ moves · 0:00\n/u);
  const list = await ann.run('/freecell-admin fair-play').final();
  expect([list.ephemeral, list.text]).toEqual([
    true,
    expect.stringContaining(
      `${length} of ${length} moves typed at once · 0 seconds a move · no undos · follows 100% of a solver's line`,
    ),
  ]);
});

describe('a win', () => {
  const start = numberedDeal(900);
  let other: string[];

  /** The daily's only known line is the quick solver's, so a better search stands in for a player's own. */
  async function attempt(whose: 'own' | 'solver') {
    const { play, clock, ann } = startPlayers();
    await ann.act('daily');
    other ??= formatLine(playLine(start, analyse(start, 'par').moves).value).split(' ');
    const moves = whose === 'own' ? other : ann.game().deal.solution.split(' ');
    return {
      ...{ play, clock, ann, moves },
      async oneByOne(seconds: number, line = moves) {
        for (const move of line) {
          clock.now += 1000 * seconds;
          await ann.type(move);
        }
      },
      evidence: async () => (await casesIn(play, 'club', { playerId: 'ann' })).cases[0].evidence,
      isListed: async () => (await casesIn(play, 'club')).cases.length === 1,
    };
  }

  test("of one's own, at a human pace, is not listed, even with a few moves typed together", async () => {
    const { ann, moves, oneByOne, evidence, isListed } = await attempt('own');
    await ann.type(moves.slice(0, 5).join(' '));
    await ann.act('undo', { count: 2 });
    await ann.act('redo', { count: 2 });
    await oneByOne(5, moves.slice(5));
    expect([await evidence(), await isListed()]).toMatchObject([{ typedAtOnce: 5, undos: 1 }, false]);
  });

  test("is listed if it is the solver's, however slowly it is played", async () => {
    const { oneByOne, evidence, isListed } = await attempt('solver');
    await oneByOne(20);
    expect([await evidence(), await isListed()]).toEqual([
      { typedAtOnce: 0, batched: 0, undos: 0, solverShare: 1 },
      true,
    ]);
  });

  test('is listed if it is flawless at under a second a move', async () => {
    const { oneByOne, isListed } = await attempt('own');
    await oneByOne(0.5);
    expect(await isListed()).toBe(true);
  });

  test('is listed if it is pasted, also when it is then undone and played again by hand', async () => {
    const { ann, moves, oneByOne, evidence, isListed } = await attempt('own');
    await ann.type(moves.slice(0, -2).join(' '));
    await ann.act('restart');
    await oneByOne(5);
    expect([(await evidence()).typedAtOnce, await isListed()]).toEqual([moves.length - 2, true]);
  });

  test('is not listed for coming in batches, as after playing offline, and is shown as that', async () => {
    const { ann, clock, moves, evidence, isListed } = await attempt('own');
    const edits = replay(start, moves.join(' ')).map(({ move }) => ({ do: 'move', move }));
    clock.now += 5 * MINUTE;
    await ann.act('edit', { game: ann.game(), edits: edits.slice(0, 20) });
    await ann.act('catchUp', { game: ann.game(), edits: edits.slice(20) });
    expect([await evidence(), await isListed()]).toMatchObject([{ typedAtOnce: 0, batched: moves.length }, false]);
  });

  test('keeps its pasted moves when more are typed than an attempt remembers', async () => {
    const { play, ann, moves, oneByOne, evidence } = await attempt('own');
    await ann.type(moves.slice(0, -4).join(' '));
    const { typed } = play.db.prepare('SELECT typed FROM attempt_notes').get();
    play.db.prepare('UPDATE attempt_notes SET typed = ?').run(Buffer.concat([typed, Buffer.alloc(16_000)]));
    await ann.type(moves.slice(-4, -2).join(' '));
    await oneByOne(5, moves.slice(-2));
    const bytes = play.db.prepare('SELECT length(typed) FROM attempt_notes').pluck().get();
    expect([(await evidence()).typedAtOnce, bytes]).toEqual([moves.length - 2, 4 * (moves.length - 2)]);
  });

  test('keeps the run that was typed before an upgrade', async () => {
    const { play, ann, moves, oneByOne, evidence } = await attempt('own');
    await oneByOne(5, moves.slice(0, 10));
    const asFormat2 = 'INSERT INTO attempt_notes (game_id, undos, typed_line, typed_from) VALUES (?, 0, ?, 3)';
    play.db.prepare(asFormat2).run(ann.game().id, moves.slice(0, 10).join(' '));
    await ann.type(moves.slice(10).join(' '));
    expect((await evidence()).typedAtOnce).toBe(moves.length - 3);
  });

  test('with a hint is not listed, as it says so itself', async () => {
    const { ann, isListed } = await attempt('solver');
    await ann.act('hint', { consented: true });
    await ann.win();
    expect([ann.game().best.assisted, await isListed()]).toEqual([true, false]);
  });
});

describe('a moderator', () => {
  test('strikes one result in one server and undoes it, and everything follows', async () => {
    const club = await startContest();
    const { ann, bob, cat } = club;
    const pub = club.addServer('Pub');
    await club.setUp();
    const won = await club.win(bob);
    await club.open(pub.bob);
    club.score(cat, 1);
    await club.pass(DAY);
    club.score(bob, 2);
    const before = await club.standings(ann, 'month');
    expect(before).toEqual(['1. Bob · 14 points · 2 wins', '2. Cat · 7 points · 1 win']);

    const list = await club.admin('fair-play');
    expect(listed(list)).toEqual(['Bob']);
    await ann.press(list, 'Strike 1').final();
    const struck = await ann.press(list, 'Strike 1').final();
    await club.pass(MINUTE);
    expect(await club.standings(ann, 'month')).toEqual(['1. Cat · 8 points · 1 win', '2. Bob · 5 points · 1 win']);
    expect(await club.standings(pub.ann, 'month')).toEqual(['1. Bob · 9 points · 1 win']);
    expect(club.posts().map(({ text }) => club.rows(text).map((row) => row.slice(0, 6)))).toEqual([
      ['1. Cat'],
      ['1. Bob', '1. Cat'],
    ]);
    expect(await said(bob.run('/freecell leaderboard period:yesterday'))).toContain('has struck your result');
    expect(await said(bob.press(won, 'Share'))).toContain('cannot be shared here');
    expect(await club.stats(bob)).toContain('Crowns 2');
    expect((await club.admin('fair-play')).rows).toEqual([['Undo 1']]);

    for (let taps = 0; taps < 2; taps++) await ann.press(struck, 'Undo').final();
    expect(await club.standings(ann, 'month')).toEqual(before);
  });

  test('clears a result, until its player betters it', async () => {
    const club = await startContest();
    const { ann, bob } = club;
    const won = await club.win(bob, 2);
    await ann.press(await club.admin('fair-play'), 'Clear 1').final();
    expect((await club.admin('fair-play')).text).toContain('No result in this server looks outside-made');
    expect((await club.admin('fair-play date:today')).text).toContain('Cleared');
    await bob.press(won, 'Try shorter').final();
    await club.finish(bob);
    expect(listed(await club.admin('fair-play'))).toEqual(['Bob']);
  });

  test('lists a suspect win in a server that its player enters afterwards', async () => {
    const club = await startContest();
    const pub = club.addServer('Pub');
    await club.win(club.bob);
    await club.open(pub.bob);
    expect(listed(await club.admin('fair-play', {}, pub.ann))).toEqual(['Bob']);
  });

  test('passes over no result by ruling on some and turning the page', async () => {
    const club = await startContest();
    const { ann } = club;
    for (let index = 0; index < 9; index++) club.score(club.join(`P${index}`), index);
    const list = await club.admin('fair-play date:today');
    for (const number of [1, 2, 3]) await ann.press(list, `Strike ${number}`).final();
    expect(listed(await ann.press(list, 'Next').final())).toEqual(['P3', 'P4', 'P5', 'P6']);
    expect(listed(await ann.press(list, 'Next').final())).toEqual(['P7', 'P8', 'P0', 'P1']);
  });

  test('lists every win of a week or month, on every page', { tags: ['slow'] }, async () => {
    const club = await startContest();
    for (let index = 0; index < 5; index++) club.score(club.join(`P${index}`), index);
    const list = await club.admin('fair-play date:this month');
    expect(listed(await club.ann.press(list, 'Next').final())).toEqual(['P4']);
    expect((await club.admin('fair-play date:last week')).text).toContain('No ranked win');
  });

  test('strikes for the whole day, through a better win and through forget-me', async () => {
    const club = await startContest();
    const { ann, bob } = club;
    const won = await club.win(bob, 2);
    const struck = await club.strike(bob);
    await bob.press(won, 'Try shorter').final();
    expect((await club.finish(bob)).text).toContain('has struck your result');
    await bob.run('/freecell settings reminder:true').final();
    expect(await club.forget(bob)).toContain('records that a moderator struck');
    expect(JSON.stringify(everythingIn(club.db))).not.toMatch(new RegExp(`${bob.user.id}|Bob`));
    expect(await said(ann.press(struck, 'Undo'))).toContain('no ranked win');

    await club.win(bob, -2);
    expect(await club.standings(ann, 'week')).toEqual([]);
    await ann.press(await ann.press(struck, 'Undo').final(), 'Undo 1').final();
    expect(await club.standings(ann, 'week')).toEqual(['1. Bob · 6 points · 1 win']);
    await club.strike(bob);
    await club.forget(bob);
    await club.pass(DAY);
    expect(club.db.prepare('SELECT * FROM forgotten_marks').all()).toEqual([]);
  });

  test('who is no manager can hide and strike and nothing else, and only while they moderate', async () => {
    const club = await startContest();
    const { bob, cat, server } = club;
    server.openCommands.add('freecell-admin');
    const asCat = async (line: string, values = {}) => (await club.admin(line, values, cat)).text;
    for (const line of ['fair-play', 'exclude']) expect(await asCat(line)).toContain('Moderate Members');
    const role = server.grant(cat.user, 'ModerateMembers');
    for (const line of ['daily', 'off', 'status', 'language language:auto', 'champion', 'results'])
      expect(await asCat(line), line).toBe('You need the Manage Server permission for that.');

    const won = await club.win(bob);
    expect(await asCat('exclude', { player: bob.user })).toContain('now hidden');
    expect(await said(bob.press(won, 'Share'))).toContain('cannot share here');
    expect(await asCat('exclude', { player: bob.user })).toContain('restored');
    const list = await club.admin('fair-play', {}, cat);
    const struck = await cat.press(list, 'Strike 1').final();
    server.deleteRole(role);
    expect(await said(cat.press(struck, 'Undo'))).toContain('Moderate Members');
    expect(await club.standings(cat)).toEqual([]);
  });
});
