import { failure } from '../../rules/phrase.ts';
import type { Failure } from '../../rules/result.ts';
import { excerpt } from '../typed-text.ts';
import { asCardsAreWritten, CARD_NAME, COLUMN, ONTO } from './by-name.ts';
import { ARROW } from './written-move.ts';

const KNOWN_WORD = '(?:home|foundation|col|cell|free|empty|move|(?:then?|an[dy]?|from)\\b)';
/** No run of moves has these letters. */
const OTHER_WORD = `(?!${KNOWN_WORD}|${CARD_NAME})(?=[\\da-dfhv]{0,12}[^\\P{L}a-dfhv])[\\p{L}\\d]+`;
const TO_NOWHERE = new RegExp(
  `(?:${CARD_NAME}|\\b[1-8a-d])(?:${ONTO}| ?${ARROW} ?)(?:(?:the|any|an?) )?(?:(?:${COLUMN} ?)?(\\d?[09])\\b|(${OTHER_WORD}))`,
  'u',
);

/** The first move such as `2S to temp`, which is spelt out but for the place that it goes to. */
export function moveToNowhere(text: string): { at: number; move: string; reason: Failure } | null {
  const found = TO_NOWHERE.exec(text);
  if (!found) return null;
  const [whole, column, word = column] = found;
  return {
    at: found.index,
    move: asCardsAreWritten(whole.slice(0, -word.length)) + excerpt(word),
    reason: column
      ? failure('read.move.noSuchColumn', { column })
      : failure('read.move.notAPlace', { text: excerpt(word) }),
  };
}
