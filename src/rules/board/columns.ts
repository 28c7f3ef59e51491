import { type Card, DECK } from '../card.ts';
import { dealNumberOf } from '../deal.ts';
import { COLUMNS } from '../place.ts';
import { MAX_COLUMN_CARDS } from '../position.ts';
import { fail, ok, type Result } from '../result.ts';
import { failAt, HOW_TO_MARK_COLUMNS, type TableLine } from './parts.ts';
import { cardsOf, type Word } from './words.ts';

const DEALT_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6];
const DEALT_ROWS = [8, 8, 8, 8, 8, 8, 4];

/** Works out which cards make each column, whether they were written as columns, as rows or all in one line. */
export function columnsOf(table: readonly TableLine[]): Result<Card[][]> {
  const filled = table.filter(({ words }) => words.length > 0);
  const groups = filled.map(({ words }) => cardsOf(words));
  const cards = groups.flat();
  const written = table.filter(({ blank }) => !blank);
  const isOneLine = written.length === 1 && (cards.length > MAX_COLUMN_CARDS || written[0].label !== null);
  if (isOneLine) return splitOneLine(written[0]);
  if (hasShape(groups, DEALT_ROWS) && !written.some(isMarkedAsColumn)) return ok(fromRows(cards));

  const long = filled.find(({ words }) => words.length > MAX_COLUMN_CARDS);
  if (long) return failAt(long.number, `A column holds at most ${MAX_COLUMN_CARDS} cards, not ${long.words.length}`);
  if (looksLikeRows(filled)) {
    return fail('That looks like a game in progress written in rows; write one column a line, buried card first');
  }
  if (written.length > COLUMNS.length) {
    return failAt(written[COLUMNS.length].number, `A board has ${COLUMNS.length} columns, not ${written.length}`);
  }
  const columns = byNumber(written) ?? inOrder(table);
  // Empty last columns are often trimmed away, but with the whole deck on the table a lost line break is likelier.
  if (columns.length > COLUMNS.length || (columns.length < COLUMNS.length && cards.length === DECK.length)) {
    return fail(`A board has ${COLUMNS.length} columns and I found ${written.length}; write a colon for an empty one`);
  }
  return ok(COLUMNS.map((_, index) => columns[index] ?? []));
}

function isMarkedAsColumn({ marker }: TableLine): boolean {
  return !/^(?:$|\d|row)/i.test(marker);
}

function hasShape(groups: readonly Card[][], lengths: readonly number[]): boolean {
  return groups.length === lengths.length && groups.every((group, index) => group.length === lengths[index]);
}

function fromRows(cards: readonly Card[]): Card[][] {
  return COLUMNS.map((_, column) => cards.filter((_, index) => index % COLUMNS.length === column));
}

function byNumber(lines: readonly TableLine[]): Card[][] | null {
  const numbers = lines.map(({ marker }) => /[1-8]/.exec(marker)?.[0]);
  if (lines.length === 0 || numbers.includes(undefined) || new Set(numbers).size < lines.length) return null;
  return COLUMNS.map((column) => cardsOf(lines[numbers.indexOf(column)]?.words ?? []));
}

/** Blank lines are empty columns as far as columns are wanting, and otherwise spacing. */
function inOrder(table: readonly TableLine[]): Card[][] {
  const written = table.filter(({ blank }) => !blank);
  const cardsIn = (lines: readonly TableLine[]) => lines.map(({ words }) => cardsOf(words));
  if (written.length === COLUMNS.length || written.length === 0) return cardsIn(written);
  const first = table.indexOf(written[0]);
  const last = table.indexOf(written[written.length - 1]);
  const between = table.slice(first, last + 1);
  const doubleSpaced = between.every(({ blank }, index) => blank || index % 2 === 0);
  if (between.length > COLUMNS.length) {
    return doubleSpaced ? inOrder(table.filter((_, index) => index % 2 === first % 2)) : cardsIn(between);
  }
  const before = Math.min(first, COLUMNS.length - between.length);
  // What follows the last line break is not a line.
  const end = Math.max(last + 1, Math.min(first - before + COLUMNS.length, table.length - 1));
  return cardsIn(table.slice(first - before, end));
}

/** Rows never grow longer, and where a column has ended they leave a hole under the card above. */
function looksLikeRows(lines: readonly TableLine[]): boolean {
  const narrowing = lines.every(({ words }, row) => words.length <= (lines[row - 1]?.words.length ?? COLUMNS.length));
  if (!narrowing || lines.some(isMarkedAsColumn)) return false;
  if (lines.some(({ marker }) => /row/i.test(marker))) return true;
  if (lines.length > COLUMNS.length && lines[0].words.length === COLUMNS.length) return true;
  const slotFinders = [
    (word: Word) => word.at,
    (word: Word) => word.at + word.text.length,
    (word: Word, text: string) => text.slice(0, word.at).split(/[\t,;|]|\w+ +(?=[\w-])|-+ +|\.+ +/).length,
  ];
  return slotFinders.some((slotOf) => {
    const slots = lines.map(({ words, text }) => words.map((word) => slotOf(word, text)));
    const stacked = slots.slice(1).every((row, above) => row.every((slot) => slots[above].includes(slot)));
    return stacked && slots.some((row) => row.some((slot, index) => slot !== slots[0][index]));
  });
}

function splitOneLine(line: TableLine): Result<Card[][]> {
  const cards = cardsOf(line.words);
  const byPunctuation = splitAtOddGaps(line, (gap) => gap.replace(/\s/g, ''));
  for (const groups of [byPunctuation, splitAtOddGaps(line, (gap) => gap)]) {
    if (hasShape(groups, DEALT_ROWS)) return ok(fromRows(cards));
    if (hasShape(groups, DEALT_COLUMNS)) return ok(groups);
  }
  if (byPunctuation.length === COLUMNS.length && byPunctuation.every(({ length }) => length <= MAX_COLUMN_CARDS)) {
    return ok(byPunctuation);
  }
  if (byPunctuation.length > 1 || cards.length < DECK.length)
    return failAt(line.number, `I cannot tell where the columns start; ${HOW_TO_MARK_COLUMNS}`);
  // Boards are written column by column, unless reading across gives a numbered deal, which is no accident.
  const across = fromRows(cards);
  return ok(dealNumberOf(across) === null ? DEALT_COLUMNS.map((length) => cards.splice(0, length)) : across);
}

/** Whatever separates most of the cards separates cards, and anything else was a line break. */
function splitAtOddGaps({ text, words }: TableLine, kindOf: (gap: string) => string): Card[][] {
  const gaps = words
    .slice(1)
    .map(({ at }, before) => kindOf(text.slice(words[before].at + words[before].text.length, at)));
  const usual = gaps.toSorted()[gaps.length >> 1];
  const groups: Card[][] = [[]];
  for (const [index, card] of cardsOf(words).entries()) {
    if (index > 0 && gaps[index - 1] !== usual) groups.push([]);
    groups[groups.length - 1].push(card);
  }
  return groups;
}
