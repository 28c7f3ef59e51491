import type { Move } from '../../src/rules/move.ts';
import type { Phrase, Value } from '../../src/rules/result.ts';
import type { ReasonKind } from '../../src/solver/reasons/reason.ts';
import type { Mistake } from '../../src/solver/verdict.ts';
import type { Game } from './games.ts';
import { type Seat, Table } from './table.ts';

// Tests a reason from nothing but its kind and the values in its sentences. Each claim is named for what it says.

interface Turn {
  readonly before: Table;
  readonly card: number;
  readonly seat: Seat;
  readonly after: Table;
}

/** A sentence's values, with cards as numbers and `when` as an index into the better line. */
type Said = Record<'card' | 'other' | 'parent' | 'when' | 'count' | 'room' | 'depth' | 'number', number> &
  Record<'last' | 'kind' | 'to' | 'stuck', string>;

interface Case {
  readonly said: Said;
  readonly hasGain: boolean;
  readonly index: number;
  readonly isLoss: boolean;
  readonly played: Turn;
  readonly own: readonly Turn[];
  readonly better: readonly Turn[];
  /** The move of the better line that the sentence is about, and the table if the moves before it follow the mistake. */
  readonly wanted: Turn;
  readonly now: Table;
}

type Claims = Record<string, boolean>;

function turns(start: Table, moves: readonly Move[]): Turn[] {
  let after = start;
  return moves.map((move) => {
    const before = after;
    after = before.play(move);
    return { before, ...before.read(move), after };
  });
}

const isThere = (table: Table, { card, seat }: Turn) => [seat, 'home'].includes(table.seat(card));
const sizeOf = ({ before, card }: Turn) => before.above(card).length + 1;
const moves = ({ before, card }: Turn, each: number) => each === card || before.above(card).includes(each);
const isUnder = (table: Table, lower: number, upper: number) => table.above(lower).includes(upper);

/** Makes the same cards go to the same seats, and throws if one cannot. */
function repeat(start: Table, line: readonly Turn[]): Table {
  return line.reduce((table, turn) => {
    const next = isThere(table, turn) ? table : table.put(turn.card, turn.seat);
    if (!next) throw new Error('the line stops sooner than that');
    return next;
  }, start);
}

function stops({ said, played, wanted, now }: Case): Claims {
  return {
    'the card is still where the move put it': now.seat(said.card) === played.seat,
    'the better line does not have it there': wanted.before.seat(said.card) !== played.seat,
    'the better line moves the other card then': wanted.card === said.other,
    'that move can no longer be made': !isThere(now, wanted) && !now.put(wanted.card, wanted.seat),
  };
}

function takesSeat(seat: Seat, it: Case): Claims {
  return {
    ...stops(it),
    'both cards go to that place': it.played.seat === seat && it.wanted.seat === seat,
    'no such place is left': typeof seat === 'number' || it.now.empty(seat === 'cell' ? seat : 'column') === 0,
    'the better move takes no such place, or gains by it': it.better[0].seat !== seat || it.hasGain,
  };
}

function takesRoom(seat: 'cell' | 'column', it: Case): Claims {
  const { said, played, wanted, now } = it;
  return {
    ...stops(it),
    'it went to that kind of place': played.seat === seat,
    'the run has that many cards': said.count > 1 && sizeOf(wanted) === said.count,
    'the better line has more such places empty': wanted.before.empty(seat) > now.empty(seat),
    'the run could move with one more': now.withEmpty(seat).put(wanted.card, wanted.seat) !== null,
  };
}

function lastCell({ said, played, better }: Case): Claims {
  const isLast = played.before.empty('cell') === 1 && played.after.empty('cell') === 0 && better[0].seat !== 'cell';
  return { 'only this move fills the last cell': said.last === 'no' || isLast };
}

function covers({ said: { card, other }, played, better }: Case): Claims {
  return {
    'the move put it over the other card': !isUnder(played.before, other, card) && isUnder(played.after, other, card),
    'the better move puts nothing over that': better[0].after.above(other).length <= played.before.above(other).length,
  };
}

function takesBase(seat: Seat, it: Case): Claims {
  return { ...stops(it), 'it went there': it.played.seat === seat, 'it is built on': it.wanted.seat === it.said.card };
}

function savesNothing({ isLoss, played, better }: Case): Claims {
  const isDone = (turn: Turn, index: number) => isThere(repeat(played.after, better.slice(0, index)), turn);
  return {
    'the better line still wins': !isLoss && repeat(played.after, better).cards.length === 0,
    'none of its moves is saved': !better.some(isDone),
  };
}

function canSendHome(start: Table): boolean {
  const reached = new Map([[start.key, start]]);
  for (const table of reached.values()) {
    if (table.cards.length < start.cards.length || reached.size > 1000) return true;
    for (const next of table.next()) if (!reached.has(next.key)) reached.set(next.key, next);
  }
  return false;
}

