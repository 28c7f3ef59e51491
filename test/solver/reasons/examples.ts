import type { Game } from '../../../bench/reasons/games.ts';
import { parseLine } from '../../../src/notation/line.ts';
import { KING, SUITS, suitOf } from '../../../src/rules/card.ts';
import { playLine } from '../../../src/rules/line.ts';
import { unwrap } from '../../../src/rules/result.ts';
import type { Variant } from '../../../src/rules/ruleset.ts';
import { reasonFor } from '../../../src/solver/reasons/find.ts';
import type { ReasonKind } from '../../../src/solver/reasons/reason.ts';
import { positionsAlong } from '../../../src/solver/turning-point.ts';
import type { Mistake } from '../../../src/solver/verdict.ts';
import { sketch } from '../../support/games.ts';

export interface Example {
  /** The cells, then the columns. Every other card is home. */
  readonly board: string;
  readonly variant?: Variant;
  /** The first is the mistake. */
  readonly played: string;
  readonly better: string;
  readonly cost: number | null;
}

export function worked({ board, variant, played, better, cost }: Example): { game: Game; mistake: Mistake } {
  const [cells, ...columns] = board.split('/').map((place) => place.trim());
  const laid = sketch({ cells, columns, variant });
  const left = [...laid.columns.flat(), ...laid.cells];
  const start = {
    ...laid,
    foundations: SUITS.map((suit) => KING - left.filter((card) => card !== null && suitOf(card) === suit).length),
  };
  const [moves, win] = [played, better].map((line) => unwrap(playLine(start, parseLine(line))).map(({ move }) => move));
  const mistake = { index: 0, cost, better: win };
  return {
    game: { start, moves },
    mistake: { ...mistake, reason: reasonFor(positionsAlong(start, moves), moves, mistake) },
  };
}

