import type { GameView } from '../../play/game/index.ts';
import type { Words } from '../../words/words.ts';
import { type Action, tagOf } from '../interactions/actions.ts';
import type { Button } from '../interactions/view.ts';

export function playTodayButton(words: Words): Button {
  return { label: words.say('button.playToday'), action: { do: 'daily' }, style: 'primary' };
}

export function practiceButton(words: Words): Button {
  return { label: words.say('button.racePractice'), action: { do: 'practice' } };
}

export function reviewButtons(label: string, attempt: GameView | null): Button[] {
  return attempt ? [{ label, action: { do: 'review', game: tagOf(attempt) } }] : [];
}

/** What is left to do with a daily that has closed. */
export function closedDayButtons(day: string, attempt: GameView | null, words: Words): Button[] {
  const practise: Button = { label: words.say('button.practiseIt'), action: { do: 'past', day } };
  return [practise, ...reviewButtons(words.say('button.reviewMyGame'), attempt)];
}

/** Starts or resumes, for whoever presses it, the deal that this game is on. */
export function sameDealButton({ id, day, daily, number, start }: GameView, words: Words): Button {
  const numbered: Action = number === null ? { do: 'copy', of: id } : { do: 'deal', number, ...start.ruleset };
  const action: Action = day === null ? numbered : { do: daily ? 'daily' : 'past', day };
  return { label: words.say('button.playThisDeal'), action, style: 'primary' };
}
