import { positionFromCode } from '../../notation/format-board.ts';
import { refusal } from '../../play/core/index.ts';
import { today } from '../../play/daily/index.ts';
import { challengeBoard } from '../../play/share/index.ts';
import { isStandard, type Ruleset, STANDARD } from '../../rules/ruleset.ts';
import { periodNamed, tabLabelled } from '../daily/leaderboard.ts';
import { runChampionAction } from '../daily/season/champion.ts';
import { ruleOn, showCases } from '../daily/season/moderation.ts';
import { submitImport } from '../game/boxes.ts';
import {
  dealAndShow,
  showBoard,
  showImported,
  showPractice,
  showReturned,
  showStandings,
  showStarted,
} from '../game/flows.ts';
import { runGameAction } from '../game/presses.ts';
import { helpView } from '../help/guide.ts';
import { bestLineView } from '../help/replay.ts';
import { forgetActor } from '../player/forget.ts';
import { changeSettings } from '../player/settings.ts';
import { launchActivity, showTableLink } from '../player/table-link.ts';
import { gamesView } from '../practice/games.ts';
import { runPuzzleAction } from '../puzzle/presses.ts';
import { runRaceAction } from '../race/presses.ts';
import { challengeView } from '../share/share-view.ts';
import { type Action, refOf } from './actions.ts';
import type { Call } from './call.ts';

function rulesetOf({ cells = STANDARD.cells, variant = STANDARD.variant }: Partial<Ruleset>): Ruleset {
  return { cells, variant };
}

/** Does what a button, menu or box stands for. `input` is a box's text, a menu's choice or a button's label. */
export async function runAction(call: Call, action: Action, input: string): Promise<unknown> {
  if ('game' in action) return runGameAction(call, refOf(action.game), action, input);
  const { play, actor, respond, perform } = call;
  if ('player' in action && action.player !== actor.playerId) throw refusal('refusal.notYourButton');
  switch (action.do) {
    case 'new':
      return dealAndShow(call, { ruleset: rulesetOf(action) });
    case 'deal':
      return showStarted(
        call,
        await perform({ do: 'takeUp', wish: { ruleset: rulesetOf(action), number: action.number } }),
      );
    case 'after':
      return dealAndShow(call, { ruleset: rulesetOf(action), after: action.number });
    case 'challenge': {
      respond.expectNewMessage();
      const wish = { ruleset: rulesetOf(action), number: action.number };
      return showStarted(call, await perform({ do: 'challenge', wish }));
    }
    case 'results':
      return respond.show(
        challengeView(
          challengeBoard(play, { venueId: actor.venueId, dealId: action.deal, gameId: action.shared }),
          call.publicWords,
        ),
      );
    case 'games':
      return respond.reply(gamesView(call));
    case 'turnTo':
      return showReturned(call, await perform({ do: 'turnTo', id: Number(input) }));
    case 'copy':
      respond.expectNewMessage();
      return showImported(call, await perform({ do: 'copy', of: action.of }));
    case 'import':
      return submitImport(call, isStandard(action) ? {} : rulesetOf(action), input);
    case 'paste': {
      const { do: _, ...rules } = action;
      return submitImport(call, rules, input);
    }
    case 'read':
      // The question stays, in case it was another of its readings.
      respond.expectNewMessage();
      return showImported(call, await perform({ do: 'takeUpPosition', position: positionFromCode(action.as) }));
    case 'daily':
      respond.expectNewMessage();
      return showBoard(call, await perform({ do: 'daily', posted: action.day }));
    case 'past':
      respond.expectNewMessage();
      return showStarted(call, await perform({ do: 'day', day: action.day }));
    case 'best':
      respond.expectNewMessage();
      return respond.reply(bestLineView(call, action.day, await perform({ do: 'bestLine', day: action.day })));
    case 'standings': {
      const name = action.page === 0 && tabLabelled(input);
      if (name) return runAction(call, { do: 'period', name }, input);
      return showStandings(call, { span: action.span, day: action.day }, action.page);
    }
    case 'period':
      return showStandings(call, periodNamed(action.name, today(play).day), 0);
    case 'help': {
      const view = helpView(call, action.page ?? 'rules', rulesetOf(action));
      return action.page ? respond.show(view) : respond.reply(view);
    }
    case 'race':
      return runRaceAction(call, action);
    case 'puzzle':
      return runPuzzleAction(call, action);
    case 'practice':
      return showPractice(call);
    case 'table':
      return showTableLink(call, action.slot);
    case 'launch':
      return launchActivity(call, action.slot);
    case 'set':
      return changeSettings(call, { change: { [action.name]: action.on } });
    case 'reminder':
      return changeSettings(call, { change: {}, reminder: action.on });
    case 'stopReminders':
      await perform({ do: 'reminder', on: false });
      return respond.reply({ content: call.words.say('reminder.stopped') });
    case 'cases':
      return showCases(call, { playerId: action.of, day: action.day }, action.page, action.stood);
    case 'rule':
      return ruleOn(call, action);
    case 'makeRole':
    case 'useRole':
      return runChampionAction(call, action);
    case 'forget':
      return action.sure ? forgetActor(call) : respond.show({ content: call.words.say('forget.kept') });
  }
}
