import type { Game } from '../../play/game.ts';
import type { Action } from '../actions.ts';
import { tagOf } from '../actions.ts';
import type { Button } from '../view.ts';

export const PLAY_TODAY: Button = { label: "Play today's daily", action: { do: 'daily' }, style: 'primary' };

/** Starts, for whoever presses it, the deal that this game is on. */
export function sameDealButton({ id, kind, day, deal }: Game): Button {
  const numbered: Action =
    deal.number === null ? { do: 'copy', of: id } : { do: 'deal', number: deal.number, ...deal.start.ruleset };
  const action: Action = day === null ? numbered : { do: kind === 'daily' ? 'daily' : 'past', day };
  return { label: 'Play this deal', action, style: 'primary' };
}

export function reviewButtons(label: string, attempt: Game | null): Button[] {
  if (!attempt || (attempt.cursor === 0 && !attempt.best)) return [];
  return [{ label, action: { do: 'review', game: tagOf(attempt) } }];
}

/** What is left to do with a daily that has closed. */
export function closedDayButtons(day: string, attempt: Game | null): Button[] {
  const practise: Button = { label: 'Practise it', action: { do: 'past', day } };
  return [practise, ...reviewButtons('Review my game', attempt)];
}
