import { dailyGameId, lastPlayedGameId } from '../store/games.ts';
import { loadPlayer, setCurrentGame } from '../store/players.ts';
import { atomically } from '../store/query.ts';
import type { Actor, Play } from './context.ts';
import { today } from './daily-deal.ts';
import { attemptDay, isAtStake, phaseOf } from './daily-phase.ts';
import { addDays } from './day.ts';
import { findGame, type Game, type GameRef } from './game.ts';
import { DailyClosed, NoGame, NotYourGame, Outdated } from './refusal.ts';
import { enterDaily } from './scoring.ts';

export function existingGame(play: Play, id: number): Game {
  const game = findGame(play.db, id);
  if (!game) throw new NoGame('That game is no longer stored. Start another with /freecell new.');
  return game;
}

/** The actor's own game, exactly as they saw it. Call it again after every `await`. */
export function seenGame(play: Play, actor: Actor, ref: GameRef): Game {
  const game = existingGame(play, ref.id);
  if (game.playerId !== actor.playerId) throw new NotYourGame(game);
  if (game.revision !== ref.revision) throw new Outdated(successorOf(play, game));
  return game;
}

/** As `seenGame`, for a game that must still take moves. */
export function liveGame(play: Play, actor: Actor, ref: GameRef): Game {
  const game = seenGame(play, actor, ref);
  const successor = successorOf(play, game);
  if (successor !== game) throw new Outdated(successor);
  refuseClosed(play, game);
  return game;
}

export function refuseClosed(play: Play, game: Game): void {
  const day = attemptDay(game);
  if (day !== null && phaseOf(play, day) === 'closed') throw new DailyClosed(day, game);
}

/** The game itself, or the practice game that has taken its place. */
function successorOf(play: Play, game: Game): Game {
  if (game.kind === 'daily') return game;
  const { practiceGame } = loadPlayer(play.db, game.playerId);
  return practiceGame === game.id ? game : (findGame(play.db, practiceGame) ?? game);
}

/** The game that commands act on: the one last opened or played. */
export function currentGame(play: Play, actor: Actor): Game {
  const game = findGame(play.db, loadPlayer(play.db, actor.playerId).currentGame);
  if (!game) throw new NoGame('You have no game yet. Start one with /freecell new or /freecell daily.');
  return game;
}

/** For looking back: the current game or, while that has no moves, the last that had. */
export function lastPlayedGame(play: Play, actor: Actor): Game {
  const current = currentGame(play, actor);
  return current.steps.length > 0 ? current : (findGame(play.db, lastPlayedGameId(play.db, actor.playerId)) ?? current);
}

export function practiceGame(play: Play, actor: Actor): Game | null {
  return findGame(play.db, loadPlayer(play.db, actor.playerId).practiceGame);
}

export function attemptAt(play: Play, playerId: string, day: string): Game | null {
  return findGame(play.db, dailyGameId(play.db, playerId, day));
}

/** Yesterday's attempt, for as long as it may still win its crown. */
export function lateAttempt(play: Play, playerId: string): Game | null {
  const yesterday = addDays(today(play).day, -1);
  return isAtStake(play, playerId, yesterday) ? attemptAt(play, playerId, yesterday) : null;
}

/** Makes the game the one that commands act on, and enters a daily in the server where it is opened. */
export function openGame(play: Play, actor: Actor, game: Game): Game {
  return atomically(play.db, () => {
    setCurrentGame(play.db, actor.playerId, game.id);
    const day = attemptDay(game);
    if (day !== null && actor.guildId !== null) enterDaily(play, actor.guildId, day, game);
    return game;
  });
}
