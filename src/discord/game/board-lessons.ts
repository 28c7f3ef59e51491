import type { Look } from '../../render/scene.ts';
import { playedSteps } from '../../rules/edit.ts';
import { phrase } from '../../rules/phrase.ts';
import { isCell } from '../../rules/place.ts';
import { emptyColumns } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Step } from '../../rules/step.ts';
import { footnote } from '../interactions/words.ts';
import type { Board } from './board-mode.ts';

/** By then a player has met everything, and a long line costs nothing more to draw. */
const LAST_MOVE_TAUGHT = 80;

interface Lesson {
  readonly says: Phrase;
  /** The kind of move that it explains. Without one, it fills the next quiet move. */
  readonly after?: (step: Step) => boolean;
}

/** The most pressing first. */
function lessonsFor({ position: { ruleset }, preferences }: Board): Lesson[] {
  return [
    { says: buildingRule(ruleset, preferences) },
    { says: phrase('lesson.autoPlay'), after: ({ autoPlayed }) => autoPlayed.length > 0 },
    { says: phrase('lesson.cells'), after: ({ move }) => isCell(move.to) },
    { says: phrase('lesson.emptyColumn'), after: ({ after }) => emptyColumns(after) > 0 },
    { says: phrase('lesson.runs'), after: ({ move }) => move.count > 1 },
    { says: phrase('lesson.dig') },
    { says: phrase('lesson.undo') },
    ...(preferences.pickFirst ? [] : [{ says: phrase('lesson.otherPlaces') }, { says: phrase('lesson.pick') }]),
    { says: phrase('lesson.hint') },
    { says: phrase('lesson.help') },
  ];
}

/** Each lesson goes to one move of the line, so nothing is stored, and none comes twice. */
function lessonDue(board: Board): Phrase | undefined {
  const untaught = lessonsFor(board);
  let due: Phrase | undefined = phrase('lesson.goal');
  for (const step of playedSteps(board.game)) {
    const at = untaught.findIndex(({ after }) => after?.(step) ?? true);
    due = at < 0 ? undefined : untaught.splice(at, 1)[0].says;
  }
  return due;
}

/** One line of teaching, in a player's first game. */
export function lessonLine(board: Board): string {
  const { game, mode } = board;
  if (game.state !== 'playing' || (mode.name !== 'usual' && mode.name !== 'tapped')) return '';
  if (!game.isFirstGame || game.cursor > LAST_MOVE_TAUGHT) return '';
  const due = lessonDue(board);
  return due ? footnote(`🎓 ${board.words.tell(due)}`) : '';
}

/** The four-colour deck has no red and black to speak of, so there the rule names the suits. */
export function buildingRule({ variant }: Ruleset, { fourColour }: Look): Phrase {
  if (variant === 'baker') return phrase('help.building.bySuit');
  return phrase(fourColour ? 'help.building.fourColours' : 'help.building.byColour');
}
