import { failure } from '../../rules/phrase.ts';
import { COLUMNS } from '../../rules/place.ts';
import { ok, type Result } from '../../rules/result.ts';
import { MAX_CELLS } from '../../rules/ruleset.ts';
import { type Line, linesOf } from './lines.ts';
import { failAt } from './parts.ts';
import { between } from './slots.ts';
import { isPlaceholder, wordsOf } from './words.ts';

// A board with a numbered label on every pile: `F1:` a foundation, `O1:` an open cell, `C1:` a column.

const FOUNDATION = /f|foundation|home/;
const CELL = /o|open|fc|(?:free ?)?cell|reserve/;
const COLUMN = /[ct]|col(?:umn)?|cascade|tableau|stack/;
const NAME = `(?:(${FOUNDATION.source})|(${CELL.source})|(${COLUMN.source}))(?: pile)? ?(\\d\\d?)\\b`;
/** `C1` is a card too, so with no colon it is a label only at the start of a line. */
const LABEL = new RegExp(`\\b(?:(?<=^\\W{0,8})|(?=[a-z ]{1,16}\\d\\d? ?[:=]))${NAME} ?[:=]?`, 'gi');
const AFTER_THE_PILES = /\b(?:rules|moves|solution) ?:/i;

interface Pile {
  readonly kind: 'foundation' | 'cell' | 'column';
  /** The letter or word of its label. */
  readonly name: string;
  readonly place: number;
  readonly line: number;
  readonly entries: readonly string[];
}

function pilesIn(text: string): Pile[] {
  const piles = text.split('\n').flatMap((line, index) => {
    const [written] = line.split(AFTER_THE_PILES, 1);
    const labels = [...written.matchAll(LABEL)];
    return labels.map(({ 0: label, 1: home, 2: cell, 3: column, 4: place, index: at }, next): Pile => {
      const words = wordsOf(written.slice(at + label.length, labels[next + 1]?.index));
      return {
        kind: home ? 'foundation' : cell ? 'cell' : 'column',
        name: (home ?? cell ?? column).toLowerCase(),
        place: Number(place),
        line: index + 1,
        entries: words.filter((word) => !isPlaceholder(word)).map((word) => word.text),
      };
    });
  });
  // Beside a tableau, `C` stands for a cell.
  const hasTableau = piles.some(({ name }) => name.startsWith('t'));
  const first = piles.some(({ place }) => place === 0) ? 0 : 1;
  return piles.map((pile) => ({
    ...pile,
    kind: hasTableau && pile.name === 'c' ? 'cell' : pile.kind,
    place: pile.place - first,
  }));
}

/** The usual lines of a board that is written so, or null for any other. */
export function pileLines(text: string): Result<Line[]> | null {
  const piles = pilesIn(text);
  const [homes, cells, columns] = ['foundation', 'cell', 'column'].map((wanted) =>
    piles.filter(({ kind }) => kind === wanted),
  );
  if (columns.length === 0 || homes.length + cells.length === 0) return null;
  const [cellCount, columnCount] = [cells, columns].map((group) => Math.max(0, ...group.map(({ place }) => place + 1)));
  if (cellCount > MAX_CELLS) return failure('read.board.tooManyCellsInRules', { most: MAX_CELLS });
  if (columnCount > COLUMNS.length) return failure('read.board.tooManyColumns', { count: columnCount });
  const at = (group: readonly Pile[], wanted: number) => group.find(({ place }) => place === wanted);
  const again = [cells, columns].flatMap((group) => group.filter((pile) => at(group, pile.place) !== pile)).at(0);
  if (again) return failAt(again.line, failure('read.board.pileTwice'));
  const overfull = cells.find(({ entries }) => entries.length > 1);
  if (overfull) return failAt(overfull.line, failure('read.board.twoInACell'));

  const lineOf = (label: Line['label'], pile: Pile | undefined, text = pile?.entries.join(' ') ?? ''): Line => ({
    number: pile?.line ?? 0,
    label,
    marker: label ? '' : ':',
    text,
  });
  const held = between(0, MAX_CELLS - 1).map((cell) => at(cells, cell)?.entries[0] ?? '-');
  // A program that lists its empty cells too has no other cells.
  const listsAllCells =
    cellCount % MAX_CELLS > 0 && cells.length === cellCount && cells.some(({ entries }) => entries.length === 0);
  return ok([
    ...(listsAllCells ? [lineOf('rules', cells[0], `FreeCell, ${cellCount} cells`)] : []),
    ...linesOf(text).filter(
      ({ label, number }) => label === 'rules' || (label && piles.every(({ line }) => line !== number)),
    ),
    ...homes.filter(({ entries }) => entries.length > 0).map((pile) => lineOf('foundations', pile)),
    ...(cells.length > 0 ? [lineOf('cells', cells[0], held.join(' '))] : []),
    ...between(0, columnCount - 1).map((column) => lineOf(null, at(columns, column))),
  ]);
}
