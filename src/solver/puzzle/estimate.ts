import { choiceKey, realMoves } from '../../rules/choices.ts';
import { cardsHome, type Position, sourcesOf } from '../../rules/position.ts';
import { applyMove, type Step } from '../../rules/step.ts';
import { tapMoves } from '../../rules/tap.ts';
import { blockers, type Known, winsWithin } from './short-win.ts';

// A first guess at how hard a puzzle is. The weights are chosen, not fitted: players' results correct them.

/** No puzzle that the obvious taps solve is rated above this, and every other is. */
export const HIGHEST_OBVIOUS = 1000;

const sentHome = ({ before, after }: Step) => cardsHome(after) - cardsHome(before);

/** The tap that sends most cards home or, of those that send as many, leaves the fewest cards in the way. */
export function obviousTap(position: Position): Step | undefined {
  return sourcesOf(position)
    .flatMap((from) => tapMoves(position, from).slice(0, 1))
    .map((move) => applyMove(position, move))
    .sort((a, b) => sentHome(b) - sentHome(a) || blockers(a.after).length - blockers(b.after).length)[0];
}

function isPlayedBy({ before, move }: Step, other: Step['move'] | undefined): boolean {
  return other !== undefined && choiceKey(before, other) === choiceKey(before, move);
}

const isFirstTap = (step: Step) => isPlayedBy(step, tapMoves(step.before, step.move.from)[0]);

/** Of the `moves` needed, how many the obvious taps get right before they go wrong. */
function obviousMoves(start: Position, moves: number, known: Known): number {
  const step = moves > 0 ? obviousTap(start) : undefined;
  return step && winsWithin(step.after, moves - 1, known) ? 1 + obviousMoves(step.after, moves - 1, known) : 0;
}

/** Longer wins are harder, and so is an answer that is quiet, unusual, or one of many that look as good. */
export function estimateWin(line: readonly Step[], known: Known): number {
  const [answer] = line;
  const start = answer.before;
  const obvious = obviousMoves(start, line.length, known);
  if (obvious === line.length) return Math.min(HIGHEST_OBVIOUS, 600 + 100 * line.length);
  const lookAsGood = realMoves(start).filter(
    (move) => blockers(applyMove(start, move).after).length <= blockers(answer.after).length,
  );
  return Math.round(
    650 +
      160 * line.length +
      (obvious === 0 ? 100 : 0) +
      (sentHome(answer) === 0 ? 60 : 0) +
      (isFirstTap(answer) ? 0 : 120) +
      120 * (line.length - blockers(start).length) +
      50 * Math.log2(lookAsGood.length),
  );
}

/** `refutations` are the states that it took to prove each other move lost: the more, the longer it looks playable. */
export function estimateOnlyMove(answer: Step, refutations: readonly number[]): number {
  if (isPlayedBy(answer, obviousTap(answer.before)?.move)) return HIGHEST_OBVIOUS;
  const depth = refutations.reduce((sum, states) => sum + Math.log2(1 + states), 0);
  return Math.round(1150 + 30 * depth + (sentHome(answer) === 0 ? 100 : 0) + (isFirstTap(answer) ? 0 : 120));
}
