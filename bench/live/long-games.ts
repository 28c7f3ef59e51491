import { formatLine } from '../../src/notation/line.ts';
import type { Actor, Play } from '../../src/play/core/context.ts';
import { existingGame } from '../../src/play/game/access.ts';
import { loadDeal } from '../../src/play/game/deals.ts';
import { commitPosition } from '../../src/play/game/edit.ts';
import { replay } from '../../src/play/game/game.ts';
import { startPractice } from '../../src/play/practice/practice.ts';
import { GAMES_KEPT } from '../../src/play/practice/unfinished.ts';
import { MAX_GAME_MOVES } from '../../src/rules/edit.ts';
import { CELLS } from '../../src/rules/place.ts';
import type { Position } from '../../src/rules/position.ts';
import { applyMove, type Step } from '../../src/rules/step.ts';
/** The same line, made as long as a game may be by taking a card to another cell and back. */
export function lengthened(start: Position, line: string, most = MAX_GAME_MOVES): Step[] {
  const steps = replay(start, line);
  for (const [index, { after }] of steps.entries()) {
    const [from, to] = [true, false].map(
      (isFull) => CELLS[after.cells.findIndex((card) => (card !== null) === isFull)],
    );
    if (!from || !to) continue;
    const there = applyMove(after, { from, to, count: 1 });
    const back = applyMove(there.after, { from: to, to: from, count: 1 });
    const detour = Array.from({ length: Math.floor((most - steps.length) / 2) }, () => [there, back]);
    return steps.toSpliced(index + 1, 0, ...detour.flat());
  }
  throw new Error(`No cell is free beside a full one in ${line}`);
}

/** As many as are kept, each a move short of its win. */
export function storeLongGames(play: Play, actor: Actor): void {
  for (let id = 2; id <= GAMES_KEPT + 2; id++) {
    const deal = loadDeal(play.db, id);
    const game = existingGame(play, startPractice(play, actor, { deal, kind: 'practice' }).game.id);
    const steps = lengthened(deal.start, deal.solution ?? '').slice(0, -1);
    commitPosition(play, actor, game, { steps, moves: formatLine(steps), cursor: steps.length });
  }
}
