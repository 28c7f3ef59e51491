// Reads a board as a picture's alt text or a text board gives it, by the messages that write those.

import { type BoardOptions, MAX_BOARD_LETTERS } from '../notation/board/readings.ts';
import { cardLabel, formatCard, rankLabel } from '../notation/card.ts';
import { formatRuleset } from '../notation/format-board.ts';
import { type Imported, readImport } from '../notation/read-import.ts';
import { excerpt, plainText, withSuitSymbols } from '../notation/typed-text.ts';
import { type Card, DECK, rankOf, SUIT_NAMES, suitOf } from '../rules/card.ts';
import { failure } from '../rules/phrase.ts';
import { CELLS, COLUMNS } from '../rules/place.ts';
import { type Failure, ok, type Result } from '../rules/result.ts';
import { MAX_CELLS, type Ruleset } from '../rules/ruleset.ts';
import { freshWords, languages } from './languages.ts';

/** Stands for the cards in a sentence. */
const CARDS = '\0';

/** Without case, spaces or markup, which copying, wrapping and quoting change. */
function fold(text: string): string {
  return withSuitSymbols(plainText(text))
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replace(/\\n|\u0307|[\s*_>|`"'‘’“”„]/g, '');
}

/** What a language says of one place: the sentence for when it is empty, and the two ends of the one with its cards. */
function placeSentences(empty: string, filled: string) {
  const [before, after] = fold(filled).split(CARDS);
  return { empty: fold(empty).replace(after, ''), before, after };
}

function vocabularyOf(language: string) {
  const { say, spoken } = freshWords(language);
  const inWords = (card: Card) => [
    spoken.tell({ card }),
    say('alt.briefCard', { rank: rankLabel(rankOf(card)), suit: SUIT_NAMES[suitOf(card)] }),
  ];
  const worded = DECK.flatMap((card) => inWords(card).map((name) => [fold(name), card] as const));
  const cards = new Map([...worded, ...DECK.map((card) => [fold(cardLabel(card)), card] as const)]);
  const columns = COLUMNS.map((name) =>
    placeSentences(say('alt.emptyColumn', { name }), say('alt.column', { name, cards: CARDS })),
  );
  return {
    cards,
    separator: fold(say('alt.cardSeparator')),
    columns,
    cells: CELLS.map((name) => placeSentences(say('alt.emptyCell', { name }), say('alt.cell', { name, card: CARDS }))),
    home: placeSentences(say('alt.emptyHome'), say('alt.home', { cards: CARDS })),
    /** By the number of cells. */
    allEmpty: [say('alt.noCells'), ...CELLS.map((_, cell) => say('alt.emptyCells', { count: cell + 1 }))].map(fold),
    bakersGame: fold(spoken.tell({ ruleset: { variant: 'baker', cells: MAX_CELLS } })),
    /** No other form of board has any of these. */
    signs: [
      fold(say('alt.columnOrder')),
      fold(say('alt.textBoard.columnOrder')),
      ...worded.map(([name]) => columns[0].before + name),
    ],
  };
}

type Vocabulary = ReturnType<typeof vocabularyOf>;

let vocabularies: Vocabulary[] | undefined;

/** The names of a place's cards, or null if the text does not speak of it. */
function namesAt(text: string, { empty, before, after }: Vocabulary['home'], separator: string): string[] | null {
  if (text.includes(empty)) return [];
  const at = text.indexOf(before);
  if (at < 0) return null;
  const [list] = text.slice(at + before.length).split(after, 1);
  return list.split(separator).filter(Boolean);
}

/** As Freecell Solver's text. Whatever has been cut off is then found missing. */
function boardText(text: string, vocabulary: Vocabulary): Result<string> {
  const { cards, separator, allEmpty, bakersGame } = vocabulary;
  if (text.split(vocabulary.columns[0].before).length > 2) return failure('read.board.twoBoards');
  const [[home], cells, columns] = [[vocabulary.home], vocabulary.cells, vocabulary.columns].map((places) =>
    places.map((place) => namesAt(text, place, separator)),
  );
  const unknown = [home, ...cells, ...columns].flat().find((name) => name && !cards.has(name));
  if (unknown) return failure('read.board.notACard', { text: excerpt(unknown) });
  if (cells.some((names) => names && names.length > 1)) return failure('read.board.twoInACell');

  const written = (names: string[] | null) =>
    (names ?? []).map((name) => formatCard(cards.get(name) as Card)).join(' ');
  const counted = allEmpty.findIndex((sentence) => text.includes(sentence));
  const ruleset: Ruleset = {
    cells: counted >= 0 ? counted : cells.findLastIndex(Boolean) + 1 || MAX_CELLS,
    variant: text.includes(bakersGame) ? 'baker' : 'freecell',
  };
  return ok(
    [
      `Rules: ${formatRuleset(ruleset)}`,
      `Foundations: ${written(home)}`,
      `Freecells: ${cells.map((names) => written(names) || '-').join(' ')}`,
      ...columns.map((names) => `: ${written(names)}`),
    ].join('\n'),
  );
}

/** `readImport`, which here also takes the bot's own description of a board, in any of its languages. */
export function readInAnyWords(typed: string, options: BoardOptions = {}): Result<Imported> {
  const plain = readImport(typed, options);
  if (typed.length > MAX_BOARD_LETTERS) return plain;
  const text = fold(typed);
  // This spares most boards the catalogues. A description that names its cards by symbols may pass for a plain one.
  if (plain.ok && !/[♣♦♥♠]/.test(text)) return plain;
  vocabularies ??= languages().map(vocabularyOf);
  const vocabulary = vocabularies.find(({ signs }) => signs.some((sign) => text.includes(sign)));
  if (!vocabulary) return plain;
  const board = boardText(text, vocabulary);
  const read = board.ok ? readImport(board.value, options) : board;
  // Its lines are not those that the player wrote.
  return !read.ok && read.code.startsWith('read.atLine') ? (read.values.reason as Failure) : read;
}
