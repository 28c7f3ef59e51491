import { formatCard } from '../../src/notation/card.ts';
import { formatBoard } from '../../src/notation/format-board.ts';
import { formatRequest } from '../../src/notation/line.ts';
import { playLine } from '../../src/rules/line.ts';
import type { Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import type { Step } from '../../src/rules/step.ts';
import { analyse } from '../../src/solver/analyse.ts';

export function winningSteps(start: Position): Step[] {
  const analysis = analyse(start, 'quick');
  if (analysis.verdict !== 'solved') throw new Error('That position has no win');
  return unwrap(playLine(start, analysis.moves));
}

function printed(position: Position): string {
  const cells = position.cells.map((card) => (card === null ? '' : formatCard(card)).padStart(4)).join('');
  return `${formatBoard(position).replace(/\nFreecells:.*/, ` \nFreecells:${cells}`)}\n\n\n${'='.repeat(20)}\n\n`;
}

/** A win, laid out as by `fc-solve -p -t -sam -snx`. */
export function solverOutput(start: Position): string {
  const moves = winningSteps(start).map(({ move, after }) => `Move: ${formatRequest(move)} \n\n${printed(after)}`);
  return `${'-='.repeat(11)}-\n\n${printed(start)}${moves.join('')}This game is solveable.\n`;
}
