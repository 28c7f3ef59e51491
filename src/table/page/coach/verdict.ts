import type { Game } from '../game/game.ts';

/** What the coach has said of the very position on the board. Null while it has not, or is not working. */
export function coachingOf({ saved: { coach }, unsent }: Game) {
  if (coach?.state !== 'given') return null;
  // No move leads out of a lost position, so that verdict need not blink while moves are on their way.
  const onlyGoesOn = unsent.every((edit) => edit.do === 'move' || edit.do === 'redo');
  return unsent.length === 0 || (coach.verdict === 'lost' && onlyGoesOn) ? coach : null;
}
