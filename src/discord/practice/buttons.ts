import type { GameView } from '../../play/game/index.ts';
import type { Unwinnable } from '../../play/practice/index.ts';
import { LAST_DEAL, LAST_LARGE_DEAL } from '../../rules/deal.ts';
import { isStandard, type Ruleset } from '../../rules/ruleset.ts';
import type { Words } from '../../words/words.ts';
import type { Action } from '../interactions/actions.ts';
import type { Button } from '../interactions/view.ts';

export function newGameButton(words: Words, rules?: Ruleset): Button {
  return { label: words.say('button.newGame'), action: { do: 'new', ...rules } };
}

export function practiceButton(words: Words): Button {
  return { label: words.say('button.racePractice'), action: { do: 'practice' } };
}

export function myGamesButton(words: Words): Button {
  return { label: words.say('button.games'), action: { do: 'games' } };
}

/** Starts or resumes, for whoever presses it, the deal that this game is on. */
export function sameDealButton({ id, day, daily, number, start }: GameView, words: Words): Button {
  const numbered: Action = number === null ? { do: 'copy', of: id } : { do: 'deal', number, ...start.ruleset };
  const action: Action = day === null ? numbered : { do: daily ? 'daily' : 'past', day };
  return { label: words.say('button.playThisDeal'), action, style: 'primary' };
}

/** Under harder rules the very next number is seldom winnable, so the offer is the next that is. */
export function nextDealButton({ number, ruleset }: Unwinnable, words: Words): Button {
  if (!isStandard(ruleset))
    return {
      label: words.say('button.playNextWinnable'),
      action: { do: 'after', number, ...ruleset },
      style: 'primary',
    };
  const next = (number % (number > LAST_DEAL ? LAST_LARGE_DEAL : LAST_DEAL)) + 1;
  return {
    label: words.say('button.playDeal', { number: next }),
    action: { do: 'deal', number: next, ...ruleset },
    style: 'primary',
  };
}
