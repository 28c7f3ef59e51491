import { expect, onTestFinished, test, vi } from 'vitest';
import * as boardPicture from '../../../src/render/board.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { altOn, buttonOn, importText, movesOn, ROOMY } from '../../support/board.ts';
import { DAY, startClub } from '../../support/club.ts';
import { LAST_LESSON, WARNING_LESSON, wayThrough, wrongTurnIn } from '../../support/lessons.ts';
import { pressStep, startRace } from '../../support/race.ts';
import { commands, finished, winDeal } from '../../support/screens.ts';

const NOTATION = /`|\b[1-8a-d][1-8h]\b(?![♣♦♥♠])|\b[1-8][a-d]\b/;
const isOffer = ({ text, rows }) => text.includes('New to FreeCell?') && rows[4].includes('Learn');

function watchPictures() {
  const drawBoard = vi.spyOn(boardPicture, 'drawBoard');
  onTestFinished(() => drawBoard.mockRestore());
  return () => drawBoard.mock.lastCall[0];
}

test('a lesson says all that matters in its picture too, and in words alone', async () => {
  const lastScene = watchPictures();
  const { ann } = await startClub();
  expect((await commands(ann, 'learn')).text).toContain('press the button below');
  expect(lastScene().caption.text).toContain('press the button below');

  const board = await commands(ann, `learn lesson:${WARNING_LESSON}`);
  expect(board.text).toContain(lastScene().caption.text);
  expect(lastScene()).toMatchObject({ needed: [], status: { par: null } });
  expect(altOn(board)).toMatch(/^Marked: \w+ (clubs|diamonds|hearts|spades)/);

  const hinted = await ann.press(board, 'Hint').final();
  const { notice } = lastScene().status;
  expect(hinted.text.replaceAll('*', '')).toContain(notice.text);
  const refused = await commands(ann, 'move moves:11');
  expect(refused.text).toContain('No move was made');
  for (const { text } of [hinted, notice, refused]) expect(text.replace(/ of \d+/, '')).not.toMatch(NOTATION);

  const wrong = await commands(ann, `move moves:${wrongTurnIn(WARNING_LESSON)}`);
  expect(wrong.text).toContain(`**Wrong turn**\n${lastScene().caption.text}`);
  expect(wrong.rows[0]).toEqual(['Retry', 'Undo']);
  const again = await ann.press(wrong, 'Retry').final();
  expect([movesOn(again), altOn(again)]).toEqual([0, altOn(board)]);
  expect((await commands(ann, 'settings text-board:true', 'resume')).text).toMatch(/^Marked: /m);
});

test('any lesson can be chosen from the list, and the last leads to an easy game', async () => {
  const { ann } = await startClub();
  const done = await commands(ann, 'learn', `move moves:${wayThrough(1)}`);
  expect((await commands(ann, 'hint')).rows).toEqual([['Learn', 'Lessons']]);
  const list = await ann.press(done, 'Lessons').final();
  expect(list.text).toContain(`1 of ${LAST_LESSON} done`);
  const whole = await ann.choose(list, list.selects[0].options.at(-1).label).final();
  expect(whole.text).toContain(`Lesson ${LAST_LESSON} of ${LAST_LESSON}`);
  const won = await commands(ann, `move moves:${wayThrough(LAST_LESSON)}`);
  expect(won.text).toContain('Lesson done');
  expect(won.rows[0]).toEqual(['Next lesson', 'Easy game']);
  expect((await ann.press(won, 'Easy game').final()).text).toMatch(/^\*\*Deal \d+\*\* · Easy/);
});

test('every first board offers the lessons but one on the clock, and Learn is for whoever presses it', {
  tags: ['slow'],
}, async () => {
  const club = await startClub();
  const { ann, bob, cat, discord, server } = club;
  const newcomer = () => discord.as(discord.addUser('Newcomer'), server.general);
  await club.setUp();
  await club.pass(0);
  const [post] = club.posts();
  const shared = await pressStep(ann, await winDeal(ann, club), 'share');
  const contacts = [
    (player) => commands(player, 'help', 'daily'),
    (player) => commands(player, 'puzzle'),
    (player) => player.press(post, 'Play').final(),
    (player) => pressStep(player, shared, 'challenge'),
    (player) => importText(player, ROOMY),
  ];
  for (const contact of contacts) expect(isOffer(await contact(newcomer()))).toBe(true);

  const watched = await commands(bob, 'new deal:1 public:true');
  const lesson = await cat.press(watched, 'Learn').final();
  expect([lesson.ephemeral, lesson.text, isOffer(bob.current(watched))]).toEqual([
    true,
    expect.stringContaining('Lesson 1 of'),
    true,
  ]);
  expect(isOffer(await commands(cat, 'new deal:1'))).toBe(false);
  expect(buttonOn(await bob.press(watched, '1').final(), 'Learn')).toBeUndefined();

  const racer = newcomer();
  expect(isOffer(await pressStep(racer, await startRace(club, racer, ann), 'play'))).toBe(false);
  expect(isOffer(await commands(racer, 'new deal:1'))).toBe(true);

  await club.pass(DAY);
  const late = await newcomer().press(post, 'Learn').final();
  expect([late.ephemeral, late.text]).toEqual([true, expect.stringContaining('Lesson 1 of')]);
});

test('the whole deal says when it is proved lost, and its review has neither notation nor a mark', async () => {
  const { ann } = await startClub();
  await commands(ann, `learn lesson:${LAST_LESSON}`, 'move moves:5c 4b 7b 7d 6a 17 6a 3b 6c');
  const lost = await ann.waitForMessage(({ text }) => text.includes(ENGLISH.say('learn.dealLost')));
  expect(lost.rows[0]).toEqual(['Retry', 'Undo']);
  const review = await finished(ann, await ann.press(lost, 'Review').final());
  expect(review.text).toContain('lost the game');
  const line = await ann.press(review, 'Show the line').final();
  for (const { text } of [review, line]) expect(text).not.toMatch(/`|assisted/);
});

test('just after a new deal, a review passes over a short lesson to the game before it', async () => {
  const { ann } = await startClub();
  await commands(ann, 'new deal:617', 'move moves:1a 2b', 'learn lesson:1', `move moves:${wayThrough(1)}`);
  expect((await commands(ann, 'review')).text).toContain('too short');
  const review = await finished(ann, await commands(ann, 'new deal:5', 'review'));
  expect(review.text).toContain('617');
});

test('the button Learn opens the same lesson as the command', async () => {
  const { ann } = await startClub();
  const help = await commands(ann, 'learn lesson:7', 'help');
  expect((await ann.press(help, 'Learn').final()).text).toContain('Lesson 1 of');
});

test('a warm-up has its task in the picture, and its hint in words alone', async () => {
  const lastScene = watchPictures();
  const { ann } = await startClub();
  const board = await commands(ann, 'puzzle');
  expect(lastScene().caption).toEqual({
    heading: expect.stringContaining('hints are free'),
    text: expect.stringContaining('every card home'),
  });
  expect((await ann.press(board, 'Hint').final()).text).not.toContain('`');
});
