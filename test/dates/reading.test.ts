import { describe, expect, test } from 'vitest';
import { windowAfter, windowAt } from '../../src/dates/day.ts';
import { readDay } from '../../src/dates/read-day.ts';
import { readTime } from '../../src/dates/read-time.ts';
import { readZone, suggestZones } from '../../src/dates/read-zone.ts';
import { postTime } from '../../src/play/daily/schedule.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { withReason } from '../support/games.ts';

const iso = (ms: number) => new Date(ms).toISOString().slice(0, 16);
const dayAt = (time: string, zone: string) => windowAt(Date.parse(`${time}Z`), null, zone);
const cases = (table: Record<string, string[]>) =>
  Object.entries(table).flatMap(([value, texts]) => texts.map((text) => [text, value]));

describe('times as typed', () => {
  test.each(
    cases({
      '09:00': [
        '9:00',
        '09.00',
        '9am',
        '9 AM',
        '9 a.m.',
        '0900',
        '900',
        '9',
        '9h',
        ' 09:00:00 ',
        '９：００',
        'at 9',
        '9 o’clock',
        '9 Uhr',
      ],
      '21:30': ['21h30', '21 h 30', '9:30pm', '9.30 P.M.', '930pm', '2130', '21,30', '21:30h', '21:30 pm', '21 30'],
      '12:00': ['noon', 'Midday', '12pm', '12 noon'],
      '00:00': ['midnight', '12am', '24:00', '0', '0:00'],
      '00:30': ['12:30am'],
    }),
  )('%s is %s', (text, value) => expect(readTime(text, ENGLISH)).toEqual({ ok: true, value }));

  test.each(['', 'soon', '25:00', '24:01', '9:60', '9:5', '13am', '-1', '9:00 10:00', '1e3'])(
    '%j is refused',
    (text) => {
      expect(withReason(readTime(text, ENGLISH))).toMatchObject({
        ok: false,
        reason: expect.stringMatching(/Write it like 09:00|Use 00:00 to 23:59/),
      });
    },
  );
});

describe('time zones as typed', () => {
  test.each(
    cases({
      'America/New_York': [
        'America/New_York',
        'america/new york',
        'new york',
        ' NEW-YORK ',
        'EST',
        'Eastern Time',
        'US/Eastern',
      ],
      'America/Sao_Paulo': ['São Paulo'],
      'Asia/Kolkata': ['kolkata', 'Asia/Kolkata'],
      'Europe/Kyiv': ['Kyiv'],
      'Europe/London': ['BST'],
      UTC: ['utc', 'GMT', 'UTC+0'],
      'UTC+2': ['UTC+2', 'gmt + 2', '+02:00', '+0200'],
      'UTC-3:30': ['UTC−3:30', 'utc-0330'],
    }),
  )('%s is %s', (text, value) => expect(readZone(text)).toEqual({ ok: true, value }));

  test.each(['', 'Mars/Olympus', 'Europe', 'UTC+15', 'UTC+2:75', 'IST', 'local', 'constructor'])(
    '%j is refused',
    (text) => {
      expect(readZone(text).ok).toBe(false);
    },
  );

  test('every suggestion reads back as itself', () => {
    const all = suggestZones('');
    expect(all.length).toBeGreaterThan(300);
    expect(all.map((zone) => readZone(zone).value)).toEqual(all);
  });
});

describe('dates as typed, on Wednesday 4 March 2026', () => {
  test.each(
    cases({
      '2026-03-03': [
        'yesterday',
        'Tuesday',
        '2026-3-3',
        '2026/03/03',
        '20260303',
        '3 March',
        '3rd of March',
        'Mar 3, 2026',
        'Tue 3 Mar 2026',
        '3/3',
        '3.3.26',
        '3Mar',
        'last tuesday',
      ],
      '2026-02-25': ['25.02.2026', '02/25/2026', '25/2', 'last Wednesday'],
      '2025-12-25': ['25 Dec', 'December 25th'],
    }),
  )('%s is %s', (text, value) => expect(readDay(text, '2026-03-04', ENGLISH)).toEqual({ ok: true, value }));

  test.each([
    ['01/02/2026', 'could be 2026-02-01 or 2026-01-02'],
    ['2026-02-30', 'cannot read'],
    ['', 'cannot read'],
    ['monkey', 'cannot read'],
    ['1999-12-31', 'go back to'],
  ])('%j is refused', (text, reason) =>
    expect(withReason(readDay(text, '2026-03-04', ENGLISH)).reason).toContain(reason),
  );
});

describe('when a post is due', () => {
  test.each([
    ['as the day opens, with no time', '2026-03-04T12:00', 'UTC', null, 'Asia/Tokyo', '2026-03-04T00:00'],
    ['at the opening itself', '2026-03-04T12:00', 'UTC', '09:00', 'Asia/Tokyo', '2026-03-04T00:00'],
    ['on the next local date', '2026-03-04T12:00', 'UTC', '07:00', 'Asia/Tokyo', '2026-03-04T22:00'],
    ['on the local date before', '2026-03-04T12:00', 'UTC', '21:00', 'America/New_York', '2026-03-04T02:00'],
    ['at a fixed offset', '2026-03-04T12:00', 'UTC', '09:00', 'UTC+5:30', '2026-03-04T03:30'],
    ['an hour before the close at the latest', '2026-03-04T12:00', 'UTC', '23:45', 'UTC', '2026-03-04T23:00'],
    ['later, for a time that is skipped', '2026-03-08T12:00', 'UTC', '02:30', 'America/New_York', '2026-03-08T07:30'],
    ['at the first of a repeated time', '2026-11-01T12:00', 'UTC', '01:30', 'America/New_York', '2026-11-01T05:30'],
    [
      'at the first of a repeated time in the south',
      '2026-04-04T12:00',
      'UTC',
      '02:30',
      'Australia/Sydney',
      '2026-04-04T15:30',
    ],
    [
      'at the second, if the day opens between',
      '2026-10-25T12:00',
      'Atlantic/Cape_Verde',
      '02:30',
      'Europe/Paris',
      '2026-10-25T01:30',
    ],
    [
      'where midnight itself is skipped',
      '2026-09-06T12:00',
      'America/Santiago',
      '00:00',
      'America/Santiago',
      '2026-09-06T04:00',
    ],
    [
      'even if a short day holds no such time',
      '2026-03-08T12:00',
      'America/New_York',
      '04:30',
      'UTC',
      '2026-03-09T03:00',
    ],
  ])('%s', (_, during, dailyZone, time, zone, due) => {
    expect(iso(postTime(dayAt(during, dailyZone), time, zone))).toBe(due);
  });
});

test('days follow one another without a gap, and reach midnight again, after any change of zone', () => {
  const zones = ['Pacific/Kiritimati', 'Asia/Kathmandu', 'UTC', 'America/Santiago', 'Pacific/Pago_Pago'];
  for (const from of zones) {
    for (const to of zones) {
      let window = dayAt('2026-09-03T12:00', from);
      for (let step = 0; step < 4; step++) {
        const next = windowAfter(window, to);
        expect(Date.parse(next.day) - Date.parse(window.day)).toBe(86_400_000);
        expect(next.opensAt).toBe(window.closesAt);
        expect(next.closesAt - next.opensAt).toBeGreaterThanOrEqual(12 * 3_600_000);
        window = next;
      }
      expect(window).toEqual(windowAt(window.opensAt, null, to));
    }
  }
});
