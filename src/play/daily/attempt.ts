import { createHmac } from 'node:crypto';
import { addDays } from '../../dates/day.ts';
import { atomically } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import { type Actor, type Play, Refusal, refusal, searchFor } from '../core/index.ts';
import {
  createGame,
  findGame,
  findView,
  type Game,
  type GameView,
  openGame,
  type Started,
  turnTo,
  viewOf,
} from '../game/index.ts';
import { recordHelp } from '../help/index.ts';
import { hasMark, type Mark } from '../player/index.ts';
import { takeUp } from '../practice/index.ts';
import { dailyGameId, preparedDeal } from './days.ts';
import { prepareDay, today, todaysDaily } from './deal.ts';
import { isAtStake } from './phase.ts';

export class DailyClosed extends Refusal {
  readonly day: string;

  constructor(day: string) {
    super(phrase('refusal.dailyClosed'));
    this.day = day;
  }
}

export function attemptAt(play: Play, playerId: string, day: string): Game | null {
  return findGame(play.db, dailyGameId(play.db, playerId, day));
}

/** Yesterday's attempt, for as long as it may still win its crown. */
export function lateAttempt(play: Play, playerId: string): Game | null {
  const yesterday = addDays(today(play).day, -1);
  return isAtStake(play, playerId, yesterday) ? attemptAt(play, playerId, yesterday) : null;
}

/** The player's attempt at a day that is over for them, if it has a line to review. With no day, yesterday's. */
export function attemptToReview(play: Play, actor: Actor, day = addDays(today(play).day, -1)): GameView | null {
  const attempt = findView(play, actor, dailyGameId(play.db, actor.playerId, day));
  return attempt?.actions.review.isReady ? attempt : null;
}

/** Being forgotten must not turn the solver's line into a win without hints. */
export function hintMark({ dailySeed }: Play, playerId: string, day: string): Mark {
  return {
    kind: 'hint',
    scope: day,
    tag: createHmac('sha256', dailySeed).update(`hint/${day}/${playerId}`).digest('hex'),
  };
}

/** The player's one attempt at today's deal, the same in every server and DM. */
export async function playToday(play: Play, actor: Actor): Promise<Game> {
  const { playerId } = actor;
  const { day, deal } = await todaysDaily(play);
  return atomically(play.db, () => {
    if (hasMark(play.db, hintMark(play, playerId, day))) recordHelp(play, playerId, deal);
    return openGame(
      play,
      actor,
      attemptAt(play, playerId, day) ?? createGame(play, actor, { deal, kind: 'daily', day }),
    );
  });
}

/** Today's attempt, a late one that can still win its crown, or else that day's deal as practice. */
export async function playDay(play: Play, actor: Actor, { day }: { day: string }): Promise<Started> {
  const open = today(play).day;
  if (day > open) throw refusal('refusal.futureDaily', { day: { day }, today: { day: open } });
  if (day === open) return { game: viewOf(play, actor, await playToday(play, actor)), setAside: null };
  const late = lateAttempt(play, actor.playerId);
  if (late?.day === day) return turnTo(play, actor, late);
  const deal =
    preparedDeal(play.db, day)?.deal ??
    (await searchFor(play, actor, () => prepareDay(play, day, 'player', actor.playerId)));
  return takeUp(play, actor, { deal, kind: 'past', day });
}

/** For the button on a day's post, which must not replace a practice game unasked once that day has closed. */
export async function playPosted(play: Play, actor: Actor, { posted: day }: { posted?: string }): Promise<Game> {
  if (!day || day >= today(play).day) return playToday(play, actor);
  const late = lateAttempt(play, actor.playerId);
  if (late?.day !== day) throw new DailyClosed(day);
  return openGame(play, actor, late);
}
