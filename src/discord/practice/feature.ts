import { positionFromCode } from '../../notation/format-board.ts';
import { NotYourGame } from '../../play/game/index.ts';
import { RunAtStake, Unwinnable } from '../../play/practice/index.ts';
import { isStandard, type Ruleset } from '../../rules/ruleset.ts';
import { showStarted } from '../game/board.ts';
import { type OnGame, refOf, rulesetIn } from '../interactions/actions.ts';
import type { DiscordFeature, Presses } from '../interactions/call.ts';
import { replyToRefusal } from '../interactions/refusal.ts';
import { PRACTICE_BOARD } from './board.ts';
import { nextDealButton, sameDealButton } from './buttons.ts';
import { dealAndShow, showChosen, showGames, showPractice, showReturned } from './games.ts';
import { showImported, submitImport } from './importing.ts';
import { askToEndRun, type EndRun, endRun } from './runs.ts';

type NumberedDeal = { number: number } & Ruleset;

interface PracticeActions {
  new: Partial<Ruleset>;
  deal: NumberedDeal;
  after: NumberedDeal;
  challenge: NumberedDeal;
  next: OnGame & { isAny?: true };
  endRun: EndRun;
  resumeRun: object;
  takeBack: OnGame;
  practice: object;
  games: object;
  /** With no id, the menu's choice. */
  turnTo: { id?: number };
  copy: { of: number };
  /** The box of an earlier release, which named the rules whether or not the player had. */
  import: Ruleset;
  paste: Partial<Ruleset>;
  read: { as: string };
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends PracticeActions {}
}

const wishFor = (action: NumberedDeal) => ({ ruleset: rulesetIn(action), number: action.number });

const presses: Presses<PracticeActions> = {
  new: { leadsTo: 'new', run: (call, action) => dealAndShow(call, { ruleset: rulesetIn(action) }) },
  deal: {
    leadsTo: 'takeUp',
    run: async (call, action) => showStarted(call, await call.perform({ do: 'takeUp', wish: wishFor(action) })),
  },
  after: {
    leadsTo: 'new',
    run: (call, action) => dealAndShow(call, { ruleset: rulesetIn(action), after: action.number }),
  },
  challenge: {
    leadsTo: 'challenge',
    async run(call, action) {
      call.respond.expectNewMessage();
      const messageId = call.respond.sourceId;
      return showStarted(call, await call.perform({ do: 'challenge', wish: wishFor(action), messageId }));
    },
  },
  next: {
    leadsTo: 'next',
    run: async (call, { game, isAny }) =>
      showStarted(call, await call.perform({ do: 'next', game: refOf(game), isAny })),
  },
  endRun: { leadsTo: 'new', run: endRun },
  resumeRun: { leadsTo: 'resumeRun', run: async (call) => showReturned(call, await call.perform({ do: 'resumeRun' })) },
  takeBack: {
    leadsTo: 'takeBack',
    run: async (call, { game }) => showStarted(call, await call.perform({ do: 'takeBack', game: refOf(game) })),
  },
  practice: { leadsTo: 'resumeOrDeal', run: showPractice },
  games: { leadsTo: null, run: showGames },
  turnTo: {
    leadsTo: 'turnTo',
    run: (call, { id }, choice) => showChosen(call, String(id ?? choice)),
  },
  copy: {
    leadsTo: 'copy',
    async run(call, { of }) {
      call.respond.expectNewMessage();
      return showImported(call, await call.perform({ do: 'copy', of }));
    },
  },
  import: {
    leadsTo: 'importText',
    run: (call, action, text) => submitImport(call, isStandard(action) ? {} : rulesetIn(action), text),
  },
  paste: { leadsTo: 'importText', run: (call, { do: _, ...rules }, text) => submitImport(call, rules, text) },
  read: {
    leadsTo: 'takeUpPosition',
    async run(call, { as }) {
      // The question stays, in case it was another of its readings.
      call.respond.expectNewMessage();
      return showImported(call, await call.perform({ do: 'takeUpPosition', position: positionFromCode(as) }));
    },
  },
};

export const DISCORD_PRACTICE: DiscordFeature = {
  presses,
  boards: { practice: PRACTICE_BOARD },
  answerRefusal(call, refusal) {
    if (refusal instanceof RunAtStake) return askToEndRun(call, refusal);
    if (refusal instanceof NotYourGame)
      return replyToRefusal(call, refusal, [[sameDealButton(refusal.game, call.words)]]);
    return refusal instanceof Unwinnable
      ? replyToRefusal(call, refusal, [[nextDealButton(refusal, call.words)]])
      : null;
  },
};
