import { atomically } from '../../db/query.ts';
import type { Actor, Play } from '../core/context.ts';
import { DailyClosed, refusal } from '../core/refusal.ts';
import { searchFor } from '../core/search.ts';
import { attemptAt, existingGame, lateAttempt, openGame } from '../game/access.ts';
import type { Game } from '../game/game.ts';
import { dailyGameId, insertGame } from '../game/saved-games.ts';
import { recordHelp } from '../help/record.ts';
import { hintedBeforeForgotten } from '../player/forget.ts';
import { ensurePlayer } from '../player/players.ts';
import { type Started, takeUp } from '../practice/practice.ts';
import { preparedDeal } from './days.ts';
import { prepareDay, today, todaysDaily } from './deal.ts';

/** The player's one attempt at today's deal, the same in every server and DM. */
export async function playToday(play: Play, actor: Actor): Promise<Game> {
  const { db } = play;
  const { playerId } = actor;
  const { day, deal } = await todaysDaily(play);
  return atomically(db, () => {
    ensurePlayer(db, playerId);
    if (hintedBeforeForgotten(play, playerId, day)) recordHelp(play, playerId, deal);
    const id =
      dailyGameId(db, playerId, day) ??
      insertGame(db, { playerId, deal, kind: 'daily', day, isPublic: false }, play.now());
    return openGame(play, actor, existingGame(play, id));
  });
}

/** Today's attempt, a late one that can still win its crown, or else that day's deal as practice. */
export async function playDay(play: Play, actor: Actor, day: string): Promise<Started> {
  const open = today(play).day;
  if (day > open) throw refusal('refusal.futureDaily', { day: { day }, today: { day: open } });
  if (day === open) return { game: await playToday(play, actor), setAside: null };
  const late = lateAttempt(play, actor.playerId);
  if (late?.day === day) return { game: openGame(play, actor, late), setAside: null };
  const deal =
    preparedDeal(play.db, day)?.deal ??
    (await searchFor(play, actor, () => prepareDay(play, day, 'player', actor.playerId)));
  return takeUp(play, actor, { deal, kind: 'past', day, isPublic: false });
}

/** For the button on a day's post, which must not replace a practice game unasked once that day has closed. */
export async function playPosted(play: Play, actor: Actor, day: string): Promise<Game> {
  if (day >= today(play).day) return playToday(play, actor);
  const late = lateAttempt(play, actor.playerId);
  if (late?.day !== day) throw new DailyClosed(day, attemptAt(play, actor.playerId, day));
  return openGame(play, actor, late);
}
