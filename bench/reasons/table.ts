import type { Move } from '../../src/rules/move.ts';
import type { Position } from '../../src/rules/position.ts';

// FreeCell written a second time, for checking reasons. It takes only types from the product, so the two share no fault.

/** What a card lies on: another card, or a kind of place. */
export type Seat = number | 'column' | 'cell' | 'home';

const rank = (card: number) => Math.floor(card / 4) + 1;
const isRed = (suit: number) => suit === 1 || suit === 2;

export class Table {
  readonly isBaker: boolean;
  /** The columns, then the cells. */
  readonly piles: readonly (readonly number[])[];
  readonly home: readonly number[];
  readonly columns: number;

  constructor(isBaker: boolean, piles: Table['piles'], home: Table['home'], columns: number) {
    this.isBaker = isBaker;
    this.piles = piles;
    this.home = home;
    this.columns = columns;
  }

  static of({ ruleset, columns, cells, foundations }: Position): Table {
    const piles = [...columns, ...cells.map((card) => (card === null ? [] : [card]))];
    return new Table(ruleset.variant === 'baker', piles, foundations, columns.length);
  }

  get cards(): number[] {
    return this.piles.flat();
  }

  /** The same for tables that differ only in the order of their columns and cells. */
  get key(): string {
    return String(this.cards.map((card) => `${card} on ${this.seat(card)}`).sort());
  }

  seat(card: number): Seat {
    const index = this.indexOf(card);
    if (index < 0) return 'home';
    return index >= this.columns ? 'cell' : (this.piles[index][this.piles[index].indexOf(card) - 1] ?? 'column');
  }

  above(card: number): readonly number[] {
    const pile = this.piles[this.indexOf(card)] ?? [];
    return pile.slice(pile.indexOf(card) + 1);
  }

  empty(kind: 'cell' | 'column'): number {
    return this.piles.filter((pile, index) => pile.length === 0 && index >= this.columns === (kind === 'cell')).length;
  }

  /** The most cards that can go to a seat together. */
  room(seat: Seat): number {
    if (seat === 'cell' || seat === 'home') return 1;
    return (this.empty('cell') + 1) * 2 ** (this.empty('column') - (seat === 'column' ? 1 : 0));
  }

  headsRun(card: number): boolean {
    return this.above(card).every((each) => this.fits(each, Number(this.seat(each))));
  }

  withEmpty(kind: 'cell' | 'column'): Table {
    const piles = this.piles.toSpliced(this.columns, 0, []);
    return new Table(this.isBaker, piles, this.home, this.columns + (kind === 'column' ? 1 : 0));
  }

  /** The first card that a move takes, and where to. */
  read({ from, to, count }: Move): { card: number; seat: Seat } {
    const pile = this.piles[pileAt(from)];
    const seat =
      to === 'h' ? 'home' : pileAt(to) >= this.columns ? 'cell' : (this.piles[pileAt(to)].at(-1) ?? 'column');
    return { card: pile[pile.length - count], seat };
  }

  play(move: Move): Table {
    const { card, seat } = this.read(move);
    const next = this.put(card, seat, move.to === 'h' ? undefined : pileAt(move.to));
    if (!next) throw new Error(`${move.from}${move.to} is illegal`);
    return next;
  }

  /** Moves a card with all on it, and then whatever goes home by itself. Null if the rules forbid it. */
  put(card: number, seat: Seat, to = this.openPile(seat)): Table | null {
    const run = [card, ...this.above(card)];
    if (this.indexOf(card) < 0 || !this.headsRun(card)) return null;
    if (seat === 'home') return run.length === 1 && this.isDue(card) ? this.sendHome(card).settled() : null;
    if (to < 0 || run.length > this.room(seat)) return null;
    if (typeof seat === 'number' ? !this.fits(card, seat) : this.piles[to].length > 0) return null;
    const piles = this.without(run).map((pile, index) => (index === to ? [...pile, ...run] : pile));
    return new Table(this.isBaker, piles, this.home, this.columns).settled();
  }

  /** After each legal move. */
  next(): Table[] {
    const tops = this.piles.slice(0, this.columns).flatMap((pile) => pile.slice(-1));
    const seats: Seat[] = ['home', 'cell', 'column', ...tops];
    return this.cards.flatMap((card) => seats.flatMap((seat) => this.put(card, seat) ?? []));
  }

  private without(cards: readonly number[]): number[][] {
    return this.piles.map((pile) => pile.filter((card) => !cards.includes(card)));
  }

  private indexOf(card: number): number {
    return this.piles.findIndex((pile) => pile.includes(card));
  }

  private openPile(seat: Seat): number {
    const top = typeof seat === 'number' ? seat : undefined;
    return this.piles.findIndex((pile, index) => index >= this.columns === (seat === 'cell') && pile.at(-1) === top);
  }

  private fits(card: number, parent: number): boolean {
    const suitsAgree = this.isBaker ? card % 4 === parent % 4 : isRed(card % 4) !== isRed(parent % 4);
    return suitsAgree && rank(card) + 1 === rank(parent);
  }

  private isDue(card: number): boolean {
    return this.home[card % 4] + 1 === rank(card);
  }

  private sendHome(card: number): Table {
    return new Table(this.isBaker, this.without([card]), this.home.with(card % 4, rank(card)), this.columns);
  }

  private settled(): Table {
    const isSpare = (card: number) =>
      this.isBaker ||
      rank(card) <= 2 ||
      this.home.every((top, suit) => isRed(suit) === isRed(card % 4) || top + 1 >= rank(card));
    const card = this.piles.flatMap((pile) => pile.slice(-1)).find((top) => this.isDue(top) && isSpare(top));
    return card === undefined ? this : this.sendHome(card).settled();
  }
}

function pileAt(place: string): number {
  return '12345678abcd'.indexOf(place);
}
