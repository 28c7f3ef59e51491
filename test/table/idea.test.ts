import { expect, test } from 'vitest';
import { lineKeyOf } from '../../src/play/game/line-key.ts';
import { deadEndLine, gate } from '../support/board.ts';
import { commands } from '../support/screens.ts';
import { startWorldWithTable } from '../support/table.ts';
import { realWorkers } from '../support/workers.ts';

const tryIdea = (table, line, played: number, moves: string, game = table.ref()) =>
  table.ask({ do: 'idea', game: { ...game, line }, played, moves });

test('an idea is judged only in a review that its player has had, and changes nothing', {
  tags: ['slow'],
}, async () => {
  const { ann, bob, db, sit } = await startWorldWithTable();
  const lost = deadEndLine(1);
  await commands(ann, 'new deal:1', `move moves:${lost}`);
  const table = await sit(ann);
  expect((await tryIdea(table, lineKeyOf(lost), 0, '3a')).why.code).toBe('refusal.reviewFirst');

  const { line, mistakes } = (await table.ask({ do: 'review', game: table.ref() })).value.review;
  const [{ index, better }] = mistakes;
  const stored = () => db.prepare('SELECT * FROM games WHERE id = ?').get(table.game.id);
  const before = stored();
  const verdict = async (played: number, moves: string) => (await tryIdea(table, line, played, moves)).value.verdict;
  expect(await verdict(index, better.split(' ')[0])).toEqual({ kind: 'winnable', moves: better.split(' ').length - 1 });
  expect(await verdict(index, lost.split(' ')[index])).toEqual({ kind: 'lost' });
  expect(await verdict(0, '3d dc')).toEqual({ kind: 'winnable', moves: expect.any(Number) });
  expect((await tryIdea(table, line, 0, '12')).why.code).toBe('refusal.noMoveMade');
  expect((await tryIdea(table, line, 999, '1a')).why.code).toBe('refusal.reviewFirst');
  expect((await tryIdea(await sit(bob), line, 0, '3a', table.ref())).why.code).toBe('refusal.gameGone');
  expect(stored()).toEqual(before);

  await table.ask({ do: 'daily' });
  await table.play('1a');
  await table.ask({ do: 'hint', game: table.ref(), consented: true });
  const { why } = await table.ask({ do: 'review', game: table.ref() });
  expect((await tryIdea(table, lineKeyOf('1a'), 0, '2a')).why).toEqual(why);
});

test('quick ideas take one search at a time, the latest wins, and a hint does not wait', async () => {
  const { held, calls, open } = gate(realWorkers.verdict);
  const { ann, sit } = await startWorldWithTable({ workers: { verdict: held } });
  await commands(ann, 'new deal:1', 'move moves:1a');
  const table = await sit(ann);
  const { line } = (await table.ask({ do: 'review', game: table.ref() })).value.review;
  const first = tryIdea(table, line, 0, '3d dc');
  await expect.poll(() => calls.length).toBe(1);
  const [skipped, last] = ['4d dc', '5d dc'].map((moves) => tryIdea(table, line, 0, moves));
  expect((await table.ask({ do: 'hint', game: table.ref() })).value.hint.kind).toBe('move');
  expect(calls).toHaveLength(1);
  open();
  await first;
  expect([(await skipped).why.code, (await last).value.verdict.kind]).toEqual(['refusal.solverBusy', 'winnable']);
  expect(calls).toHaveLength(2);
});
