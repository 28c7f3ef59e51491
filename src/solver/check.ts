import { formatLine } from '../notation/line.ts';
import * as cardRules from '../rules/card.ts';
import { endOf, playLine } from '../rules/line.ts';
import type { Move } from '../rules/move.ts';
import * as places from '../rules/place.ts';
import { isWon, type Position } from '../rules/position.ts';
import * as rulesets from '../rules/ruleset.ts';
import type { Step } from '../rules/step.ts';

// Every line is replayed here before it leaves the solver, so that a fault in the packed rules never reaches a player.

export function checkWin(position: Position, moves: readonly Move[]): Step[] {
  const steps = playLine(position, moves);
  if (steps.ok && isWon(endOf(position, steps.value))) return steps.value;
  const why = steps.ok ? 'cards are left' : `Move ${steps.values.number}: ${JSON.stringify(steps.values.reason)}`;
  throw new Error(`The solver's line does not win: ${why}`);
}

/** Checks a win several times faster, and writes it out. A line that fails goes to the rules for the reason. */
export function checkWinQuickly(position: Position, moves: readonly Move[]): string {
  return lineIfWon(position, moves) ?? formatLine(checkWin(position, moves));
}

// The quick check replays a line on plain cards, in place. The rules make a new position for every move, which takes
// half as long as a quick search. It shares nothing with the search, so a fault in the piles cannot pass for a win.

const { DECK, KING, rankOf, suitOf } = cardRules;
const { CELLS, COLUMNS, HOME } = places;
const { buildsOn, STANDARD } = rulesets;

/** A place is a column or a cell, in that order, and a cell is a column with room for one card. */
const FIRST_CELL = COLUMNS.length;
const PLACES = FIRST_CELL + CELLS.length;
const NOWHERE = PLACES;
const PLACE_BY_LETTER = new Uint8Array(128).fill(NOWHERE);
for (const [place, name] of [...COLUMNS, ...CELLS].entries()) PLACE_BY_LETTER[name.charCodeAt(0)] = place;

/** Under the lowest card of a place, and on top of an empty one. No foundation ever needs it. */
const NO_CARD = 63;
const SPACE = ' '.charCodeAt(0);

const tops = new Uint8Array(PLACES);
const under = new Uint8Array(DECK.length);
const foundations = new Uint8Array(4);
const table = { ruleset: STANDARD, places: PLACES };

function put(card: number, place: number): void {
  under[card] = tops[place];
  tops[place] = card;
}

function layOut(position: Position): void {
  table.ruleset = position.ruleset;
  table.places = FIRST_CELL + position.cells.length;
  tops.fill(NO_CARD);
  for (let place = 0; place < FIRST_CELL; place++) for (const card of position.columns[place]) put(card, place);
  for (let place = FIRST_CELL; place < table.places; place++) {
    const card = position.cells[place - FIRST_CELL];
    if (card !== null) put(card, place);
  }
  foundations.set(position.foundations);
}

function isAllHome(): boolean {
  return foundations[0] + foundations[1] + foundations[2] + foundations[3] === 4 * KING;
}

function canGoHome(card: number): boolean {
  return foundations[suitOf(card)] === rankOf(card) - 1;
}

function isSafeAtHome(card: number): boolean {
  const rank = rankOf(card);
  if (rank <= 2 || table.ruleset.variant === 'baker') return true;
  // Flipping either bit of a suit changes its colour.
  return foundations[suitOf(card) ^ 1] >= rank - 1 && foundations[suitOf(card) ^ 2] >= rank - 1;
}

function sendHome(place: number): void {
  foundations[suitOf(tops[place])]++;
  tops[place] = under[tops[place]];
}

function autoPlay(): void {
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (let place = 0; place < PLACES; place++) {
      if (!canGoHome(tops[place]) || !isSafeAtHome(tops[place])) continue;
      sendHome(place);
      isSettled = false;
    }
  }
}

function emptyPlaces(first: number, end: number): number {
  let empty = 0;
  for (let place = first; place < end; place++) if (tops[place] === NO_CARD) empty++;
  return empty;
}

/** The most cards that can go from one place to a column: they must be in order, and have room to move. */
function movable(from: number, to: number): number {
  let run = 1;
  for (let card = tops[from]; under[card] !== NO_CARD && buildsOn(table.ruleset, card, under[card]); run++) {
    card = under[card];
  }
  if (run === 1) return 1;
  const spareColumns = emptyPlaces(0, FIRST_CELL) - (tops[to] === NO_CARD ? 1 : 0);
  return Math.min(run, (emptyPlaces(FIRST_CELL, table.places) + 1) << spareColumns);
}

/** Plays a move without its auto-play, and returns the count that its notation implies, or 0 if it is illegal. */
function play(move: Move): number {
  const { count } = move;
  const from = PLACE_BY_LETTER[move.from.charCodeAt(0)];
  if (from >= table.places || tops[from] === NO_CARD || count < 1) return 0;
  const card = tops[from];
  if (move.to === HOME) {
    if (count > 1 || !canGoHome(card)) return 0;
    sendHome(from);
    return 1;
  }
  const to = PLACE_BY_LETTER[move.to.charCodeAt(0)];
  if (to >= table.places || to === from) return 0;
  const parent = tops[to];
  const most = to >= FIRST_CELL ? 1 : movable(from, to);
  if (count > most) return 0;
  let head = card;
  for (let left = count; left > 1; left--) head = under[head];
  if (parent !== NO_CARD && (to >= FIRST_CELL || !buildsOn(table.ruleset, head, parent))) return 0;
  tops[from] = under[head];
  under[head] = parent;
  tops[to] = card;
  return parent === NO_CARD ? most : count;
}

/** The moves as `formatLine` writes them, if they are all legal and the last one wins. */
export function lineIfWon(position: Position, moves: readonly Move[]): string | null {
  layOut(position);
  // Character codes, because joining so many short strings costs more than the replay.
  const letters: number[] = [];
  for (const move of moves) {
    const implied = play(move);
    if (implied === 0) return null;
    autoPlay();
    if (letters.length > 0) letters.push(SPACE);
    letters.push(move.from.charCodeAt(0), move.to.charCodeAt(0));
    if (implied !== move.count) for (const letter of `v${move.count}`) letters.push(letter.charCodeAt(0));
  }
  return isAllHome() ? Buffer.from(letters).toString('latin1') : null;
}
