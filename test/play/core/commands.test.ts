import { expect, onTestFinished, test, vi } from 'vitest';
import { atomically } from '../../../src/db/query.ts';
import { currentGame } from '../../../src/play/game/access.ts';
import { STANDARD } from '../../../src/rules/ruleset.ts';
import { startPlay } from '../../support/play.ts';

const DEAL_1 = { do: 'new', wish: { ruleset: STANDARD, number: 1 } };
const move = (from: string, to: string) => ({ do: 'move', move: { from, to, count: 1 } });

test('a command gives a value, or a refusal with its code, its values and its English', async () => {
  const { ann } = startPlay();
  const { game } = await ann.get(DEAL_1);
  expect(await ann.ask({ ...move('3', 'a'), game })).toMatchObject({ ok: true, value: { moves: '3a', revision: 1 } });
  const { refusal } = await ann.ask({ do: 'redo' });
  expect([refusal.code, refusal.values, refusal.message]).toEqual([
    'refusal.nothingToRedo',
    {},
    'There is nothing to redo.',
  ]);
});

test('a first hint on the open daily shows and marks nothing without consent', async () => {
  const { ann } = startPlay();
  const game = await ann.get({ do: 'daily' });
  expect(await ann.get({ do: 'hint', game })).toMatchObject({ hint: null, game: { assisted: false } });
  expect(await ann.get({ do: 'hint', game, consented: true })).toMatchObject({
    hint: { kind: 'move' },
    game: { assisted: true },
  });
  expect((await ann.get({ do: 'hint', game })).hint.kind).toBe('move');
});

test('only a win is shared, and once for a double press', async () => {
  const { play, ann } = startPlay();
  const { game } = await ann.get(DEAL_1);
  const share = (ref) => ann.ask({ do: 'share', game: ref, channelId: '5' });
  expect((await share(game)).refusal.code).toBe('refusal.shareNeedsWin');
  await ann.get({ do: 'type', text: currentGame(play, ann.actor).deal.solution });
  const won = await ann.get({ do: 'resume', slot: null });
  const first = await share(won);
  expect((await share(won)).refusal.code).toBe('refusal.justShared');
  first.value.withdraw();
  expect((await share(won)).ok).toBe(true);
});

test("the rate limit is each player's own, and lifts after a minute", async () => {
  const { ann, bob, clock } = startPlay({ ratePerMinute: 2 });
  await ann.get(DEAL_1);
  await ann.get(move('3', 'a'));
  clock.time += 15_000;
  expect((await ann.ask({ do: 'undo' })).refusal.values).toEqual({ limit: 2, seconds: 45 });
  expect((await bob.ask(DEAL_1)).ok).toBe(true);
  clock.time += 45_000;
  expect((await ann.get({ do: 'undo' })).revision).toBe(2);
});

test('moves that arrive together are announced after their one commit, though one among them is refused', async () => {
  const { play, ann, bob } = startPlay();
  for (const player of [ann, bob]) await player.get(DEAL_1);
  // With the clock still, no commit is cut short on a slow machine.
  const timer = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => timer.mockRestore());
  const heard = [];
  const lines = () => play.db.prepare('SELECT moves FROM games ORDER BY id').pluck().all();
  const stop = play.changes.listen(({ playerId }) => heard.push([playerId, play.db.inTransaction, lines()]));
  const answers = await Promise.all([ann.ask(move('3', 'a')), bob.ask({ do: 'undo' }), bob.ask(move('1', 'b'))]);
  expect(answers.map(({ ok }) => ok)).toEqual([true, false, true]);
  expect(heard).toEqual([
    ['1', false, ['3a', '1b']],
    ['2', false, ['3a', '1b']],
  ]);
  stop();
  await ann.get({ do: 'undo' });
  expect(heard).toHaveLength(2);
});

test("a change that is rolled back is never announced, and a listener's fault does not fail a move", async () => {
  const faults = [];
  const { play, ann } = startPlay({ onFault: (error) => faults.push(error.message) });
  await ann.get(DEAL_1);
  play.changes.listen(({ kind }) => {
    throw new Error(kind);
  });
  const rolledBack = () => {
    play.changes.announce({ kind: 'settings', playerId: '1' });
    throw new Error('No room');
  };
  expect(() => atomically(play.db, rolledBack)).toThrow('No room');
  expect((await ann.ask(move('3', 'a'))).ok).toBe(true);
  expect(faults).toEqual(['game']);
});

test('edits are made in order up to the first that is refused', async () => {
  const { ann } = startPlay();
  const { game } = await ann.get(DEAL_1);
  const edits = [move('3', 'a'), move('1', 'b'), { do: 'undo', count: 1 }, move('2', 'a'), move('2', 'c')];
  const made = await ann.get({ do: 'edit', game, edits });
  expect(made).toMatchObject({ game: { moves: '3a 1b', cursor: 1, revision: 3 }, refusal: { code: 'sentence' } });
});

test("a view holds nothing of the solver's line or a hint's guide", async () => {
  const { play, ann } = startPlay();
  await ann.get(DEAL_1);
  await ann.get(move('1', 'a'));
  const { game } = await ann.get({ do: 'hint' });
  const sent = JSON.stringify(game);
  expect(currentGame(play, ann.actor).guide).toMatch(/^1a \w\w \w\w/);
  expect(game.steps).toHaveLength(1);
  expect(sent).toContain('"moves":"1a"');
  expect(sent).not.toMatch(/[1-8a-d][1-8a-dh] [1-8a-d][1-8a-dh]/);
});
