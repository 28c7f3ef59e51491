import { describe, expect, test } from 'vitest';
import { numberedDeal } from '../../src/rules/deal.ts';
import { altAfter, deadEndLine, solutionFor } from '../support/board.ts';
import { HOUR, MINUTE } from '../support/club.ts';
import { answerFor, missFor, onlyPuzzles, WIN_IN_3 } from '../support/puzzles.ts';
import { finishRace, startRace } from '../support/race.ts';
import { CLIENTS } from './clients.ts';

const after = (line: string) => altAfter(numberedDeal(1), line);
const solution = (world) => solutionFor(world.db, world.ann);
/** The clock starts at noon. */
const UNTIL_THE_CLOSE = 12 * HOUR;

describe.each(CLIENTS)('%s', (_, start) => {
  describe('a practice game', () => {
    test('goes back and forth along its line, and a new move drops the rest', { tags: ['slow'] }, async () => {
      const { ann } = await start();
      await ann.deal(1);
      await ann.play('3a 1b');
      expect(await ann.undo()).toMatchObject({ position: after('3a'), moves: 1 });
      expect(await ann.offers()).toEqual(['undo', 'redo', 'restart', 'review']);
      expect(await ann.restart()).toMatchObject({ position: after(''), moves: 0 });
      expect(await ann.offers()).toEqual(['redo']);
      expect(await ann.redo()).toMatchObject({ position: after('3a') });
      expect(await ann.play('2b')).toMatchObject({ position: after('3a 2b'), moves: 2 });
      expect(await ann.offers()).not.toContain('redo');
    });

    test('takes another place for a tap in the place of the first', async () => {
      const { ann } = await start();
      await ann.deal(617);
      expect(await ann.tap('8')).toMatchObject({ position: altAfter(numberedDeal(617), '83') });
      expect(await ann.otherPlace()).toMatchObject({ position: altAfter(numberedDeal(617), '82'), moves: 1 });
    });

    test('sees a dead end, and is set aside by a new deal', async () => {
      const { ann } = await start();
      await ann.deal(1);
      expect((await ann.play(deadEndLine(1))).state).toBe('dead end');
      await ann.deal(2);
      expect(await ann.offers()).toEqual(['takeBack']);
    });

    test('is marked by a hint, and so is its win', async () => {
      const { world, ann } = await start();
      await ann.deal(1);
      const [first, ...rest] = solution(world).split(' ');
      await ann.hint();
      expect(await ann.playHint()).toMatchObject({ position: after(first) });
      expect(await ann.play(rest.join(' '))).toMatchObject({ state: 'won', says: expect.stringContaining('Assisted') });
    });

    test('keeps a win that came before its review, and marks the next', { tags: ['slow'] }, async () => {
      const { world, ann } = await start();
      await ann.deal(1);
      const line = solution(world);
      expect((await ann.play(line)).says).not.toContain('Assisted');
      await ann.review();
      expect((await ann.restart()).says).toContain('Assisted from here on');
      expect((await ann.play(line)).says).toMatch(/Assisted.*Your best of \d+ moves stands/);
      expect(await ann.next()).toMatchObject({ state: 'playing', moves: 0 });
    });
  });

  describe('the daily', () => {
    test('asks before a hint, and keeps its review until the close', async () => {
      const { world, ann } = await start();
      await ann.daily();
      await ann.play(solution(world).split(' ')[0]);
      expect(await ann.offers()).toEqual(['undo', 'restart']);
      expect((await ann.review()).refused).toMatch(/close/);
      expect(await ann.hint()).toEqual({ asked: true });
      expect((await ann.hint({ agree: true })).says).toContain('Assisted');
    });

    test('ranks a win in time, and still says so after the close', async () => {
      const { world, ann } = await start();
      await ann.daily();
      expect((await ann.play(solution(world))).says).toMatch(/Rank 1 in this server so far/);
      await world.pass(UNTIL_THE_CLOSE + MINUTE);
      await ann.undo();
      const { says } = await ann.redo();
      expect(says).toContain('Rank 1 in this server at the close');
      expect(says).toContain('Streak 1');
    });

    test('gives a win in the late hour no rank, and takes no move after it', async () => {
      const { world, ann } = await start();
      await ann.daily();
      const line = solution(world);
      await world.pass(UNTIL_THE_CLOSE + MINUTE);
      expect((await ann.play(line)).says).toContain('counts for the crown and streak only');
      await world.pass(HOUR);
      expect((await ann.undo()).refused).toMatch(/closed/);
    });
  });

  describe('a race', () => {
    test('holds back all help until its end, and leaves the practice game alone', { tags: ['slow'] }, async () => {
      const { world, ann } = await start();
      await ann.deal(1);
      await ann.play('3a');
      const post = await startRace(world, world.ann, world.bob);
      await ann.race(post);
      const [first, ...rest] = solution(world).split(' ');
      await ann.play(first);
      expect(await ann.offers()).toEqual(['undo', 'restart', 'giveUp']);
      expect((await ann.hint()).refused).toContain('Hints wait');
      expect((await ann.play(rest.join(' '))).state).toBe('won');
      expect((await ann.review()).refused).toContain('the race has ended');
      await finishRace(world, world.bob, post);
      expect((await ann.review()).refused).toBeUndefined();
      expect(await ann.practice()).toMatchObject({ position: after('3a') });
    });
  });

  describe('a puzzle', () => {
    test('is rated by its first try alone', async () => {
      const { world, ann } = await start();
      onlyPuzzles(world.db, WIN_IN_3);
      const player = world.ann.user.id;
      expect((await ann.puzzle()).says).toContain('Rating 1500');
      const missed = await ann.play(missFor(world.db, player));
      const [rating] = /Rating 1[0-4]\d\d/.exec(missed.says);
      expect(missed.state).toBe('missed');
      await ann.restart();
      expect(await ann.play(answerFor(world.db, player))).toMatchObject({
        state: 'solved',
        says: expect.stringContaining(rating),
      });
    });
  });
});
