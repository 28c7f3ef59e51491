import { faultPhrase, type Refusal } from '../../play/core/index.ts';
import { attemptToReview, DailyClosed, Spoiler } from '../../play/daily/index.ts';
import { type GameView, NoGame, NotYourGame, Outdated } from '../../play/game/index.ts';
import { Unwinnable } from '../../play/practice/index.ts';
import { InAnotherRace } from '../../play/race/index.ts';
import { LAST_DEAL, LAST_LARGE_DEAL } from '../../rules/deal.ts';
import { isStandard } from '../../rules/ruleset.ts';
import type { Words } from '../../words/words.ts';
import { inviteUrl } from '../connection/invite.ts';
import { boardView } from '../game/board.ts';
import { closedDayButtons, playTodayButton, reviewButtons, sameDealButton } from '../game/offers.ts';
import { ownRaceButtons } from '../race/buttons.ts';
import { BotMissing } from './bot-missing.ts';
import type { Call } from './call.ts';
import type { Button, View } from './view.ts';
import { footnote, lines, plain } from './words.ts';

/** Under harder rules the very next number is seldom winnable, so the offer is the next that is. */
function nextDealButton({ number, ruleset }: Unwinnable, words: Words): Button {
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

/** The closed daily attempt that the answer offers to review. */
function closedAttempt({ play, actor }: Call, refusal: Refusal): GameView | null {
  if (refusal instanceof DailyClosed) return attemptToReview(play, actor, refusal.day);
  return refusal instanceof Spoiler ? attemptToReview(play, actor) : null;
}

function waysOn(refusal: Refusal, attempt: GameView | null, words: Words): Button[] {
  if (refusal instanceof Spoiler) return reviewButtons(words.say('button.reviewYesterday'), attempt);
  if (refusal instanceof NotYourGame) return [sameDealButton(refusal.game, words)];
  if (refusal instanceof DailyClosed) return [playTodayButton(words), ...closedDayButtons(refusal.day, attempt, words)];
  if (refusal instanceof InAnotherRace) return ownRaceButtons(refusal.race, words);
  if (refusal instanceof Unwinnable) return [nextDealButton(refusal, words)];
  if (!(refusal instanceof NoGame)) return [];
  return [{ label: words.say('button.newGame'), action: { do: 'new' } }, playTodayButton(words)];
}

/** The link is also written out, to be copied to someone who manages the server. */
function invitationView({ words, applicationId }: Call, refusal: BotMissing): View {
  const url = inviteUrl(applicationId);
  return { content: `${plain(words.tell(refusal))}\n<${url}>`, rows: [[{ label: words.say('button.addBot'), url }]] };
}

export function refusalView(call: Call, refusal: Refusal): View {
  if (refusal instanceof Outdated)
    return boardView(call, refusal.current, { name: 'outdated' }, call.words.tell(refusal));
  if (refusal instanceof BotMissing) return invitationView(call, refusal);
  const { words } = call;
  const attempt = closedAttempt(call, refusal);
  const buttons = waysOn(refusal, attempt, words);
  const reviews = buttons.filter(({ action }) => action.do === 'review');
  const warning = attempt?.actions.review.warning;
  return {
    content: lines(plain(words.tell(refusal)), warning && footnote(words.tell(warning))),
    // All in one row are too wide for a phone.
    rows: [buttons.filter((button) => !reviews.includes(button)), reviews].filter((row) => row.length > 0),
  };
}

export function faultView(error: unknown, words: Words): View {
  return { content: words.tell(faultPhrase(error)) };
}
