import { expect, onTestFinished, test, vi } from 'vitest';
import { LateEdit } from '../../../src/discord/interactions/late-edit.ts';
import { UpdateOrder } from '../../../src/discord/interactions/update-order.ts';

/** All that reaches a message whose fuller view comes after `ms`. */
async function sent(ms: number, { meanwhile = (_: UpdateOrder) => {}, isWanted = true } = {}) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const order = new UpdateOrder();
  const fuller = new Promise((resolve) => setTimeout(resolve, ms, () => ({ content: 'fuller' })));
  const late = new LateEdit({ content: 'plain', fuller }, order);
  const first = late.firstView();
  await vi.advanceTimersByTimeAsync(100);
  const views = [await first];
  meanwhile(order);
  late.sentAs({ messageId: '1', arrange: (view) => view, edit: async (view) => void views.push(view) });
  await Promise.all([late.finish(() => isWanted), vi.runAllTimersAsync()]);
  return views.map(({ content }) => content);
}

const answerOn = (messageId: string) => (order: UpdateOrder) => {
  const hold = order.hold(messageId);
  hold.claim();
  hold.release();
};

test('one answer carries what comes within 100 ms, and an edit what comes later', async () => {
  expect(await sent(99)).toEqual(['fuller']);
  expect(await sent(101)).toEqual(['plain', 'fuller']);
  expect(await sent(101, { meanwhile: answerOn('2') })).toEqual(['plain', 'fuller']);
});

test('no edit follows another answer on the message, even one that came before its id was known', async () => {
  expect(await sent(500, { meanwhile: answerOn('1') })).toEqual(['plain']);
  expect(await sent(500, { isWanted: false })).toEqual(['plain']);
});
