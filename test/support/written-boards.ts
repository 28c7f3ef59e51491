import { formatCard } from '../../src/notation/card.ts';
import { formatBoard, formatFoundations } from '../../src/notation/format-board.ts';
import { SUITS } from '../../src/rules/card.ts';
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

/** How a screen spaces its cards, and what it shows in an empty place. */
const GRIDS: Record<string, (cards: string[]) => string> = {
  narrow: (cards) => cards.map((card) => card.padEnd(2)).join(' '),
  wide: (cards) => cards.map((card) => card.padEnd(2)).join('  '),
  'very wide': (cards) => cards.map((card) => card.padEnd(2)).join('   '),
  'tens to the left': (cards) => cards.map(wide).join(' '),
  'tens to the right': (cards) => cards.map((card) => card.replace('T', '10').padEnd(3)).join(' '),
  dashes: (cards) => cards.map((card) => card || '--').join(' '),
  boxes: (cards) => cards.map((card) => `[${card.padEnd(2)}]`).join(' '),
  tabs: (cards) => cards.join('\t'),
  commas: (cards) => cards.join(),
};

/** Every choice in which copies of a screen differ. */
export const SCREEN_STYLES = {
  grid: Object.keys(GRIDS),
  heading: ['none', 'letters', 'words'],
  first: ['cells', 'home'],
  homeOrder: ['by suit', 'as played'],
  between: ['', '  ', ' | '],
  below: ['nothing', 'a blank line', 'numbers', 'a ruled line'],
  indent: ['', '  ', '    '],
  ends: ['trimmed', 'padded'],
};

/** The cells and the foundations in one line, above the columns as they stand. */
export function screenCopy(position: Position, style: Record<keyof typeof SCREEN_STYLES, string>): string {
  const grid = GRIDS[style.grid];
  const isSheet = style.grid === 'tabs' || style.grid === 'commas';
  const inOrder = <Half>(cells: Half, home: Half) => (style.first === 'cells' ? [cells, home] : [home, cells]);
  const halves = (cells: string[], home: string[]) =>
    isSheet || style.between === ''
      ? grid(inOrder(cells, home).flat())
      : inOrder(cells, home).map(grid).join(style.between);
  const top = topLine(position, '');
  const home = top.slice(4);
  const played = [...home.filter(Boolean).reverse(), ...home.filter((card) => !card)];
  const headings = {
    letters: [halves([...'abcd'], style.homeOrder === 'by suit' ? [...'CDHS'] : [...'hhhh'])],
    words: [inOrder('Free cells', 'Foundations').join(isSheet ? grid(Array(5).fill('')) : '     ')],
  };
  const below = { 'a blank line': [''], numbers: [grid([...'12345678'])], 'a ruled line': ['-'.repeat(23)] };
  const lines = [
    ...(headings[style.heading] ?? []),
    halves(top.slice(0, 4), style.homeOrder === 'by suit' ? home : played),
    ...(below[style.below] ?? []),
    ...rows(position, '').map(grid),
  ];
  return lines
    .map((line) => (isSheet ? line : style.indent + line))
    .map((line) => `${style.ends === 'trimmed' ? line.trimEnd() : line}\n`)
    .join('');
}

/** Ways in which people and programs write a position with four cells. */
export const WRITTEN_AS = Object.fromEntries(
  Object.entries(FORMS).map(([name, lines]) => [name, (position: Position) => `${lines(position).join('\n')}\n`]),
);
