import { expect, test } from 'vitest';
import { startClub } from './club.ts';

test('a clock that ran a year ahead holds up no day once it is put right', async () => {
  const club = await startClub();
  await club.win(club.ann);
  await club.setTime('2027-03-04T12:00:00Z');
  await club.setTime('2026-03-05T12:00:00Z');
  const { text } = await club.win(club.ann);
  expect(text).toContain('Thu 5 Mar 2026');
  expect(text).toContain('Streak 2');
});
