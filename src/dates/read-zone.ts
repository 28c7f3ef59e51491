import { FixedOffsetZone } from 'luxon';
import { failure } from '../rules/phrase.ts';
import { ok, type Result } from '../rules/result.ts';
import { LONGEST_TEXT } from './vocabulary.ts';

/** Offered before anything is typed, each with what else it is called. People write EST in summer too. */
const COMMON: Record<string, string[]> = {
  UTC: ['gmt', 'z'],
  'America/New_York': ['et', 'est', 'edt', 'eastern'],
  'America/Chicago': ['ct', 'cst', 'cdt', 'central'],
  'America/Denver': ['mt', 'mst', 'mdt', 'mountain'],
  'America/Los_Angeles': ['pt', 'pst', 'pdt', 'pacific'],
  'America/Sao_Paulo': ['brt'],
  'Europe/London': ['bst', 'uk'],
  'Europe/Berlin': ['cet', 'cest', 'central european'],
  'Europe/Athens': ['eet', 'eest', 'eastern european'],
  'Europe/Moscow': ['msk'],
  'Asia/Kolkata': ['india', 'delhi', 'new delhi', 'mumbai'],
  'Asia/Shanghai': ['china', 'beijing'],
  'Asia/Tokyo': ['jst', 'japan'],
  'Asia/Seoul': ['kst'],
  'Australia/Sydney': ['aest', 'aedt'],
  'Pacific/Auckland': ['nzst', 'nzdt', 'new zealand'],
};

/** Node lists these under their former names. */
const RENAMED = ['Europe/Kyiv', 'Asia/Kathmandu', 'Asia/Ho_Chi_Minh', 'Asia/Yangon', 'America/Nuuk'];

const OFFSET = /^(?:utc|gmt)?([+-])(\d{1,2})(?::?([0-5]\d))?$/;
const LARGEST_OFFSET_MINUTES = 14 * 60;

/** Lower case, with no accents and single spaces between words. */
function simplify(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .replace(/( standard| daylight| summer)? time$/, '');
}

const ZONES = [...new Set([...Object.keys(COMMON), ...RENAMED, ...Intl.supportedValuesOf('timeZone')])].map((name) => ({
  name,
  spellings: [name, name.slice(name.lastIndexOf('/') + 1), ...(COMMON[name] ?? [])].map(simplify),
}));

function fixedOffset(text: string): string | null {
  const compact = text.normalize('NFKC').toLowerCase().replace(/\s/g, '').replace(/[−–]/, '-');
  const [, sign, hours, minutes = '0'] = OFFSET.exec(compact) ?? [];
  const offset = Number(hours) * 60 + Number(minutes);
  return offset <= LARGEST_OFFSET_MINUTES ? FixedOffsetZone.instance(sign === '-' ? -offset : offset).name : null;
}

/** Other full names, such as `US/Eastern`. Bare abbreviations are left out, as most have several meanings. */
function linkedZone(text: string): string | null {
  try {
    return text.includes('/') ? new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone : null;
  } catch {
    return null;
  }
}

function exactZone(text: string): string | null {
  const words = simplify(text);
  return fixedOffset(text) ?? ZONES.find(({ spellings }) => spellings.includes(words))?.name ?? linkedZone(text.trim());
}

/** The zones that `typed` names or could be the start of, likeliest first. */
export function suggestZones(typed: string): string[] {
  if (typed.trim().length > LONGEST_TEXT) return [];
  const words = simplify(typed);
  const having = (test: (spelling: string) => boolean) =>
    ZONES.filter(({ spellings }) => spellings.some(test)).map(({ name }) => name);
  const exact = exactZone(typed);
  const similar = [...having((known) => known.startsWith(words)), ...having((known) => known.includes(words))];
  return [...new Set(exact ? [exact, ...similar] : similar)];
}

/** Reads a zone's name, its city or an offset such as `UTC+2`, in any case. */
export function readZone(text: string): Result<string> {
  const zone = text.trim().length > LONGEST_TEXT ? null : exactZone(text);
  if (zone) return ok(zone);
  return failure('refusal.unknownTimeZone');
}
