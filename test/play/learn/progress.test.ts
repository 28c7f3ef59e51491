import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS, openDatabase } from '../../../src/db/database.ts';
import { formatLine } from '../../../src/notation/line.ts';
import { saveDeal } from '../../../src/play/game/deals.ts';
import { lessonsOf } from '../../../src/play/learn/progress.ts';
import { statsOf } from '../../../src/play/stats/stats.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { STANDARD } from '../../../src/rules/ruleset.ts';
import { tempFolder } from '../../support/folder.ts';
import { requestsOf, startPlay } from '../../support/play.ts';
import { startPlayers } from '../../support/players.ts';

async function finish(player, opened) {
  let game = opened;
  while (game.lesson.state === 'open') {
    const { hint } = await player.get({ do: 'hint', game });
    game = await player.get({ do: 'move', game, move: hint.step.move });
  }
  return game;
}

const deal = async (player, number: number) =>
  (await player.get({ do: 'new', wish: { ruleset: STANDARD, number } })).game;

test('hints lead through the whole course, which leaves no mark and no statistics', async () => {
  const { play, ann } = startPlay();
  const before = statsOf(play, '1');
  for (const { number } of lessonsOf(play, '1')) {
    const game = await finish(ann, await ann.get({ do: 'learn' }));
    expect(game).toMatchObject({ lesson: { number, state: 'done' }, assisted: false, notices: [], outcome: null });
    expect(game.lesson.next).toBe(number < game.lesson.count ? number + 1 : null);
  }
  expect(lessonsOf(play, '1').every(({ isDone }) => isDone)).toBe(true);
  expect(lessonsOf(play, '2').some(({ isDone }) => isDone)).toBe(false);
  expect(statsOf(play, '1')).toEqual(before);
});

test('a lesson stays done through Undo and another go, and leaves the practice game alone', async () => {
  const { play, ann } = startPlay();
  const practice = await deal(ann, 1);
  const { steps } = await finish(ann, await ann.get({ do: 'learn', lesson: 3 }));
  expect((await ann.ask({ do: 'hint' })).refusal.code).toBe('refusal.lessonDone');
  expect(await ann.get({ do: 'learn', lesson: 3 })).toMatchObject({ cursor: 0, lesson: { state: 'open' } });
  expect((await ann.get({ do: 'type', text: formatLine(steps) })).game.lesson.state).toBe('done');
  await ann.get({ do: 'undo' });
  expect(lessonsOf(play, '1').flatMap(({ number, isDone }) => (isDone ? number : []))).toEqual([3]);
  expect((await ann.get({ do: 'learn' })).lesson.number).toBe(1);
  expect((await ann.get({ do: 'resume', slot: 'practice' })).id).toBe(practice.id);
  for (const lesson of [0, 1.5, 13])
    expect((await ann.ask({ do: 'learn', lesson })).refusal.code).toBe('refusal.noSuchLesson');
});

test('only the first board offers the lessons, in the client that opened it, until a move is made', async () => {
  const { play, ann, bob } = startPlay();
  const atTable = requestsOf(play, { ...ann.actor, isAtTable: true });
  const resumed = async (player) => (await player.get({ do: 'resume', slot: null })).actions.learn;
  expect((await deal(ann, 1)).actions.learn).toEqual({ isReady: true });
  expect(await resumed(atTable)).toBeUndefined();
  expect((await deal(ann, 2)).actions.learn).toBeUndefined();

  await bob.get({ do: 'launch', slot: null });
  const bobAtTable = requestsOf(play, { ...bob.actor, isAtTable: true });
  expect(await resumed(bobAtTable)).toEqual({ isReady: true });
  await bobAtTable.get({ do: 'type', text: '1a' });
  expect((await bobAtTable.get({ do: 'undo' })).actions.learn).toBeUndefined();
});

test('someone who played in an earlier release is no newcomer', async () => {
  const databasePath = join(tempFolder(), 'freecell.db');
  const old = openDatabase(databasePath, MIGRATIONS.slice(0, 1));
  saveDeal(old.db, numberedDeal(1), { verdict: 'unknown' }, { number: 1 });
  old.db.exec(`INSERT INTO players (id) VALUES ('ann'), ('bob');
    INSERT INTO games (deal_id, cursor, player_id, kind, is_public, moves, updated_at)
    VALUES (1, 1, 'ann', 'practice', 0, '1a', 0)`);
  old.close();
  const { play } = startPlayers({ databasePath });
  const offered = async (playerId: string) =>
    (await deal(requestsOf(play, { playerId, guildId: null, venueId: '2' }), 2)).actions.learn;
  expect([await offered('ann'), await offered('bob')]).toEqual([undefined, { isReady: true }]);
});

test('a lesson that was left for another can be resumed once that one is done', async () => {
  const { ann } = startPlay();
  await ann.get({ do: 'learn', lesson: 12 });
  const { game } = await ann.get({ do: 'type', text: '1a' });
  await finish(ann, await ann.get({ do: 'learn', lesson: 2 }));
  expect(await ann.get({ do: 'resume', slot: 'lesson' })).toMatchObject({ id: game.id, cursor: 1 });
});
