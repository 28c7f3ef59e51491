import { expect, test } from 'vitest';
import { falseClaims } from '../../../bench/reasons/check.ts';
import type { Phrase, Value } from '../../../src/rules/result.ts';
import { EXAMPLES, worked } from './examples.ts';

const OTHER_CHOICE = { no: 'yes', cell: 'column', column: 'cell', card: 'home' };

/** Each way to make one value wrong. To leave out that a cell was the last is not wrong. */
function falsified(value: Value): Value[] {
  if (typeof value === 'number') return [value + 1, value - 1];
  if (typeof value === 'string') return value in OTHER_CHOICE ? [OTHER_CHOICE[value]] : [];
  if ('card' in value) return [{ card: value.card ^ 1 }, { card: value.card ^ 3 }];
  const { code, values } = value as Phrase;
  return Object.entries(values).flatMap(([name, each]) =>
    falsified(each).map((wrong) => ({ code, values: { ...values, [name]: wrong } })),
  );
}

test.for(EXAMPLES)('rejects $kind with any value changed, or said of the better move', (example) => {
  const { game, mistake } = worked(example);
  const passes = (says) => falseClaims(game, { ...mistake, reason: { ...mistake.reason, says } }).length === 0;
  expect(falsified(mistake.reason.says).filter(passes)).toEqual([]);
  expect(falseClaims({ ...game, moves: mistake.better }, mistake)).not.toEqual([]);
});

test("rejects one mistake's reason for another", () => {
  // Some of the other mistakes leave a dead end too.
  const all = EXAMPLES.filter(({ kind }) => kind !== 'deadEnd').map(worked);
  for (const { game, mistake } of all) {
    const accepted = all.filter(({ mistake: { reason } }) => falseClaims(game, { ...mistake, reason }).length === 0);
    expect(accepted.map((each) => each.mistake)).toEqual([mistake]);
  }
});

test('rejects a reason that is as true of the better move', () => {
  const { game, mistake } = worked(EXAMPLES.find(({ kind }) => kind === 'spentColumn'));
  const withoutGain = { ...mistake.reason, says: mistake.reason.says.values.reason };
  expect(falseClaims(game, { ...mistake, reason: withoutGain })).toEqual([
    'the better move takes no such place, or gains by it',
  ]);
});
