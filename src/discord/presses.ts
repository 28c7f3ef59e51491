import { existingGame } from '../play/access.ts';
import { changePreferences } from '../play/account.ts';
import { acceptChallenge, challengeBoard } from '../play/challenge.ts';
import { chooseDeal } from '../play/choose-deal.ts';
import { bestLine } from '../play/coach.ts';
import { playDay, playPosted, playToday } from '../play/daily.ts';
import { forgetPlayer } from '../play/forget.ts';
import { Refusal } from '../play/refusal.ts';
import { type Ruleset, STANDARD } from '../rules/ruleset.ts';
import { type Action, refOf } from './actions.ts';
import { submitImport } from './boxes.ts';
import type { Call } from './call.ts';
import { dealAndShow, importAndShow, showBoard, showStandings, showStarted } from './flows.ts';
import { runGameAction } from './game-presses.ts';
import { forgottenView, KEPT, settingsView } from './views/account.ts';
import { helpView } from './views/help.ts';
import { bestLineView } from './views/replay.ts';
import { challengeView } from './views/share.ts';

function rulesetOf({ cells, variant }: Ruleset): Ruleset {
  return { cells, variant };
}

/** Does what a button, menu or box stands for. `input` is the text of a box or the choice from a menu. */
export async function runAction(call: Call, action: Action, input: string): Promise<unknown> {
  if ('game' in action) return runGameAction(call, refOf(action.game), action, input);
  const { play, actor, respond } = call;
  if ('player' in action && action.player !== actor.playerId)
    throw new Refusal("That button is someone else's, so nothing changed.");
  switch (action.do) {
    case 'new':
      return dealAndShow(call, { ruleset: STANDARD });
    case 'deal':
      return dealAndShow(call, { ruleset: rulesetOf(action), number: action.number });
    case 'after':
      return dealAndShow(call, { ruleset: rulesetOf(action), after: action.number });
    case 'challenge': {
      respond.expectNewMessage();
      const deal = await chooseDeal(play, actor, { ruleset: rulesetOf(action), number: action.number });
      return showStarted(call, acceptChallenge(play, actor, deal));
    }
    case 'results':
      return respond.show(
        challengeView(challengeBoard(play, { venueId: actor.venueId, dealId: action.deal, gameId: action.shared })),
      );
    case 'copy':
      respond.expectNewMessage();
      return importAndShow(call, existingGame(play, action.of).deal.start);
    case 'import':
      return submitImport(call, rulesetOf(action), input);
    case 'daily':
      respond.expectNewMessage();
      return showBoard(call, await (action.day ? playPosted(play, actor, action.day) : playToday(play, actor)));
    case 'past':
      respond.expectNewMessage();
      return showStarted(call, await playDay(play, actor, action.day));
    case 'best':
      respond.expectNewMessage();
      return respond.reply(bestLineView(call, action.day, await bestLine(play, actor, action.day)));
    case 'standings':
      return showStandings(call, { span: action.span, day: action.day }, action.page);
    case 'help':
      return action.page ? respond.show(helpView(call, action.page)) : respond.reply(helpView(call, 'rules'));
    case 'set':
      return respond.show(
        settingsView(actor.playerId, changePreferences(play, actor.playerId, { [action.name]: action.on })),
      );
    case 'forget':
      return respond.show(action.sure ? forgottenView(forgetPlayer(play, actor.playerId)) : KEPT);
  }
}
