import { describe, expect, test } from 'vitest';
import { WARNING_LESSON, wayThrough, wrongTurnIn } from '../support/lessons.ts';
import { atTheTable, CLIENTS, withButtons } from './clients.ts';

describe.each(CLIENTS)('%s', (_, start) => {
  test('hints lead to the end of a lesson, a wrong turn can be retried, and nothing is counted', async () => {
    const { world, ann } = await start();
    const stats = async () => (await world.ann.run('/freecell stats').final()).text;
    await ann.deal(1);
    const practice = await ann.play('1a');
    const before = await stats();

    let seen = await ann.learn();
    expect(seen.says).toMatch(/Lesson 1 of \d+/);
    while (seen.state === 'playing') {
      expect(await ann.hint()).not.toHaveProperty('asked');
      seen = await ann.playHint();
    }
    expect(seen.state).toBe('done');
    expect(seen.says).not.toMatch(/Par \d|star|assisted|⭐/i);
    expect((await ann.nextLesson()).says).toMatch(/Lesson 2 of/);

    const opened = await ann.learn(WARNING_LESSON);
    expect((await ann.play(wrongTurnIn(WARNING_LESSON))).state).toBe('wrong');
    expect(await ann.restart()).toMatchObject({ state: 'playing', position: opened.position });
    expect((await ann.play(wayThrough(WARNING_LESSON))).state).toBe('done');

    expect(await ann.lessonsDone()).toEqual([1, WARNING_LESSON]);
    expect(await stats()).toBe(before);
    expect(await ann.practice()).toMatchObject({ position: practice.position, moves: 1 });
  });

  test('a lesson that was left at a wrong turn starts afresh', async () => {
    const { ann } = await start();
    const opened = await ann.learn(WARNING_LESSON);
    await ann.play(wrongTurnIn(WARNING_LESSON));
    expect(await ann.learn(WARNING_LESSON)).toMatchObject({ state: 'playing', position: opened.position });
  });
});

test('the offer is made in one client only, and progress is kept across both', async () => {
  const [, start] = CLIENTS[0];
  const { world, ann: inChat } = await start();
  await inChat.deal(1);
  expect(inChat.offersLessons()).toBe(true);
  const atTable = await atTheTable(world, world.ann);
  expect(atTable.offersLessons()).toBe(false);

  await inChat.learn();
  await inChat.play(wayThrough(1));
  expect((await atTable.learn()).says).toContain('Lesson 2 of');
  await atTable.play(wayThrough(2));
  expect((await inChat.learn()).says).toContain('Lesson 3 of');
  expect([await inChat.lessonsDone(), await atTable.lessonsDone()]).toEqual([
    [1, 2],
    [1, 2],
  ]);

  expect((await atTheTable(world, world.bob)).offersLessons()).toBe(true);
  const bobInChat = withButtons(world, world.bob);
  await bobInChat.deal(1);
  expect(bobInChat.offersLessons()).toBe(false);
});
