import type { Refusal } from '../../play/core/index.ts';
import {
  attemptToReview,
  type BestLine,
  type ChampionRole,
  DailyClosed,
  isSpoiler,
  type Period,
  type PeriodName,
  type Ruling,
  serversOwedARole,
  today,
} from '../../play/daily/index.ts';
import { NoGame, unopenedGames } from '../../play/game/index.ts';
import { dotted } from '../../words/words.ts';
import { showBoard, showStarted } from '../game/board.ts';
import { animated } from '../help/replay.ts';
import type { Call, DiscordFeature, Presses } from '../interactions/call.ts';
import { playerName } from '../interactions/names.ts';
import { replyToRefusal } from '../interactions/refusal.ts';
import type { View } from '../interactions/view.ts';
import { footnote } from '../interactions/words.ts';
import { myGamesButton, newGameButton } from '../practice/buttons.ts';
import { allowPingMe } from './admin.ts';
import { DAILY_BOARD } from './board.ts';
import { playTodayButton, practiseDayButton, reviewButtons } from './buttons.ts';
import { periodNamed, showStandings, tabLabelled } from './leaderboard.ts';
import { endPings, pingMe } from './ping/ping-me.ts';
import { DAILY_POSTS } from './posts.ts';
import { makeChampionRole, useAsChampionRole } from './season/champion.ts';
import { ruleOn, showCases } from './season/fair-play.ts';
import { moveRoleNow } from './season/roles.ts';

interface DailyActions {
  daily: { day?: string };
  past: { day: string };
  best: { day: string };
  standings: Period & { page?: number };
  period: { name: PeriodName };
  stopReminders: { player: string };
  /** `day` is a day's, week's or month's `storedName`. */
  cases: { of?: string; day?: string; page: number; stood: number };
  /** `v` is the version of the case that was shown. */
  rule: { of: string; day: string; as: Ruling | null; v?: string };
  pingMe: object;
  allowPing: object;
  makeRole: Pick<ChampionRole, 'span'>;
  useRole: Pick<ChampionRole, 'span'> & { role: string; seen: string };
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends DailyActions {}
}

function bestLineView(call: Call, day: string, best: BestLine): View {
  const { play, actor, words } = call;
  const { winner, byWinner, steps } = best;
  const name = winner ? playerName(call, winner.playerId) : '';
  const count = steps.length;
  const led = byWinner ? null : winner?.result;
  return {
    ...animated(
      best,
      words,
      dotted(
        `**${words.say('bestLine.title', { day: { day } })}**`,
        byWinner ? words.say('bestLine.byPlayer', { count, name }) : words.say('bestLine.bySolver', { count }),
      ),
      led ? words.say(led.assisted ? 'bestLine.ledWithHints' : 'bestLine.led', { name, count: led.moves }) : null,
      footnote(words.say('mark.laterWins')),
    ),
    rows: [
      [
        practiseDayButton(day, words),
        ...reviewButtons(words.say('button.reviewMyGame'), attemptToReview(play, actor, day)),
      ],
    ],
  };
}

function showPeriod(call: Call, name: PeriodName): Promise<unknown> {
  return showStandings(call, periodNamed(name, today(call.play).day), 0);
}

const presses: Presses<DailyActions> = {
  daily: {
    leadsTo: 'daily',
    async run(call, { day }) {
      call.respond.expectNewMessage();
      return showBoard(call, await call.perform({ do: 'daily', posted: day }));
    },
  },
  past: {
    leadsTo: 'day',
    async run(call, { day }) {
      call.respond.expectNewMessage();
      return showStarted(call, await call.perform({ do: 'day', day }));
    },
  },
  best: {
    leadsTo: 'bestLine',
    async run(call, { day }) {
      call.respond.expectNewMessage();
      return call.respond.reply(bestLineView(call, day, await call.perform({ do: 'bestLine', day })));
    },
  },
  standings: {
    leadsTo: null,
    run(call, { span, day, page }, label) {
      const name = page === 0 && tabLabelled(label);
      return name ? showPeriod(call, name) : showStandings(call, { span, day }, page);
    },
  },
  period: { leadsTo: null, run: (call, { name }) => showPeriod(call, name) },
  stopReminders: {
    leadsTo: 'reminder',
    async run({ perform, respond, words }) {
      await perform({ do: 'reminder', on: false });
      return respond.reply({ content: words.say('reminder.stopped') });
    },
  },
  cases: {
    leadsTo: null,
    run: (call, { of, day, page, stood }) => showCases(call, { playerId: of, period: day }, page, stood),
  },
  rule: { leadsTo: 'rule', run: ruleOn },
  pingMe: { leadsTo: 'pinged', run: pingMe },
  allowPing: { leadsTo: 'startPosting', run: allowPingMe },
  makeRole: { leadsTo: 'orderRole', run: makeChampionRole },
  useRole: { leadsTo: 'championRole', run: useAsChampionRole },
};

function answerRefusal(call: Call, refusal: Refusal): Promise<unknown> | null {
  const { play, actor, words } = call;
  if (refusal instanceof NoGame) {
    const waiting = unopenedGames(play, actor).length > 0 ? [myGamesButton(words)] : [];
    return replyToRefusal(call, refusal, [[newGameButton(words), playTodayButton(words)], waiting]);
  }
  if (isSpoiler(refusal)) {
    const attempt = attemptToReview(play, actor);
    const review = reviewButtons(words.say('button.reviewYesterday'), attempt);
    return replyToRefusal(call, refusal, [review], attempt?.actions.review.warning);
  }
  if (!(refusal instanceof DailyClosed)) return null;
  const attempt = attemptToReview(play, actor, refusal.day);
  // All in one row are too wide for a phone.
  const rows = [
    [playTodayButton(words), practiseDayButton(refusal.day, words)],
    reviewButtons(words.say('button.reviewMyGame'), attempt),
  ];
  return replyToRefusal(call, refusal, rows, attempt?.actions.review.warning);
}

export const DISCORD_DAILY: DiscordFeature = {
  presses,
  boards: { daily: DAILY_BOARD },
  posts: DAILY_POSTS,
  answerRefusal,
  onForget: (call) =>
    Promise.all([
      endPings(call.poster, 'urgent', call.actor.playerId).catch(call.poster.report),
      ...serversOwedARole(call.play, call.actor.playerId).map((guildId) => moveRoleNow(call.poster, guildId)),
    ]),
};
