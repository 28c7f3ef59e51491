import { atomically, query, scalar, scalars } from '../../db/query.ts';
import { playedSteps } from '../../rules/edit.ts';
import { type Actor, type Play, refusal } from '../core/index.ts';
import {
  commitPosition,
  createGame,
  type Deal,
  dealOrNull,
  existingGame,
  findGame,
  type Game,
  openGame,
  replay,
  saveDeal,
} from '../game/index.ts';
import { recordHelp } from '../help/index.ts';
import { LESSONS, type Lesson, meetsGoal } from './course/course.ts';
import { firstUndone, judgementOf, lessonOf } from './progress.ts';

/** All players share it. It has no number, so its hints give nothing away about any other deal. */
function dealOf({ db }: Play, { name, start, solution }: Lesson): Deal {
  const stored = dealOrNull(db, scalar(db, 'SELECT deal_id FROM lesson_deals WHERE name = ?', name));
  if (stored) return stored;
  const moves = solution && replay(start, solution).map(({ move }) => move);
  const deal = saveDeal(db, start, moves ? { verdict: 'solved', moves } : { verdict: 'unknown' });
  query(db, 'INSERT INTO lesson_deals (name, deal_id) VALUES (?, ?)').run(name, deal.id);
  return deal;
}

function begin(play: Play, actor: Actor, lesson: Lesson): Game {
  const deal = dealOf(play, lesson);
  // With the help on record from the start, no hint has anything left to cost.
  recordHelp(play, actor.playerId, deal);
  const game = createGame(play, actor, { deal, kind: lesson.solution ? 'lessonDeal' : 'lesson' });
  const add = 'INSERT INTO lesson_games (game_id, player_id, name) VALUES (?, ?, ?)';
  query(play.db, add).run(game.id, actor.playerId, lesson.name);
  return game;
}

/** A player has one game of each lesson. One that was asked for by number starts afresh if it is done or has gone wrong. */
export function openLesson(play: Play, actor: Actor, { lesson: asked }: { lesson?: number }): Game {
  const { db } = play;
  const lesson = LESSONS[(asked ?? firstUndone(play, actor.playerId) ?? LESSONS.length) - 1];
  if (!lesson) throw refusal('refusal.noSuchLesson', { count: LESSONS.length });
  return atomically(db, () => {
    const own = 'SELECT game_id FROM lesson_games WHERE player_id = ? AND name = ?';
    const game = findGame(db, scalar(db, own, actor.playerId, lesson.name)) ?? begin(play, actor, lesson);
    const isAgain = asked !== undefined && judgementOf(play, game).state !== 'open';
    return isAgain
      ? commitPosition(play, actor, game, { steps: [], moves: '', cursor: 0 })
      : openGame(play, actor, game);
  });
}

/** Of those that are not done, the lesson that the player is on, or else the last that they moved in. */
export function unfinishedLesson(play: Play, playerId: string): Game | null {
  const latest = `SELECT id FROM lesson_games JOIN games ON games.id = game_id
    WHERE lesson_games.player_id = @playerId
    ORDER BY id = (SELECT current_game FROM players WHERE id = @playerId) DESC, updated_at DESC, id DESC`;
  for (const [place, id] of scalars<number>(play.db, latest, { playerId }).entries()) {
    const game = existingGame(play, id);
    if ((place === 0 || game.cursor > 0) && !meetsGoal(lessonOf(play, game), playedSteps(game))) return game;
  }
  return null;
}

export function resumeLesson(play: Play, actor: Actor): Game {
  const unfinished = unfinishedLesson(play, actor.playerId);
  return unfinished ? openGame(play, actor, unfinished) : openLesson(play, actor, {});
}
