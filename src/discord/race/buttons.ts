import type { Race } from '../../play/race/index.ts';
import type { Words } from '../../words/words.ts';
import type { Button } from '../interactions/view.ts';

const LABELS = {
  join: 'button.raceJoin',
  leave: 'button.raceLeave',
  start: 'button.raceStart',
  play: 'button.racePlay',
  standings: 'button.standings',
  replay: 'button.raceReplay',
  rematch: 'button.raceRematch',
  giveUp: 'button.raceGiveUp',
  reallyGiveUp: 'button.raceGiveUp',
  raceOn: 'button.cancel',
} as const;

const STYLES: Partial<Record<keyof typeof LABELS, Button['style']>> = {
  join: 'primary',
  start: 'success',
  play: 'primary',
  rematch: 'primary',
  reallyGiveUp: 'danger',
};

/** `isOnPost` is for a button of the race's own message, whose press may change that message. */
export function raceButton({ id }: Pick<Race, 'id'>, step: keyof typeof LABELS, words: Words, isOnPost?: true): Button {
  return { label: words.say(LABELS[step]), action: { do: 'race', step, id, isOnPost }, style: STYLES[step] };
}

/** The ways back to, and out of, the race that a player is in. */
export function ownRaceButtons(race: Race, words: Words): Button[] {
  const steps = race.phase === 'lobby' ? (['leave'] as const) : (['play', 'giveUp'] as const);
  return steps.map((step) => raceButton(race, step, words));
}
