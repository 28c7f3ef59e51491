import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/words/languages.ts';
import { DAY, HOUR, MINUTE, startClub } from '../support/club.ts';
import { startWorldWithTable } from '../support/table.ts';

async function marksIn(table, month?: string) {
  const { days } = (await table.ask({ do: 'calendar', month })).value;
  return days.map(({ mark }) => mark);
}

test('a past day won as practice is ticked, and earns no crown', { tags: ['slow'] }, async () => {
  const club = await startClub({ at: '2026-03-01T12:00:00Z' }, startWorldWithTable);
  await club.win(club.ann);
  for (const ms of [DAY, DAY]) await club.pass(ms);
  const table = await club.sit(club.ann);
  expect(await marksIn(table)).toEqual(['crown', 'missed', 'none']);
  await table.ask({ do: 'day', day: '2026-03-02' });
  await club.finish(club.ann);
  expect(await marksIn(table)).toEqual(['crown', 'wonLater', 'none']);
  expect((await table.ask({ do: 'calendar' })).value).toMatchObject({ crowns: 1, streak: 0 });
  expect(await marksIn(await club.sit(club.bob))).toEqual(['none', 'none', 'none']);
  expect(await marksIn(table, '2024-02-29')).toHaveLength(29);
  expect(await marksIn(table, '2026-04-01')).toEqual([]);
  expect(await marksIn(table, '9999-12-31')).toEqual([]);
});

test('a day opens as it does by the command: late, as practice, or not yet', { tags: ['slow'] }, async () => {
  const club = await startClub({}, startWorldWithTable);
  await club.open(club.ann);
  await club.pass(12 * HOUR + MINUTE);
  const table = await club.sit(club.ann);
  const open = async (day: string) => {
    const { value, why } = await table.ask({ do: 'day', day });
    return ENGLISH.tell(why ?? value.game.title);
  };
  expect(await open('2026-03-04')).toBe('Daily · Wed 4 Mar 2026');
  expect(await open('2026-03-03')).toBe('Past daily · Tue 3 Mar 2026');
  expect(await open('2026-03-06')).toContain('is in the future');
});