export const EXAMPLES: readonly (Example & { kind: ReasonKind; says: string })[] = [
  {
    kind: 'buried',
    board: '- - KC - / KH QS JD TC / JS / TS / 9H KD / QC / / JH QD TH / KS QH JC',
    played: '14',
    better: '4a',
    cost: 1,
    says: 'It buried the K♦ under the Q♠. The better line moves the K♦ at once. In that line, this opens the way for the 9♥ to go home.',
  },
  {
    kind: 'buried',
    board:
      'KS 4H 3H 9D / 7D QS 4D 3D 2D / TH 9H KD JH 9S / AD JS KH QH 8S QD JD TD / TC 5H 6D 5D / 6S / 7S 8D 2H 5S 6H 8H 7H / KC QC JC / TS',
    variant: 'baker',
    played: '28',
    better: 'd3 8d b8 c8 5b 65 65 6b 36 2c 38',
    cost: null,
    says: 'It buried the 10♠ under the 9♠. The better line moves the 10♠ one move later. In that line, this empties a column.',
  },
  {
    kind: 'cellForRun',
    board: '8D KS 9D - / 8H / / KD QC JH TC 9H 8C / 8S / KC 7C 7S QD JS TH / QH JC TD 9C / KH QS JD TS / 9S',
    played: '7d',
    better: 'b2 52',
    cost: 2,
    says: 'It filled the last free cell with the 10♠. That leaves too little room for the run of 3 cards from the Q♦, which the better line moves one move later.',
  },
  {
    kind: 'changedNothing',
    board: 'QH - - - / / KC / / KS JC QD / / / KH QC / KD',
    played: '73',
    better: '4h',
    cost: 1,
    says: 'It only moved the K♥ to another column, which changes nothing.',
  },
  {
    kind: 'columnForRun',
    board: '- KH / / QS JH TC / 9C JD TS 9H / KC QD JS TH 9S / / 8H QC KD / KS QH JC TD /',
    played: '48v3',
    better: '61 36 65',
    cost: 1,
    says: 'It spent an empty column on the J♠. That leaves too little room for the run of 4 cards from the Q♣, which the better line moves 2 moves later.',
  },
  {
    kind: 'deadEnd',
    board:
      '9D 4C 6H - / 8D QD 7H 8C 4D 2D / AH 5D 3C 3H 8H / 6S 7C 5S JH 4H JD 8S 7D / 3D 4S 2C 9C KH TC / AC KD 2S 9H 6D 6C / 9S 5H 3S KC KS QH JC / 7S AS 5C 2H QC / TS QS TD AD JS TH',
    played: '4d',
    better: '2d a4 34 2a 37 23 b2 a2 25 47 74 37 43 53 42 d4 75 74 87 47 57 5a 5b 86 45 53 38 64 6d 1h 13 81',
    cost: null,
    says: 'After it, cards can still be moved, but none can ever go home.',
  },
  {
    kind: 'detour',
    board: '- KC - - / KS QH JC TH 9S 8H / QD TC / KH 8D / 8S / / 7S 9H KD QC JH TS 9D / JS TD 9C / QS JD',
    played: '65v1',
    better: '62 65 6a',
    cost: 1,
    says: 'It was a detour for the 9♦. The better line takes that card straight to the 10♣ at once.',
  },
  {
    kind: 'filledCell',
    board:
      'KD KH 5C - / 6D QH 8C / 6C 7S TC 9D 8S 7D 6S 5D / TD 9S 5S JD TS / 3D JH QS / 4C 4D / KS QD JC / QC JS TH 9C 8D 7C / KC',
    played: '4d',
    better: '1d 18 17 41 41 34 21',
    cost: null,
    says: 'It used a cell for the Q♠. That leaves none for the 8♣, which the better line puts in a cell at once. In that line, this opens the way to put the Q♥ on the K♣.',
  },
  {
    kind: 'filledCell',
    board:
      'QH 5H - / 6C / JS QC 7S KC 3S TS / KS QD JC TH 9S / 9H 5C 7D TD 4S KH / 8H 8C 9C / 8D 7C / 5S 6H JH KD / QS JD TC 9D 8S 7H 6S',
    played: '6c',
    better: '63 7c 46 27 4b 4h a2 71 7h 27 5a',
    cost: 2,
    says: 'It filled the last free cell with the 7♣. That leaves none for the K♦, which the better line puts in a cell one move later.',
  },
  {
    kind: 'goesByItself',
    board: 'KD - - - / / / JD KH QS / / KS / / KC QD /',
    played: '78v1',
    better: '31',
    cost: 1,
    says: 'It spent a move on the Q♦. The better line never touches that card, which goes home by itself.',
  },
  {
    kind: 'leftCovered',
    board:
      '8H - KD 9C / TD 6D 9D 6H QS JC / JD TS / TC 9H 8S 7D / KS 5S KH 7H / / JH 8C QD / KC QH JS TH 9S 8D 7S / QC 6S',
    played: '32',
    better: '4b 45 16 15 12 64',
    cost: 1,
    says: 'It left the 5♠ under 2 cards. The better line digs it out, and has it home in 2 moves.',
  },
  {
    kind: 'longRun',
    board: 'KD 8S QD TS / 9D JD TC 9H 8C / 7D 6C / 5C TD 9C / KC / JH 8D / / JS QS KS KH QC / QH JC TH 9S 8H 7C',
    played: '53',
    better: 'c4 17 36 7b 7c 7d',
    cost: 2,
    says: 'It put the 8♦ on top of the 10♦, which the better line moves 2 moves later. That would now be a run of 3 cards, with room to move only 2.',
  },
  {
    kind: 'movedTwice',
    board: '- 8C - - / KH QS JH / JD TS 9H / QH / KD / JS KS 7C TC JC TH 9C 8H / 9S KC QD / / QC',
    played: '17v1 6a 5h 78',
    better: '56 5a 67 5a',
    cost: 2,
    says: 'You moved the J♥ twice: here, and again at move 4. You would have reached the same position without the first of those.',
  },
  {
    kind: 'parkedBase',
    board: '- - - - / 5S 4S 3S / 6D 2S JS KH 5D QD JD TD 9D 8D / TS 9S / 7D / 8S 7S 6S / KS / KD / QS',
    variant: 'baker',
    played: '7c',
    better: '27 2a',
    cost: 2,
    says: 'It put the K♦ in a cell, where nothing can be built on it. The better line puts the Q♦ on it at once.',
  },
  {
    kind: 'sentHome',
    board: '4H KS 2H 8H / KH QC JH / 6H KC / QD 3H / 9H / AH 5H / QH KD QS JD TS / JS TH / 7H',
    played: '6h',
    better: '46 54 2a',
    cost: null,
    says: 'It sent the 10♠ home, and no card comes back from there. The better line keeps that card, and puts the 9♥ on it at once.',
  },
  {
    kind: 'singleCard',
    board: 'QS KS - - / TC 9H / QH / JC TH / QD / 9S KC 8C KD JH TS 9D / / KH QC JD / JS TD 9C',
    played: 'b6',
    better: '56 5c 5d',
    cost: 2,
    says: 'It spent an empty column on a single card, the K♠. The better line uses that column at once, for the run of 3 cards from the J♥.',
  },
  {
    kind: 'spentColumn',
    board: 'KD QD QH 6S / TS 9H 8C / 7H KS 7C JS 9S / / KC JH JD 6H JC TD 9C / 8H 7S / 5S TH TC 9D 8S / KH QC / QS',
    played: '73',
    better: 'a3 83 52 65 26 62 26 48 2a',
    cost: 2,
    says: 'It spent an empty column on the Q♣. The better line uses that column for the K♦ at once. In that line, this frees a cell.',
  },
  {
    kind: 'splitRun',
    board: '- KC KS - / / KH QC JH TS / KD QS / JC / JD / QD / 9S QH JS TD / TH',
    played: '76',
    better: '71',
    cost: 1,
    says: 'It split the J♠ off the run from the Q♥. The better line moves those 3 cards together at once.',
  },
  {
    kind: 'tookPlace',
    board:
      '5S 5D - - / KH QC JH TS 9D 8S 7H 6S 5H 4S / KS 4D 8C 4H AD 9H / QD JS TH 9S / 6C QS / 7S 7C 6D 5C / TC 8D 3D / 6H 3S JD 7D KD 2D / KC QH JC TD 9C 8H',
    played: '83',
    better: '6c 63 26 7c 7d 74 26 47',
    cost: 1,
    says: 'It covered the 9♠ with the 8♥. The better line puts the 8♦ there one move later.',
  },
];
