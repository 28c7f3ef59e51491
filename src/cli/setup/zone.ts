import { select, text } from '@clack/prompts';
import { settingProblem } from '../../bot/settings.ts';
import { readZone, suggestZones } from '../../dates/read-zone.ts';
import { describeMidnight, localZone } from '../day-end.ts';
import { givenSettings } from './saved-settings.ts';
import { answerTo } from './terminal.ts';

const ELSEWHERE = 'elsewhere';

const isZone = (zone: string) => zone.trim() !== '' && !settingProblem({ DAILY_TIMEZONE: zone });

/** The zone that a name, a city or an abbreviation stands for. An offset is none, as it ignores clock changes. */
export function zoneFor(typed: string): string | undefined {
  const read = readZone(typed);
  return read.ok && isZone(read.value) ? read.value : undefined;
}

export function noSuchZone(typed: string): string {
  const near = typed.trim() ? suggestZones(typed).filter(isZone).slice(0, 3) : [];
  return near.length > 0
    ? `That is no time zone. Did you mean ${near.join(' or ')}?`
    : 'That is no time zone. Give one such as Europe/Berlin or America/New_York, or its city.';
}

export async function askForZone(): Promise<string> {
  const given = givenSettings().DAILY_TIMEZONE;
  const current = given ? zoneFor(given) : undefined;
  const here = localZone();
  const zone = await answerTo(
    select({
      message: 'When should the day end, and a new daily deal open?',
      options: [
        ...[...new Set([current ?? here, here])].map((value) => ({
          value,
          label: `At ${describeMidnight(value)}`,
          hint: value === here ? "this computer's time zone" : 'as it is now',
        })),
        { value: ELSEWHERE, label: 'At midnight somewhere else' },
      ],
    }),
  );
  if (zone !== ELSEWHERE) return zone;
  const validate = (typed = '') => (zoneFor(typed) ? undefined : noSuchZone(typed));
  return zoneFor(await answerTo(text({ message: 'In which time zone, or its city?', validate }))) ?? here;
}
