import { formatCard } from '../../../notation/card.ts';
import { readBoard } from '../../../notation/read-board.ts';
import { type Card, DECK } from '../../../rules/card.ts';
import { phrase } from '../../../rules/phrase.ts';
import type { Position } from '../../../rules/position.ts';
import { type Phrase, unwrap } from '../../../rules/result.ts';
import type { Goal } from './goal.ts';

export type LessonName =
  | 'home'
  | 'building'
  | 'cells'
  | 'emptyColumn'
  | 'runs'
  | 'aces'
  | 'lowCards'
  | 'keepCells'
  | 'columnWorth'
  | 'singleCard'
  | 'countFirst'
  | 'wholeDeal';

export interface Lesson {
  /** It is stored with a player's progress, so it never changes. */
  readonly name: LessonName;
  readonly title: Phrase;
  readonly goal: Phrase;
  /** What `goal` asks for, as the judge sees it. Null for the whole deal, which is too large to search. */
  readonly aim: Goal | null;
  readonly takeaway: Phrase;
  readonly start: Position;
  /** The cards that matter. */
  readonly marks: readonly Card[];
  /** A win in notation, for the lesson that is a whole deal. */
  readonly solution?: string;
}

const board = (text: string) => unwrap(readBoard(text)).position;
const card = (name: string) => DECK.map(formatCard).indexOf(name);
const cards = (names: string) => names.split(' ').map(card);
const named = (name: string) => ({ card: card(name) });
const listed = (names: string) => names.split(' ').map(named);

function lesson(name: LessonName, own: Omit<Lesson, 'name' | 'title' | 'takeaway'>): Lesson {
  const count = own.aim?.moves;
  const goal = count ? phrase('lesson.within', { goal: own.goal, count }) : own.goal;
  return { ...own, name, goal, title: phrase(`lesson.${name}.title`), takeaway: phrase(`lesson.${name}.takeaway`) };
}

