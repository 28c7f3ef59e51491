import type { Period } from '../../play/daily/index.ts';
import type { GameView } from '../../play/game/index.ts';
import type { Words } from '../../words/words.ts';
import { tagOf } from '../interactions/actions.ts';
import type { Button } from '../interactions/view.ts';

export function playTodayButton(words: Words): Button {
  return { label: words.say('button.playToday'), action: { do: 'daily' }, style: 'primary' };
}

export function playDayButton(day: string, words: Words): Button {
  return { label: words.say('button.playDaily'), action: { do: 'daily', day }, style: 'primary' };
}

export function standingsButton(period: Period, words: Words): Button {
  return { label: words.say('button.standings'), action: { do: 'standings', ...period } };
}

export function pingMeButton(words: Words): Button {
  return { label: words.say('button.pingMe'), emoji: '🔔', action: { do: 'pingMe' } };
}

export function practiseDayButton(day: string, words: Words): Button {
  return { label: words.say('button.practiseIt'), action: { do: 'past', day } };
}

export function reviewButtons(label: string, attempt: GameView | null): Button[] {
  return attempt ? [{ label, action: { do: 'review', game: tagOf(attempt, attempt.lineKey) } }] : [];
}
