import { fail, ok, type Result } from '../rules/result.ts';

const NAMED = new Map([
  ['noon', '12:00'],
  ['midday', '12:00'],
  ['midnight', '00:00'],
]);
const FILLER = /^at |(?<=\d) ?(o'?clock|uhr|hours|hrs?)\b|^12 ?(?=noon|mid)/g;
const TIME = /^(\d{1,2})(?: ?[:.,h ]? ?(\d\d)(?::00)?)? ?h?(?: ?([ap])\.? ?(?:m\.?)?)?$/;

/** Reads a time of day as people type it, and gives it as `09:00`. */
export function readTime(text: string): Result<string> {
  const words = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace('’', "'").trim().replace(FILLER, '');
  const named = NAMED.get(words);
  if (named) return ok(named);

  const [, hours, minutes = '00', half] = TIME.exec(words) ?? [];
  if (hours === undefined) return fail('I cannot read that as a time. Write it like 09:00, 9am or 21h30');
  const hour = Number(hours);
  const onTheClock = half ? hour <= 12 || (half === 'p' && hour < 24) : hour * 100 + Number(minutes) <= 2400;
  if (!onTheClock || Number(minutes) > 59) return fail(`There is no such time as ${words}. Use 00:00 to 23:59`);
  const ofDay = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour % 24;
  return ok(`${String(ofDay).padStart(2, '0')}:${minutes}`);
}
