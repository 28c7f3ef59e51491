import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardName, describeMove } from '../../src/index.ts';
import { cardLabel } from '../../src/notation/card.ts';
import { parseLine } from '../../src/notation/line.ts';
import { hintPhrase } from '../../src/rules/describe.ts';
import { legalMoves, movedCards } from '../../src/rules/move.ts';
import { canGoHome, cardsAt, isWon, neededCards, type Position, topCard } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { applyMove, playMove, type Step } from '../../src/rules/step.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { anyPosition, sketch } from '../support/games.ts';

const step = (position: Position, move: string) => unwrap(playMove(position, parseLine(move)[0]));

test.each([
  ['15', '7♥ to column 5, on 8♠', '7 hearts to column 5, on 8 spades'],
  ['32', '9♣ and 2 more to empty column 2', '9 clubs and 2 more to empty column 2'],
  ['4h', 'A♠ home', 'ace spades home'],
  ['6a', 'K♦ to cell a', 'king diamonds to cell a'],
])('%s is "%s"', (move, label, spoken) => {
  const position = sketch({ columns: ['7H', '', '2D 9C 8D 7C', 'AS', '8S', 'KD'] });
  expect(describeMove(position, step(position, move).move)).toBe(label);
  expect(describeMove(position, step(position, move).move, cardName)).toBe(spoken);
});

/** What a hint says that a step does: `frees the A♠`. */
function moveReason(played: Step): string | null {
  const hint = hintPhrase(played);
  return hint && /^It (.*)\.$/.exec(ENGLISH.tell(hint))[1];
}

test.each([
  ['frees the A♠', '1a', { columns: ['AS 9H'] }],
  ['frees the 5♠', '1a', { columns: ['5S 9H'], home: '4S' }],
  ['empties column 3', '31', { columns: ['TS', '5H', '9H'] }],
  ['sends 4 cards home', '1a', { columns: ['2S 2H AH AS 9H'] }],
  ['clears cell b', 'b1', { columns: ['TS'], cells: '- 9H - -' }],
  ['uncovers the 9♣ for the 8♥', '1a', { columns: ['9C 2D', '8H 7S'] }],
  ['lets the 9♣ move to the 10♥', '1a', { columns: ['9C 2D', 'TH'] }],
  ['digs toward the A♦', '1a', { columns: ['AD 9C 2D'] }],
  ['wins the game', '1a', { columns: ['QS KS', '', '', '', '', '', '', ''], home: 'JS KH KD KC' }],
  [null, '1a', { columns: ['9C 2D'] }],
  [null, '12', { columns: ['9C', ''] }],
  [null, 'ab', { columns: [], cells: '9H - - -' }],
  [null, '12', { columns: ['9C 8H', '9S'] }],
])('a reason: %s', (reason, move, position) => {
  expect(moveReason(step(sketch(position), move))).toBe(reason);
});

const total = ({ foundations }: Position) => foundations.reduce((sum, rank) => sum + rank);
const buried = ({ before, move }: Step) => cardsAt(before, move.from).slice(0, -move.count);
const nextMoves = ({ after }: Step) =>
  legalMoves(after).map((move) => [movedCards(after, move)[0], move.to === 'h' ? null : topCard(after, move.to)]);
const isNext = (step: Step, child: string, parent: string) =>
  nextMoves(step).some(([head, top]) => top !== null && cardLabel(head) === child && cardLabel(top) === parent);

const CLAIMS: [RegExp, (step: Step, ...words: string[]) => boolean][] = [
  [/^wins the game$/, ({ after }) => isWon(after)],
  [/^sends (\d+) cards home$/, ({ before, after }, count) => total(after) - total(before) === Number(count)],
  [
    /^(?:clears cell|empties column) (.)$/,
    ({ before, after }, place) => cardsAt(before, place).length > 0 && cardsAt(after, place).length === 0,
  ],
  [
    /^frees the (\S+)$/,
    (step, name) =>
      buried(step).some(
        (card) => cardLabel(card) === name && (step.autoPlayed.includes(card) || canGoHome(step.after, card)),
      ),
  ],
  [
    /^uncovers the (\S+) for the (\S+)$/,
    (step, parent, child) => buried(step).map(cardLabel).includes(parent) && isNext(step, child, parent),
  ],
  [
    /^lets the (\S+) move to the (\S+)$/,
    (step, child, parent) => buried(step).map(cardLabel).includes(child) && isNext(step, child, parent),
  ],
  [
    /^digs toward the (\S+)$/,
    (step, name) => [buried(step), neededCards(step.after)].every((cards) => cards.map(cardLabel).includes(name)),
  ],
];

test('every reason is true of its step, and every description fits a label', { tags: ['slow'] }, () => {
  const claimed = new Set<RegExp>();
  fc.assert(
    fc.property(anyPosition, (position) => {
      for (const move of legalMoves(position)) {
        expect(describeMove(position, move, cardName).length).toBeLessThanOrEqual(80);
        const played = applyMove(position, move);
        const reason = moveReason(played);
        if (reason === null) continue;
        const [pattern, holds] = CLAIMS.find(([pattern]) => pattern.test(reason));
        expect(holds(played, ...pattern.exec(reason).slice(1)), reason).toBe(true);
        claimed.add(pattern);
      }
    }),
    { seed: 3, numRuns: 400 },
  );
  expect(claimed.size).toBe(CLAIMS.length);
});
