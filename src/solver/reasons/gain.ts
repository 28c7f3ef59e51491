import { endOf } from '../../rules/line.ts';
import { phrase } from '../../rules/phrase.ts';
import { isCell } from '../../rules/place.ts';
import { cardsAt, emptyCells, emptyColumns, isHome } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import { targetOf } from './follow.ts';

/** Counting the move that opens the way. */
const MOVES_TO_GAIN = 4;

/** What the first move of `line` makes possible, and `played` does not. Of cards that go home it names the lowest. */
export function gainOf(played: Step, line: readonly Step[], countsBuilding: boolean): Phrase | null {
  const [{ before, move }] = line;
  const left = cardsAt(before, move.from).slice(0, -move.count);
  if (left.length === 0) return spaceGained(played, line[0]);
  if (move.from === played.move.from) return null;

  const under = left.filter((card) => cardsAt(played.after, move.from).includes(card));
  const next = line.slice(0, MOVES_TO_GAIN);
  const home = under.filter((card) => isHome(endOf(before, next), card));
  if (home.length > 0) return phrase('reason.gain.home', { card: { card: Math.min(...home) } });
  for (const step of countsBuilding ? next : []) {
    const [parent, [card]] = [targetOf(step), step.cards];
    if (typeof parent === 'number' && (under.includes(parent) || under.includes(card))) {
      return phrase('reason.gain.build', { card: { card }, parent: { card: parent } });
    }
  }
  return null;
}

function spaceGained(played: Step, wanted: Step): Phrase | null {
  const [kind, space] = isCell(wanted.move.from) ? ['cell', emptyCells] : ['column', emptyColumns];
  const gains = ({ before, after }: Step) => space(after) > space(before);
  return gains(wanted) && !gains(played) ? phrase('reason.gain.space', { kind }) : null;
}
