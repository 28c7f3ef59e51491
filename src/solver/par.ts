import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { meanForecast } from './beam.ts';
import { shorten } from './search.ts';

const FIRST_WIDTH = 140;
/** Each is run only if the one before it leaves more than this much doubt. */
const WIDER_BEAMS = [
  { width: 560, doubt: -0.5 },
  { width: 2200, doubt: 1.7 },
  { width: 8000, doubt: 3 },
];
const USUAL_LENGTH = 33;
const DOUBT_A_MOVE = 0.12;
const MOST_LENGTH_DOUBT = 1.5;

/**
 * How likely it is that the last beam missed a much shorter win. One that followed a false promise ends later than it
 * kept expecting to, and a long game gives more chances to go wrong.
 */
function doubtIn({ length }: readonly Move[]): number {
  return length - meanForecast() + Math.min(MOST_LENGTH_DOUBT, DOUBT_A_MOVE * (length - USUAL_LENGTH));
}

/** A short win, no longer than the one given. Most deals need a narrow beam, and the time goes to the few that do not. */
export function parLine(position: Position, win: readonly Move[]): readonly Move[] {
  const splitsRuns = position.ruleset.variant === 'baker';
  let line = shorten(position, win, FIRST_WIDTH, splitsRuns);
  for (const { width, doubt } of WIDER_BEAMS) {
    if (doubtIn(line) <= doubt) break;
    line = shorten(position, line, width, splitsRuns);
  }
  return line;
}