const CLAIMS: Record<ReasonKind, (it: Case) => Claims> = {
  buried: (it) => ({
    ...stops(it),
    ...covers(it),
    'it is still in the way': isUnder(it.now, it.said.other, it.said.card),
  }),
  longRun: (it) => ({
    ...stops(it),
    ...covers(it),
    'the run has that many cards':
      it.now.headsRun(it.said.other) && it.now.above(it.said.other).length + 1 === it.said.count,
    'there is that much room': it.now.room(it.wanted.seat) === it.said.room && it.said.room < it.said.count,
    "the better line's own run fits": sizeOf(it.wanted) <= it.said.room,
  }),
  tookPlace: (it) => takesSeat(it.said.parent, it),
  filledCell: (it) => ({ ...takesSeat('cell', it), ...lastCell(it) }),
  spentColumn: (it) => takesSeat('column', it),
  singleCard: (it) => ({
    ...takesSeat('column', { ...it, hasGain: sizeOf(it.better[0]) > 1 }),
    'it was one card, for a run of that many':
      sizeOf(it.played) === 1 && it.said.count > 1 && sizeOf(it.wanted) === it.said.count,
  }),
  cellForRun: (it) => ({ ...takesRoom('cell', it), ...lastCell(it) }),
  columnForRun: (it) => takesRoom('column', it),
  parkedBase: (it) => takesBase('cell', it),
  sentHome: (it) => takesBase('home', it),
  leftCovered: ({ said: { other, depth, count }, played, better }) => ({
    'it lies that deep': depth > 0 && played.after.above(other).length === depth,
    'the move took nothing off it': !isUnder(played.before, other, played.card),
    'the better move does':
      isUnder(played.before, other, better[0].card) && better[0].after.above(other).length < depth,
    'it is home in that many moves': better.findIndex(({ after }) => after.seat(other) === 'home') + 1 === count,
  }),
  splitRun: ({ said: { card, other, count }, played, wanted, better }) => ({
    'they were one run': played.before.headsRun(other) && isUnder(played.before, other, card),
    'the move parted them': !isUnder(played.after, other, card),
    'the better move does not': moves(better[0], card) === moves(better[0], other),
    'the better line moves that many together then':
      wanted.card === other && moves(wanted, card) && sizeOf(wanted) === count,
  }),
  deadEnd: ({ said, played: { after } }) => ({
    'moves are left, or none': (after.next().length === 0) === (said.stuck === 'yes'),
    'no card can ever go home': after.cards.length > 0 && !canSendHome(after),
  }),
  changedNothing: ({ said, played }) => ({
    'it went to that kind of place': played.seat === said.kind,
    'the table is the same': played.before.key === played.after.key,
  }),
  movedTwice: ({ said, index, isLoss, played, own }) => {
    const next = own.slice(index + 1, said.number);
    return {
      'it is no reason for a loss': !isLoss,
      'that move takes the card again': next.at(-1)?.card === said.card && said.number <= own.length,
      'the same table is reached without the first': repeat(played.before, next).key === next.at(-1)?.after.key,
    };
  },
  detour: (it) => ({
    ...savesNothing(it),
    'the better line first moves it then': it.better.find((turn) => moves(turn, it.said.card)) === it.wanted,
    'it goes there':
      it.wanted.card === it.said.card && it.wanted.seat === (it.said.to === 'card' ? it.said.parent : it.said.to),
    'the move took it elsewhere': it.played.seat !== it.wanted.seat,
  }),
  goesByItself: (it) => ({
    ...savesNothing(it),
    'the better line never moves it': !it.better.some((turn) => moves(turn, it.said.card)),
  }),
};

function gainClaims(gain: Phrase, { said: { when }, played, better, wanted }: Case): Claims {
  const { card, parent, kind } = saidIn(gain);
  const soon = better.slice(when, when + 4);
  const opens = (each: number) =>
    isUnder(wanted.before, each, wanted.card) &&
    played.after.seat(each) !== 'home' &&
    !isUnder(played.before, each, played.card);
  if (gain.code === 'reason.gain.home') {
    return { 'only it opens the way home': opens(card) && soon.some(({ after }) => after.seat(card) === 'home') };
  }
  if (gain.code === 'reason.gain.build') {
    const builds = soon.some((turn) => turn.card === card && turn.seat === parent);
    return { 'only it opens the way to build': builds && (opens(card) || opens(parent)) };
  }
  const place = kind === 'cell' ? kind : 'column';
  const frees = ({ before, after }: Turn) => after.empty(place) > before.empty(place);
  return { 'only it frees that place': frees(wanted) && !frees(played) };
}

const isPhrase = (value: Value | undefined): value is Phrase => typeof value === 'object' && 'code' in value;

function saidIn({ values }: Phrase): Said {
  const plain = (value: Value) =>
    isPhrase(value) ? value.values.moves : typeof value === 'object' && 'card' in value ? value.card : value;
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, plain(value)])) as Said;
}

function claimsOf(game: Game, { index, cost, better: win }: Mistake, kind: ReasonKind, says: Phrase): Claims {
  const { reason, gain } = says.values;
  const main = isPhrase(reason) ? reason : says;
  const said = saidIn(main);
  const own = turns(Table.of(game.start), game.moves);
  const played = own[index];
  const better = turns(played.before, win);
  const when = said.when ?? 0;
  // A split is not said to stop anything, so the line need not get that far after it.
  const now = repeat(played.after, kind === 'splitRun' ? [] : better.slice(0, when));
  const it = {
    said,
    hasGain: isPhrase(gain),
    index,
    isLoss: cost === null,
    played,
    own,
    better,
    wanted: better[when],
    now,
  };
  return {
    'the sentence is of its kind': main.code === `reason.${kind}`,
    'the better line wins': better.at(-1)?.after.cards.length === 0,
    'the better move is another': better[0].after.key !== played.after.key,
    'the move took that card': (said.card ?? played.card) === played.card,
    ...CLAIMS[kind](it),
    ...(isPhrase(gain) && gainClaims(gain, it)),
  };
}

/** The claims of a mistake's reason that do not hold. */
export function falseClaims(game: Game, mistake: Mistake): string[] {
  if (!mistake.reason) return [];
  try {
    const claims = claimsOf(game, mistake, mistake.reason.kind, mistake.reason.says);
    return Object.keys(claims).filter((claim) => !claims[claim]);
  } catch (error) {
    return [String(error)];
  }
}
