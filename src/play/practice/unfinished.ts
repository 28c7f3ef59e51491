import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Actor, Play } from '../core/index.ts';
import {
  findGame,
  findSavedGame,
  type Game,
  isFinished,
  NoGame,
  openGame,
  type SavedGame,
  type Slot,
} from '../game/index.ts';
import { loadPlayer, practiceGameId, setPracticeGame } from '../player/index.ts';

export const GAMES_KEPT = 10;

const NEWEST_FIRST = 'SELECT game_id FROM set_aside WHERE player_id = @playerId ORDER BY turn DESC';

/** The one set aside last comes first. */
export function setAsideGameIds(db: Db, playerId: string): number[] {
  return scalars(db, NEWEST_FIRST, { playerId });
}

/** Only the newest stay on offer. */
function addSetAside(db: Db, playerId: string, gameId: number): void {
  query(
    db,
    `INSERT OR REPLACE INTO set_aside (game_id, player_id, turn)
     SELECT @gameId, @playerId, 1 + coalesce(max(turn), 0) FROM set_aside WHERE player_id = @playerId`,
  ).run({ playerId, gameId });
  query(db, `DELETE FROM set_aside WHERE game_id IN (${NEWEST_FIRST} LIMIT -1 OFFSET ${GAMES_KEPT})`).run({ playerId });
}

function removeSetAside(db: Db, gameId: number): void {
  query(db, 'DELETE FROM set_aside WHERE game_id = ?').run(gameId);
}

function dropEarlierTries(db: Db, game: Game): void {
  for (const id of setAsideGameIds(db, game.playerId)) {
    const earlier = findSavedGame(db, id);
    if (earlier && areTriesAtOneDeal(earlier, game)) removeSetAside(db, id);
  }
}

/** What the practice slot held before: unfinished games, the latest first, and then the last win, for its Share and Review. */
export function earlierGameIds({ db }: Play, playerId: string): number[] {
  const { lastWin } = loadPlayer(db, playerId);
  return [...setAsideGameIds(db, playerId), ...(lastWin === null ? [] : [lastWin])];
}

/** Whether that list has any. Every move asks. */
export function hasEarlierGame({ db }: Play, playerId: string): boolean {
  const sql = `SELECT 1 FROM players
    WHERE id = ? AND (last_win IS NOT NULL OR EXISTS (SELECT 1 FROM set_aside WHERE player_id = players.id))`;
  return scalar(db, sql, playerId) !== null;
}

/** One deal takes one place, however often it is dealt. Imported lines differ even on the same deal. */
function areTriesAtOneDeal(a: SavedGame, b: SavedGame): boolean {
  return a.deal.id === b.deal.id && a.kind === b.kind && a.kind !== 'replay';
}

/** Of the tries at one deal, the latest that has moves. */
function gamesToList({ db }: Play, ids: readonly (number | null)[]): SavedGame[] {
  const games = ids.flatMap((id) => findSavedGame(db, id) ?? []);
  return games.filter((game) => {
    const tries = games.filter((other) => other === game || areTriesAtOneDeal(other, game));
    return game === (tries.find(({ moves }) => moves !== '') ?? tries[0]);
  });
}

export function practiceGame({ db }: Play, { playerId }: Pick<Actor, 'playerId'>): Game | null {
  return findGame(db, practiceGameId(db, playerId));
}

/** A new game here sets the last one aside, which is kept if it has moves. */
export const PRACTICE_SLOT: Slot = {
  name: 'practice',
  resume(play, actor) {
    const game = practiceGame(play, actor);
    if (!game) throw new NoGame(phrase('refusal.noPracticeGame'));
    return openGame(play, actor, game);
  },
  games: (play, playerId) => gamesToList(play, [practiceGameId(play.db, playerId), ...earlierGameIds(play, playerId)]),
  holder({ db }, game) {
    const id = practiceGameId(db, game.playerId);
    return id === game.id ? game : (findGame(db, id) ?? game);
  },
  hold(play, game) {
    const { db } = play;
    const { playerId } = game;
    const replaced = practiceGame(play, game);
    if (replaced?.id === game.id) return null;
    const won = replaced && isFinished(replaced) ? replaced : null;
    const setAside = replaced && !won && replaced.steps.length > 0 ? replaced : null;
    const { lastWin } = loadPlayer(db, playerId);
    setPracticeGame(db, playerId, game.id, won?.id ?? (lastWin === game.id ? null : lastWin));
    removeSetAside(db, game.id);
    if (replaced?.moves) dropEarlierTries(db, replaced);
    if (setAside) addSetAside(db, playerId, setAside.id);
    return setAside;
  },
};

/** Files a game that has changed since it left the practice slot, as unfinished or as the last win. */
export function keepOnOffer({ db }: Play, game: Game): void {
  const { id, playerId } = game;
  const { practiceGame, lastWin } = loadPlayer(db, playerId);
  if (practiceGame === null || practiceGame === id) return;
  if (isFinished(game)) {
    removeSetAside(db, id);
    setPracticeGame(db, playerId, practiceGame, id);
  } else {
    addSetAside(db, playerId, id);
    if (lastWin === id) setPracticeGame(db, playerId, practiceGame, null);
  }
}
