import { expect, test } from 'vitest';
import { RouteLimits } from '../../src/playground/api/rate-limits.ts';

const edit = (channel: string) => ({ route: 'edit-message', params: { channel } });

test('the sixth edit in a channel is refused unrun, and other channels and routes are not', () => {
  const limits = new RouteLimits();
  let runs = 0;
  const send = (request) => limits.apply(request, () => ({ status: 200, json: ++runs }));
  const answers = Array.from({ length: 6 }, () => send(edit('1')));
  expect(answers.map(({ status, headers }) => `${status} ${headers['x-ratelimit-remaining']}`)).toEqual([
    ...['200 4', '200 3', '200 2', '200 1', '200 0'],
    '429 0',
  ]);
  expect(runs).toBe(5);
  expect(answers[5].json).toMatchObject({ global: false });
  expect(send(edit('2')).status).toBe(200);
  expect(send({ ...edit('1'), route: 'post' }).status).toBe(200);
});

test("an interaction's edits and follow-ups share one limit, and its first answer has none", () => {
  const limits = new RouteLimits();
  const send = (route: string) => limits.apply({ route, params: { token: 't' } }, () => ({ status: 200 })).status;
  for (let edits = 0; edits < 5; edits++) send('edit-reply');
  expect([send('follow-up'), send('callback')]).toEqual([429, 200]);
});
