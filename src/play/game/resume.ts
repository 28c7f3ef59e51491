import { phrase } from '../../rules/phrase.ts';
import type { Actor, Play } from '../core/context.ts';
import { NoGame } from '../core/refusal.ts';
import { playToday } from '../daily/attempt.ts';
import { today } from '../daily/deal.ts';
import { type Started, takePracticeSlot } from '../practice/practice.ts';
import { resumePuzzle } from '../puzzle/open.ts';
import { playLatestRace } from '../race/board.ts';
import { currentGame, lateAttempt, openGame, ownGame, practiceGame, refuseClosed } from './access.ts';
import type { Game } from './game.ts';
import { kindOf, type Slot } from './kind.ts';
import { dailyGameId } from './saved-games.ts';

export type { Slot };

/** With no slot named, the game last opened or played. */
export async function resume(play: Play, actor: Actor, slot: Slot | null): Promise<Game> {
  if (slot === 'race') return playLatestRace(play, actor);
  if (slot === 'puzzle') return resumePuzzle(play, actor);
  if (slot === 'daily') {
    const begunToday = dailyGameId(play.db, actor.playerId, today(play).day) !== null;
    const late = begunToday ? null : lateAttempt(play, actor.playerId);
    return late ? openGame(play, actor, late) : playToday(play, actor);
  }
  const game = slot === 'practice' ? practiceGame(play, actor) : currentGame(play, actor);
  if (!game) throw new NoGame(phrase('refusal.noPracticeGame'));
  refuseClosed(play, game);
  return openGame(play, actor, game);
}

/** Turns to one of the player's own games, as it stands. */
export function turnTo(play: Play, actor: Actor, id: number): Started {
  const game = ownGame(play, actor, id);
  refuseClosed(play, game);
  if (kindOf(game).slot === 'practice') return takePracticeSlot(play, actor, game);
  return { game: openGame(play, actor, game), setAside: null };
}
