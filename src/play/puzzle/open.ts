import { atomically, query, scalar } from '../../db/query.ts';
import { type Actor, type Play, refusal } from '../core/index.ts';
import { today } from '../daily/index.ts';
import { createGame, findGame, findSavedGame, type Game, loadDeal, openGame } from '../game/index.ts';
import { loadPlayer } from '../player/index.ts';
import { fromPool, nextPuzzleId, puzzleIdOfDay } from './choose.ts';
import { stateOf } from './progress.ts';
import { findPuzzle, takeOutOfPool } from './puzzles.ts';
import { waitingPuzzle } from './tries.ts';
import { dueWarmUp, storeWarmUps, waitingWarmUp } from './warm-ups.ts';

/** A player has one game of each puzzle, and comes back to it as it stands. */
function takeUpPuzzle(play: Play, actor: Actor, id: number, isRated: boolean): Game {
  const { db } = play;
  const { playerId } = actor;
  return atomically(db, () => {
    if (!isRated) takeOutOfPool(db, id);
    const tried = 'SELECT game_id FROM puzzle_tries WHERE deal_id = ? AND player_id = ?';
    const begun = findGame(db, scalar(db, tried, id, playerId));
    if (begun) return openGame(play, actor, begun);
    const game = createGame(play, actor, { deal: loadDeal(db, id), kind: 'puzzle' });
    const addTry = 'INSERT INTO puzzle_tries (game_id, player_id, deal_id, is_rated) VALUES (?, ?, ?, ?)';
    query(db, addTry).run(game.id, playerId, id, Number(isRated));
    query(db, 'UPDATE puzzles SET is_fresh = 0 WHERE deal_id = ? AND is_fresh').run(id);
    play.onPuzzleTaken?.();
    return openGame(play, actor, game);
  });
}

/** A rated puzzle or a warm-up waits until it has been tried, so that walking away skips nothing. */
export async function nextPuzzle(play: Play, actor: Actor): Promise<Game> {
  const { db } = play;
  const { playerId } = actor;
  storeWarmUps(play);
  const withoutChoosing = () => {
    const waiting = waitingPuzzle(db, playerId);
    if (waiting) return openGame(play, actor, waiting);
    const warmUp = waitingWarmUp(play, playerId) ?? dueWarmUp(play, playerId, 'win');
    return warmUp === null ? null : takeUpPuzzle(play, actor, warmUp, false);
  };
  const chosen = () => {
    const id = nextPuzzleId(play, playerId);
    if (id === null) return null;
    const warmUp = findPuzzle(db, id)?.goal.kind === 'only' ? dueWarmUp(play, playerId, 'only') : null;
    return takeUpPuzzle(play, actor, warmUp ?? id, warmUp === null);
  };
  return withoutChoosing() ?? fromPool(play, actor, () => withoutChoosing() ?? chosen());
}

/** The puzzle that the player is on, even if it is over. */
export function lastPuzzleId({ db }: Play, playerId: string): number | null {
  const current = findSavedGame(db, loadPlayer(db, playerId).currentGame);
  if (current?.kind === 'puzzle') return current.id;
  return scalar(db, 'SELECT max(game_id) FROM puzzle_tries WHERE player_id = ?', playerId);
}

function lastPuzzle(play: Play, playerId: string): Game | null {
  return findGame(play.db, lastPuzzleId(play, playerId));
}

export async function resumePuzzle(play: Play, actor: Actor): Promise<Game> {
  const last = lastPuzzle(play, actor.playerId);
  return last ? openGame(play, actor, last) : nextPuzzle(play, actor);
}

export function unfinishedPuzzle(play: Play, playerId: string): Game | null {
  const last = lastPuzzle(play, playerId);
  return last && stateOf(play, last) === 'open' ? last : null;
}

export async function openOrNextPuzzle(play: Play, actor: Actor): Promise<Game> {
  const unfinished = unfinishedPuzzle(play, actor.playerId);
  return unfinished ? openGame(play, actor, unfinished) : nextPuzzle(play, actor);
}

/** A puzzle that the player chose is unrated, as someone may have told them the answer. */
export function chosenPuzzle(play: Play, actor: Actor, id: number): Game {
  if (!findPuzzle(play.db, id)) throw refusal('refusal.puzzleGone');
  return takeUpPuzzle(play, actor, id, false);
}

export async function puzzleOfTheDay(
  play: Play,
  actor: Actor,
  { day = today(play).day }: { day?: string },
): Promise<Game> {
  return chosenPuzzle(play, actor, await fromPool(play, actor, () => puzzleIdOfDay(play, day)));
}
