import { addDays } from '../../dates/day.ts';
import { atomically } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Actor, Play } from '../core/context.ts';
import { NoGame, NotYourGame, Outdated } from '../core/refusal.ts';
import { today } from '../daily/deal.ts';
import { isAtStake } from '../daily/phase.ts';
import { loadPlayer, practiceGameId, setCurrentGame } from '../player/players.ts';
import { findGame, type Game, type GameRef } from './game.ts';
import { kindOf } from './kind.ts';
import { dailyGameId, lastPlayedGameId } from './saved-games.ts';
import { type Ruleset, STANDARD } from '../../rules/ruleset.ts';
import { phrase } from '../../words/phrase.ts';
import { playToday } from '../daily/attempt.ts';
import { type Started, takePracticeSlot } from '../practice/practice.ts';
import { resumePuzzle } from '../puzzle/open.ts';
import { playLatestRace } from '../race/board.ts';
import { kindOf, type Slot } from './kind.ts';

export function existingGame(play: Play, id: number): Game {
  const game = findGame(play.db, id);
  if (!game) throw new NoGame(phrase('refusal.gameGone'));
  return game;
}

export function ownGame(play: Play, actor: Actor, id: number): Game {
  const game = existingGame(play, id);
  if (game.playerId !== actor.playerId) throw new NotYourGame(game);
  return game;
}

/** The actor's own game, exactly as they saw it. Call it again after every `await`. */
export function seenGame(play: Play, actor: Actor, ref: GameRef): Game {
  const game = ownGame(play, actor, ref.id);
  if (game.revision !== ref.revision) throw new Outdated(successorOf(play, game));
  return game;
}

/** As `seenGame`, for a game that must still take moves. */
export function liveGame(play: Play, actor: Actor, ref: GameRef): Game {
  const game = seenGame(play, actor, ref);
  const successor = successorOf(play, game);
  if (successor !== game && !actor.isCatchingUp) throw new Outdated(successor);
  refuseClosed(play, game);
  return game;
}

export function refuseClosed(play: Play, game: Game): void {
  const ended = kindOf(game).ended(play, game);
  if (ended) throw ended;
}

/** The game itself, or the practice game that has taken its place. */
export function successorOf(play: Play, game: Game): Game {
  if (kindOf(game).slot !== 'practice') return game;
  const id = practiceGameId(play.db, game.playerId);
  return id === game.id ? game : (findGame(play.db, id) ?? game);
}

/** The game that commands act on: the one last opened or played. */
export function currentGame(play: Play, actor: Actor): Game {
  const game = findGame(play.db, loadPlayer(play.db, actor.playerId).currentGame);
  if (!game) throw new NoGame(phrase('refusal.noGame'));
  return game;
}

/** For looking back: the current game or, while that has no moves, the last that had. */
export function lastPlayedGame(play: Play, actor: Actor): Game {
  const current = currentGame(play, actor);
  return current.steps.length > 0 ? current : (findGame(play.db, lastPlayedGameId(play.db, actor.playerId)) ?? current);
}

export function practiceGame(play: Play, actor: Actor): Game | null {
  return findGame(play.db, practiceGameId(play.db, actor.playerId));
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
    if (!actor.isCatchingUp) setCurrentGame(play.db, actor.playerId, game.id);
    kindOf(game).onOpen(play, actor, game);
    play.changes.announce({ kind: 'game', playerId: actor.playerId, game });
    return game;
  });
}

/** The rules of the game that the player last opened, or the usual ones. */
export function currentRuleset({ db }: Play, { playerId }: Actor): Ruleset {
  return findGame(db, loadPlayer(db, playerId).currentGame)?.deal.start.ruleset ?? STANDARD;
}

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
