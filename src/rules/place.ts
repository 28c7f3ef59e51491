export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;
export const CELLS = ['a', 'b', 'c', 'd'] as const;
export const HOME = 'h';

export type Column = (typeof COLUMNS)[number];
export type Cell = (typeof CELLS)[number];

/** Where a card can be taken from. Places are named as the notation names them. */
export type Source = Column | Cell;
export type Place = Source | typeof HOME;

export function isColumn(text: string): text is Column {
  return text.length === 1 && text >= '1' && text <= '8';
}

export function isCell(text: string): text is Cell {
  return text.length === 1 && text >= 'a' && text <= 'd';
}

export function isSource(text: string): text is Source {
  return isColumn(text) || isCell(text);
}

export function isPlace(text: string): text is Place {
  return isSource(text) || text === HOME;
}

export function columnIndex(column: Column): number {
  return column.charCodeAt(0) - COLUMNS[0].charCodeAt(0);
}

export function cellIndex(cell: Cell): number {
  return cell.charCodeAt(0) - CELLS[0].charCodeAt(0);
}
