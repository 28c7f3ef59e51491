import { DECK } from '../../rules/card.ts';
import { changesNothing, isAmong } from '../../rules/choices.ts';
import { isDeadEnd } from '../../rules/dead-end.ts';
import { movePhrase } from '../../rules/describe.ts';
import { phrase } from '../../rules/phrase.ts';
import { cardsHome, isWon } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import type { Goal } from '../../solver/puzzle/puzzle.ts';
import { blockers, stageKey } from '../../solver/puzzle/short-win.ts';

export type PuzzleState = 'open' | 'solved' | 'missed';

const MOST_CARDS_NAMED = 4;

/** Whether a step that is `played` moves into a Win in N still wins in time. */
export function winsInTime(
  { moves, through }: Extract<Goal, { kind: 'win' }>,
  { after }: Step,
  played: number,
): boolean {
  return isWon(after) || through.includes(stageKey(after, moves - played));
}

/** For a line in which every move but the last is known to be right. */
export function stateAfter(goal: Goal, played: readonly Step[]): PuzzleState {
  const last = played.at(-1);
  if (!last) return 'open';
  if (goal.kind === 'only') return isAmong(last.before, last.move, goal.right) ? 'solved' : 'missed';
  if (isWon(last.after)) return 'solved';
  return winsInTime(goal, last, played.length) ? 'open' : 'missed';
}

/** The index of the move that solves or misses the puzzle; -1 if none does. */
export function decidingMove(goal: Goal, steps: readonly Step[]): number {
  return steps.findIndex((_, index) => stateAfter(goal, steps.slice(0, index + 1)) !== 'open');
}

/** Why the last move is wrong. It tells nothing of the right one. */
export function whyMissed(goal: Goal, played: readonly Step[]): Phrase {
  const { before, move: made, after } = played[played.length - 1];
  const move = movePhrase(before, made);
  if (isDeadEnd(after)) return phrase('puzzle.miss.deadEnd', { move });
  if (goal.kind === 'only')
    return isAmong(before, made, goal.undecided)
      ? phrase('refusal.undecidedMove')
      : phrase('puzzle.miss.lost', { move });
  const left = goal.moves - played.length;
  if (changesNothing(before, made)) return phrase('puzzle.miss.wasted', { move });
  if (left === 0) return phrase('puzzle.miss.cardsLeft', { move, count: DECK.length - cardsHome(after) });
  const inTheWay = blockers(after);
  if (inTheWay.length <= left || inTheWay.length > MOST_CARDS_NAMED)
    return phrase('puzzle.miss.tooSlow', { move, left });
  return phrase('puzzle.miss.blocked', { move, left, cards: inTheWay.map((card) => ({ card })) });
}
