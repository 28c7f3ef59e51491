import { describe, expect, test } from 'vitest';
import { numberedDeal } from '../../src/rules/deal.ts';
import { deadEndLine, solutionFor } from '../support/board.ts';
import { DAY, HOUR, MINUTE, padded } from '../support/club.ts';
import { wayThrough } from '../support/lessons.ts';
import { answerFor, missFor, onlyPuzzles, WIN_IN_2, WIN_IN_3 } from '../support/puzzles.ts';
import { finishRace, startRace } from '../support/race.ts';
import { CLIENTS } from './clients.ts';

const SLOW = { tags: 'slow' };
const solution = (world) => solutionFor(world.db, world.ann);
const count = (line: string) => line.split(' ').length;
const DETOUR = '3a ab ba';

describe.each(CLIENTS)('%s', (_, start) => {
  test('a game is listed once it is won, lost or given up, newest first, until it is taken up again', async () => {
    const { world, ann } = await start();
    const lost = deadEndLine(617);
    await ann.deal(1);
    const won = solution(world);
    for (const [line, next] of [
      [won, 617],
      [lost, 2],
      ['1a 2b', 3],
    ] as const) {
      await ann.play(line);
      await world.pass(MINUTE);
      await ann.deal(next);
    }
    await ann.deal(4);
    await ann.play('1a');
    const all = ['Deal 2: Given up: 2', `Deal 617: Lost: ${count(lost)}`, `Deal 1: Won: ${count(won)}`];
    expect(await ann.history()).toEqual(all);
    for (const [index, result] of ['givenUp', 'lost', 'won'].entries())
      expect(await ann.history({ result })).toEqual([all[index]]);
    expect(await ann.history({ family: 'daily', result: 'won' })).toEqual([]);
    await ann.turnTo('Deal 2');
    expect(await ann.history()).toEqual(['Deal 4: Given up: 1', ...all.slice(1)]);
  });

  test('a win keeps its moves when others are played over them, and its review marks later tries', SLOW, async () => {
    const { world, ann } = await start();
    await ann.deal(1);
    const won = solution(world);
    await ann.play(won);
    await ann.restart();
    await world.pass(DAY);
    await ann.play(DETOUR);
    await ann.deal(2);
    await ann.history();
    expect(world.db.prepare('SELECT at FROM history').pluck().all()).toEqual([world.now() - DAY]);
    expect(await ann.pastMoves('Deal 1')).toBe(won);
    expect((await ann.playAgain('Deal 1')).says).not.toContain('Assisted');
    expect((await ann.pastReview('Deal 1')).says).toContain(`You won in ${count(won)} moves`);
    await ann.play('1a');
    expect(await ann.playAgain('Deal 1')).toMatchObject({ moves: 1, says: expect.stringContaining('Assisted') });
  });

  test('a deal shows its best, and a win says when it has beaten that', SLOW, async () => {
    const { world, ann } = await start();
    expect((await ann.deal(1)).says).not.toContain('Best');
    const [short, long] = [solution(world), padded(numberedDeal(1), solution(world), 2)];
    expect((await ann.play(long)).says).not.toContain('New best');
    expect((await ann.deal(1)).says).toContain(`Best ${count(long)}`);
    expect((await ann.play(long)).says).not.toContain('New best');
    await ann.restart();
    expect((await ann.play(short)).says).toContain(`New best! Your last was ${count(long)}`);
    expect((await ann.playAgain('Deal 1')).says).toContain(`Best ${count(short)}`);
    expect((await ann.play(long)).says).toContain(`Your best of ${count(short)} moves stands`);
  });

  test('Next deal goes on by number, past a deal that cannot be won and past the first million', SLOW, async () => {
    const { world, ann } = await start();
    for (const [first, ...later] of [
      [11_980, 11_981, 11_983],
      [2_000_000, 2_000_001],
    ]) {
      await ann.deal(first);
      for (const number of later) {
        await ann.play(solution(world));
        expect((await ann.next()).says).toContain(`Deal ${number}`);
      }
    }
  });

  test('a missed puzzle is tried again with no change of rating', SLOW, async () => {
    const { world, ann } = await start();
    const { db } = world;
    const ratings = () => db.prepare('SELECT * FROM puzzle_ratings').all();
    onlyPuzzles(db, WIN_IN_3, WIN_IN_2);
    await ann.puzzle();
    const answer = answerFor(db, world.ann.user.id);
    await ann.play(missFor(db, world.ann.user.id));
    await ann.deal(1);
    const before = ratings();
    expect(await ann.history({ family: 'puzzle', result: 'lost' })).toEqual([expect.stringContaining('Missed')]);
    expect(await ann.playAgain('Puzzle')).toMatchObject({ state: 'playing' });
    expect(await ann.play(answer)).toMatchObject({ state: 'solved' });
    expect(await ann.history({ family: 'puzzle' })).toEqual([expect.stringContaining('Solved at a later try')]);
    expect(ratings()).toEqual(before);
  });

  test('a daily that closes unwon is given up, and is played again as a past one', SLOW, async () => {
    const { world, ann } = await start();
    await ann.daily();
    await ann.play('1a');
    expect(await ann.history()).toEqual([]);
    await world.pass(DAY / 2 + 2 * HOUR);
    expect(await ann.history()).toEqual([expect.stringMatching(/^Daily.*: Given up: 1$/)]);
    expect(await ann.playAgain('Daily')).toMatchObject({ moves: 0, says: expect.stringContaining('Past daily') });
  });

  test('races and lessons are kept too, and can be played again', SLOW, async () => {
    const { world, ann } = await start();
    await ann.learn(1);
    await ann.play(wayThrough(1));
    await world.pass(MINUTE);
    const post = await startRace(world, world.ann, world.bob);
    for (const racer of [world.bob, world.ann]) await finishRace(world, racer, post);
    expect(await ann.history()).toEqual([expect.stringMatching(/^Race: Place 2/), expect.stringContaining('Done')]);
    expect(await ann.playAgain('Race')).toMatchObject({ moves: 0, says: expect.stringContaining('Past race') });
    expect(await ann.playAgain('Lesson')).toMatchObject({ state: 'playing' });
    expect(await ann.history({ family: 'lesson' })).toEqual([expect.stringMatching(`Done: ${count(wayThrough(1))}$`)]);
  });
});
