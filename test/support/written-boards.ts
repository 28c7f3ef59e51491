import { formatBoard, formatFoundations } from '../../src/rules/board-text.ts';
import { formatCard, SUITS } from '../../src/rules/card.ts';
import type { Position } from '../../src/rules/position.ts';

const spelled = (card: number | null | undefined, gap: string) =>
  card === null || card === undefined ? gap : formatCard(card);
const labels = (position: Position) => formatBoard(position).split('\n').slice(0, 2);
const bare = ({ columns }: Position) => columns.map((column) => column.map(formatCard).join(' '));

function rows({ columns }: Position, gap: string): string[][] {
  const depth = Math.max(...columns.map(({ length }) => length));
  return Array.from({ length: depth }, (_, row) => columns.map((column) => spelled(column[row], gap)));
}

const aligned = (position: Position) => rows(position, '  ').map((row) => row.join(' ').trimEnd());
const gapless = (position: Position) => rows(position, '').map((row) => row.filter(Boolean).join(' '));
const wide = (card: string) => card.replace('T', '10').padStart(3);
const topLine = ({ cells, foundations }: Position, gap: string) =>
  [...cells, ...SUITS.map((suit) => (foundations[suit] > 0 ? (foundations[suit] - 1) * 4 + suit : null))].map((card) =>
    spelled(card, gap),
  );

const FORMS: Record<string, (position: Position) => string[]> = {
  'columns with colons': (position) => [formatBoard(position)],
  'bare columns': (position) => [...labels(position), ...bare(position)],
  cascades: (position) => [...labels(position), ...bare(position).map((column) => `cascade: ${column}`)],
  'blank cells': (position) => [
    formatFoundations(position.foundations),
    `Freecells:${position.cells.map((card) => spelled(card, '').padStart(4)).join('')}`,
    ...formatBoard(position).split('\n').slice(2),
  ],
  'narrow blank cells': (position) => [
    formatFoundations(position.foundations),
    `Freecells: ${position.cells.map((card) => spelled(card, '  ')).join(' ')}`,
    ...formatBoard(position).split('\n').slice(2),
  ],
  'a ninth line': (position) => [
    labels(position)[0],
    ...bare(position),
    position.cells.map((card) => spelled(card, '-')).join(' '),
  ],
  'aligned rows': (position) => [...labels(position), ...aligned(position)],
  'aligned rows with 10': (position) => [
    ...labels(position),
    ...rows(position, '').map((row) => row.map(wide).join(' ')),
  ],
  'rows under numbers': (position) => [...labels(position), '1  2  3  4  5  6  7  8', ...aligned(position)],
  'rows with dashes': (position) => [...labels(position), ...rows(position, '--').map((row) => row.join(' '))],
  'rows with dots': (position) => [...labels(position), ...rows(position, '.').map((row) => row.join(' '))],
  'numbered rows': (position) => [
    ...labels(position),
    ...rows(position, '--').map((row, index) => `Row ${index + 1}: ${row.join(' ')}`),
  ],
  'rows with commas': (position) => [...labels(position), ...rows(position, '').map((row) => row.join())],
  'rows with tabs': (position) => [...labels(position), ...rows(position, '').map((row) => row.join('\t'))],
  'a markdown table': (position) => [
    ...labels(position),
    '|1|2|3|4|5|6|7|8|',
    `${'|---'.repeat(8)}|`,
    ...rows(position, '').map((row) => `| ${row.join(' | ')} |`),
  ],
  'rows with no gaps': (position) => [...labels(position), ...gapless(position)],
  'a screen': (position) => [
    'a  b  c  d  C  D  H  S',
    topLine(position, '--').join(' '),
    '',
    ...aligned(position),
    '1  2  3  4  5  6  7  8',
  ],
  'a screen with blanks': (position) => [
    'a  b  c  d  C  D  H  S',
    topLine(position, '  ').join(' '),
    '',
    ...aligned(position),
    '1  2  3  4  5  6  7  8',
  ],
  'a screen with boxes': (position) => [
    'Free cells         Foundations',
    topLine(position, '  ')
      .map((card) => `[${card}]`)
      .join(' '),
    ...rows(position, '--').map((row) => row.join(' ')),
  ],
  "Freecell Solver's picture": (position) => [
    `${position.cells.map((card) => wide(spelled(card, ''))).join(' ')}         ${labels(position)[0].replace('Foundations: ', '')}`,
    '--- --- --- --- ',
    '',
    '',
    ' -- '.repeat(8),
    ...rows(position, '').map((row) => row.map(wide).join(' ')),
  ],
};

/** Ways in which people and programs write a position with four cells. */
export const WRITTEN_AS = Object.fromEntries(
  Object.entries(FORMS).map(([name, lines]) => [name, (position: Position) => `${lines(position).join('\n')}\n`]),
);
