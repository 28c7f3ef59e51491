import { attemptAt } from '../../play/access.ts';
import { today } from '../../play/daily-deal.ts';
import { isAtStake } from '../../play/daily-phase.ts';
import { addDays } from '../../play/day.ts';
import { faultKind } from '../../play/fault.ts';
import { DailyClosed, NoGame, NotYourGame, Outdated, type Refusal, Spoiler, Unwinnable } from '../../play/refusal.ts';
import { LAST_DEAL } from '../../rules/deal.ts';
import { isStandard } from '../../rules/ruleset.ts';
import type { Call } from '../call.ts';
import type { Button, View } from '../view.ts';
import { boardView } from './board.ts';
import { closedDayButtons, PLAY_TODAY, reviewButtons, sameDealButton } from './offers.ts';
import { plain } from './words.ts';

/** Under harder rules the very next number is seldom winnable, so the offer is the next that is. */
function nextDealButton({ number, ruleset }: Unwinnable): Button {
  if (!isStandard(ruleset))
    return { label: 'Play the next winnable deal', action: { do: 'after', number, ...ruleset }, style: 'primary' };
  const next = (number % LAST_DEAL) + 1;
  return { label: `Play deal ${next}`, action: { do: 'deal', number: next, ...ruleset }, style: 'primary' };
}

function waysOn({ play, actor }: Call, refusal: Refusal): Button[] {
  if (refusal instanceof Spoiler) {
    const yesterday = addDays(today(play).day, -1);
    const isOver = !isAtStake(play, actor.playerId, yesterday);
    return reviewButtons("Review yesterday's game", isOver ? attemptAt(play, actor.playerId, yesterday) : null);
  }
  if (refusal instanceof NotYourGame) return [sameDealButton(refusal.game)];
  if (refusal instanceof DailyClosed) return [PLAY_TODAY, ...closedDayButtons(refusal.day, refusal.attempt)];
  if (refusal instanceof Unwinnable) return [nextDealButton(refusal)];
  return refusal instanceof NoGame ? [{ label: 'New game', action: { do: 'new' } }, PLAY_TODAY] : [];
}

export function refusalView(call: Call, refusal: Refusal): View {
  if (refusal instanceof Outdated) return boardView(call, refusal.current, undefined, refusal.message);
  const buttons = waysOn(call, refusal);
  return { content: plain(refusal.message), rows: buttons.length > 0 ? [buttons] : [] };
}

const FAULT_WORDS = {
  storage:
    'That was not saved, because the bot cannot write to its disk just now. Your game is as it was: try again shortly.',
  worker: 'Sorry, the solver stumbled on that. Your game is as it was: please try again.',
  other: 'Sorry, something went wrong on my side. /freecell resume shows your game as it stands.',
};

export function faultView(error: unknown): View {
  return { content: FAULT_WORDS[faultKind(error)] };
}
