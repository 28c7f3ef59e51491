import type { Words } from '../words/words.ts';
import { addDays, dayLabel } from './day.ts';
import { readDay } from './read-day.ts';
import { folded, LONGEST_TEXT } from './vocabulary.ts';

/** The day that was typed, if it has come, then those of the last `count` before `open` whose names hold the text. */
export function suggestDays(typed: string, open: string, count: number, words: Words): string[] {
  const read = readDay(typed, open, words);
  const wanted = folded(typed.trim().slice(0, LONGEST_TEXT));
  const recent = Array.from({ length: count }, (_, back) => addDays(open, -1 - back));
  const matching = recent.filter((day) =>
    [`${day} ${dayLabel(day)}`, words.tell({ day })].some((name) => folded(name).includes(wanted)),
  );
  return [...new Set([...(read.ok && read.value <= open ? [read.value] : []), ...matching])];
}
