import { dailyGameId } from '../store/games.ts';
import { currentGame, lateAttempt, openGame, practiceGame, refuseClosed } from './access.ts';
import type { Actor, Play } from './context.ts';
import { playToday } from './daily.ts';
import { today } from './daily-deal.ts';
import type { Game } from './game.ts';
import { NoGame } from './refusal.ts';

export type Slot = 'practice' | 'daily';

/** With no slot named, the game last opened or played. */
export async function resume(play: Play, actor: Actor, slot: Slot | null): Promise<Game> {
  if (slot === 'daily') {
    const begunToday = dailyGameId(play.db, actor.playerId, today(play).day) !== null;
    const late = begunToday ? null : lateAttempt(play, actor.playerId);
    return late ? openGame(play, actor, late) : playToday(play, actor);
  }
  const game = slot === 'practice' ? practiceGame(play, actor) : currentGame(play, actor);
  if (!game) throw new NoGame('You have no practice game. Start one with /freecell new.');
  refuseClosed(play, game);
  return openGame(play, actor, game);
}