/** Every card is placed so that no other line spoils the point, or gives the judge much to search. The tests check both. */
export const LESSONS: readonly Lesson[] = [
  // The hearts wait for the spades under them, so auto-play leaves them to the player.
  lesson('home', {
    start: board(`
      Foundations: H-9 C-K D-K S-8
      :
      : KS QS JS TS
      :
      : 9S QH JH TH
      :
      : KH
      :
      :`),
    aim: { home: cards('KH KS'), moves: 6 },
    goal: phrase('lesson.home.goal', { cards: listed('TH JH QH') }),
    marks: cards('TH JH QH'),
  }),
  // With the cells full, building is all there is. The J♦ can take the place of the J♥.
  lesson('building', {
    start: board(`
      Foundations: H-7 C-7 D-7 S-7
      Freecells: KC KD KH KS
      : JS QD
      : TC JC TD
      : QS 9H
      : 8S JH 9C
      : 8D QH
      : 8H 9S QC
      : 8C TH JD
      : TS 9D`),
    aim: { home: cards('8S') },
    goal: phrase('lesson.building.goal', { cards: listed('9C JH'), card: named('8S') }),
    marks: cards('9C JH 8S TD QC'),
  }),
  // Three cards need three cells, which leaves one to waste.
  lesson('cells', {
    start: board(`
      Foundations: H-7 C-7 D-7 S-7
      : QD JD KH
      : TD JH KS
      : TS 8D 9H
      : 8H KC JS KD
      : QH TH JC
      : 8S QC 9S
      : QS 9D
      : 8C TC 9C`),
    aim: { home: cards('8H'), moves: 5 },
    goal: phrase('lesson.cells.goal', { card: named('8H') }),
    marks: cards('8H KC JS KD'),
  }),
  // Any other card in the empty column leaves the K♠ with nowhere to go.
  lesson('emptyColumn', {
    start: board(`
      Foundations: H-7 C-7 D-7 S-7
      Freecells: TD TS KH KD
      : 9D QH 9S
      : 8S JS TC
      : 9H
      : 8H QS
      : TH 8D KS
      : JD 8C 9C
      : JC QD KC
      : JH QC`),
    aim: { home: cards('8D'), moves: 4 },
    goal: phrase('lesson.emptyColumn.goal', { lone: named('9H'), king: named('KS'), card: named('8D') }),
    marks: cards('9H KS 8D'),
  }),
  // A tap on the run parks the 9♦, and there are moves enough to bring it back.
  lesson('runs', {
    start: board(`
      Foundations: H-6 C-6 D-6 S-6
      Freecells: TH JS - -
      : QD KH 8H
      : JD 7C JC
      : 9S 7H 8D
      : TD QS JH TC 9D
      : TS 8C KC
      : 7D QC KD
      : QH 9C KS
      : 7S 8S 9H`),
    aim: { run: cards('QS JH TC 9D'), onto: card('KD'), moves: 4 },
    goal: phrase('lesson.runs.goal', { head: named('QS'), parent: named('KD') }),
    marks: cards('QS JH TC 9D KD TH'),
  }),
  // The J♣ fits on the Q♥, but it is the J♠ that covers an ace.
  lesson('aces', {
    start: board(`
      Foundations: H-7 C-7 D-0 S-0
      Freecells: 7S KC - -
      : TD 2S 6S 8S JC
      : TH 9H TS AD 9S
      : 8C 2D 3D 4S
      : QC 7D KS QH
      : 5D QD 3S 9C
      : 9D JD AS KD JS
      : 8H 4D 5S 6D
      : QS 8D JH TC KH`),
    aim: { home: cards('AD AS'), moves: 5 },
    goal: phrase('lesson.aces.goal', { cards: listed('AD AS') }),
    marks: cards('AD AS'),
  }),
  // The 8♥ 7♣ 6♦ fits on the 9♣, over two of the low cards.
  lesson('lowCards', {
    start: board(`
      Foundations: H-5 C-5 D-A S-A
      Freecells: TH KC - -
      : QC JC TS 9D 4D
      : KS QD 8H 7C 6D
      : 6H 8D 3S 2S 9C
      : 9H 6C 7S KD
      : 5S 8C JD 7D
      : 5D QS 8S TC 4S
      : 9S TD 2D KH 6S
      : JS 7H JH 3D QH`),
    aim: { home: cards('2D 3S'), moves: 5 },
    goal: phrase('lesson.lowCards.goal', { cards: listed('2D 2S 3S') }),
    marks: cards('2D 2S 3S'),
  }),
  // The 8♣ has a place under a run that needs both cells.
  lesson('keepCells', {
    start: board(`
      Foundations: H-3 C-3 D-2 S-3
      Freecells: 9S KD - -
      : TH 4C 6C 7C JC
      : 8D 3D 6S 7D 8C
      : JH TS 5C 4D
      : 4H QD 6D 9C JS
      : QH 8H 9H QS JD TC
      : 7H TD 4S 7S KC
      : 5S QC 5H KH
      : 8S 9D 6H 5D KS`),
    aim: { home: cards('3D'), emptyCells: 2, moves: 6 },
    goal: phrase('lesson.keepCells.goal', { card: named('3D') }),
    marks: cards('3D QS JD TC'),
  }),
  // Four cells cannot move six cards. Two of them buy a column that can.
  lesson('columnWorth', {
    start: board(`
      Foundations: H-2 C-3 D-3 S-2
      : JC QC 4C 5C 3S 8S
      : 7D 5S 3H 7H 7C
      : 5H QH JS TD 9C 8H 7S
      : TH 9S 4D 5D 6C 4S
      : KD TS 4H 6S KC
      : 9D KS
      : KH 6H QS QD 8C
      : 8D 9H JD TC 6D JH`),
    aim: { run: cards('QH JS TD 9C 8H 7S'), onto: card('KC'), moves: 4 },
    goal: phrase('lesson.columnWorth.goal', { head: named('QH'), parent: named('KC') }),
    marks: cards('QH JS TD 9C 8H 7S KC'),
  }),
  // A tap puts the 5♦ in the empty column, which two runs need in turn.
  lesson('singleCard', {
    start: board(`
      Foundations: H-2 C-2 D-2 S-2
      Freecells: KD 5C 9D -
      : 4S TD 3S 6D 7D JD
      : 6H 5S 3C KS QH 5D
      : 6S 8C 3D TC JH KH
      :
      : 4C 6C TH 9S 8D 7C
      : QD 9C 8S QS 7H 9H
      : QC 8H JS 4D JC
      : TS 7S 3H KC 5H 4H`),
    aim: { home: cards('3C'), emptyCells: 1, moves: 4 },
    goal: phrase('lesson.singleCard.goal', { card: named('3C') }),
    marks: cards('3C TH 9S 8D 7C'),
  }),
  // There is room for six cards onto another card, but for only three into the empty column.
  lesson('countFirst', {
    start: board(`
      Foundations: H-A C-A D-2 S-2
      Freecells: 4S 6D - -
      : 4D 9D 8S 5S 7H 5H
      : 4H JH TS 2C 3D 7D
      : 3S 4C KH QS JD TC 9H
      : QC TD 8H JS 5C 9C
      : 5D KS TH 7S 3H 7C
      :
      : KD 3C JC 6S QH 2H 9S
      : 8C KC 6H 8D 6C QD`),
    aim: { run: cards('KH QS JD TC 9H'), onto: null, moves: 4 },
    goal: phrase('lesson.countFirst.goal', { head: named('KH') }),
    marks: cards('KH QS JD TC 9H'),
  }),
  // No numbered deal, so its hints give nothing away. Low cards lie near the free ends.
  lesson('wholeDeal', {
    start: board(`
      : KC 8H QH 7S 9C 4D 2H
      : KH 8D JH 9D 6S 5S 2S
      : KD 7H TC 9S 7C 5H 3D
      : JC 6D 5C 6C 5D AD 2D
      : 8C TD 9H 6H AC 3H
      : QC QS TS 4S AS 3S
      : KS 8S TH 4H 7D 4C
      : JD JS QD 3C AH 2C`),
    aim: null,
    goal: phrase('lesson.wholeDeal.goal'),
    marks: cards('AC AD AH AS'),
    solution: '57 61 41 7a 4b 37 53 26 15 32 74 17 81 58 25',
  }),
];
