import { HOUR_MS } from '../../dates/day.ts';
import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import { starsFor } from '../../rules/par.ts';
import type { Actor, Play } from '../core/index.ts';
import {
  type Deal,
  findSavedGame,
  isBetterWin,
  loadDeal,
  type Outcome,
  type SavedGame,
  type Win,
} from '../game/index.ts';
import { ERASED_A_SLICE, isShown, type Named, nameOf, wantChecked } from '../player/index.ts';
import { findPosts, markAndListPosts, markPosts, type Post, type PostFilter, type Subject } from '../posts/index.ts';

/** More would fill a phone's screen in a public channel. */
const ROWS_SHOWN = 5;

/** A shared deal in a server or conversation. */
export interface Challenge {
  readonly venueId: string;
  readonly dealId: number;
  /** The win that was shared; null once its player has been forgotten. */
  readonly gameId: number | null;
}

export interface ChallengeBoard {
  readonly challenge: Challenge;
  readonly deal: Pick<Deal, 'number' | 'start' | 'par' | 'difficulty'>;
  /** Null once the player who shared it has been forgotten or hidden. */
  readonly sharer: (Named & Pick<Outcome, 'stars'> & { readonly win: Win }) | null;
  readonly rows: readonly (Named & { readonly rank: number; readonly win: Win })[];
  readonly winners: number;
}

/** False if the player was counted there already. */
function addChallenger(db: Db, venueId: string, dealId: number, playerId: string): boolean {
  const sql = 'INSERT OR IGNORE INTO challengers (venue_id, deal_id, player_id) VALUES (?, ?, ?)';
  return query(db, sql).run(venueId, dealId, playerId).changes === 1;
}

export function joinChallenge(play: Play, actor: Actor, dealId: number): void {
  if (addChallenger(play.db, actor.venueId, dealId, actor.playerId)) markChallengePosts(play, actor.playerId, dealId);
}

/** A win of a numbered deal counts where it was made, and wherever the player took up that deal's challenge. */
export function countChallengeWin(play: Play, actor: Actor, { deal }: SavedGame): void {
  if (deal.number === null) return;
  addChallenger(play.db, actor.venueId, deal.id, actor.playerId);
  markChallengePosts(play, actor.playerId, deal.id);
}

/** Each player's best win of the deal, best first, or `only` that player's. Those who are hidden have none. */
export function challengeWins(
  db: Db,
  { venueId, dealId }: Omit<Challenge, 'gameId'>,
  only?: string,
): (Win & { playerId: string })[] {
  const rows = query<{ playerId: string; moves: number; assisted: number; ms: number }>(
    db,
    `SELECT player_id AS playerId, moves, assisted, ms FROM (
       SELECT *, row_number() OVER (PARTITION BY player_id ORDER BY assisted, moves) AS place FROM (
         SELECT player_id, games.id, best_moves AS moves, best_ms AS ms,
                best_assisted OR games.id IN (SELECT game_id FROM marked_on_challenges) AS assisted
         FROM challengers CROSS JOIN games USING (player_id, deal_id)
         WHERE venue_id = @venueId AND deal_id = @dealId AND best_moves IS NOT NULL
           AND ${isShown('challengers.player_id')} ${only ? 'AND player_id = @only' : ''}
       )
     ) WHERE place = 1 ORDER BY assisted, moves, id`,
  ).all({ venueId, dealId, guildId: venueId, only });
  return rows.map((row) => ({ ...row, assisted: Boolean(row.assisted) }));
}

export function challengeBoard(play: Play, challenge: Challenge): ChallengeBoard {
  const { db } = play;
  const named = (playerId: string): Named => ({ playerId, name: nameOf(play, challenge.venueId, playerId) });
  const wins = challengeWins(db, challenge);
  const shared = challenge.gameId === null ? null : findSavedGame(db, challenge.gameId);
  const sharerWin = wins.find(({ playerId }) => playerId === shared?.playerId);
  const deal = loadDeal(db, challenge.dealId);
  const starsOf = ({ moves }: Win) => (deal.par === null ? null : starsFor(moves, deal.par));
  wantChecked(play, challenge.venueId, [...wins.slice(0, ROWS_SHOWN), ...(sharerWin ? [sharerWin] : [])]);
  return {
    challenge,
    deal,
    sharer: sharerWin ? { ...named(sharerWin.playerId), win: sharerWin, stars: starsOf(sharerWin) } : null,
    rows: wins.slice(0, ROWS_SHOWN).map((win) => ({
      rank: 1 + wins.findIndex((other) => !isBetterWin(other, win)),
      ...named(win.playerId),
      win,
    })),
    winners: wins.length,
  };
}

/** Its key is the deal, and its detail the game that was shared. */
export const CHALLENGE_POST = 'challenge';
/** After that, a challenge's Refresh button does the work, and it is edited only to take a name off it. */
const KEPT_UP_TO_DATE_MS = 30 * 24 * HOUR_MS;

export function challengeSubject({ dealId, gameId }: Challenge): Subject {
  return { kind: CHALLENGE_POST, key: String(dealId), detail: gameId === null ? null : String(gameId) };
}

export function challengeOfPost({ db }: Play, { venueId, key, detail }: Post): Challenge {
  return { venueId, dealId: Number(key), gameId: scalar(db, 'SELECT id FROM games WHERE id = ?', detail) };
}

function postsOfChallenges({ db }: Play, from: string, values: object): PostFilter[] {
  const sql = `SELECT DISTINCT venue_id AS venueId, CAST(deal_id AS TEXT) AS key, '${CHALLENGE_POST}' AS kind FROM ${from}`;
  return query<PostFilter>(db, sql).all(values);
}

/** Every coached move of a board with no number compares it with this many. */
const LATEST_COMPARED = 50;

/**
 * The challenges that are kept up to date and would rank the actor: of this number with any cells, here or where they
 * took it up, and for a board with no number the latest here.
 */
export function challengedDeals(play: Play, { playerId, venueId }: Actor, { number }: Deal): number[] {
  const recent = { kind: CHALLENGE_POST, sentSince: play.now() - KEPT_UP_TO_DATE_MS };
  const dealsOf = (posts: readonly Post[]) => posts.map(({ key }) => Number(key));
  if (number === null) {
    const here = findPosts(play, { ...recent, venueId });
    return dealsOf(here.sort((a, b) => Number(b.messageId) - Number(a.messageId)).slice(0, LATEST_COMPARED));
  }
  const keys = scalars<string>(play.db, 'SELECT CAST(id AS TEXT) FROM deals WHERE number = ?', number);
  const hasJoined = 'SELECT 1 FROM challengers WHERE venue_id = ? AND deal_id = ? AND player_id = ?';
  return dealsOf(
    findPosts(play, { ...recent, keys }).filter(
      (post) => post.venueId === venueId || scalar(play.db, hasJoined, post.venueId, Number(post.key), playerId),
    ),
  );
}

function markRecent(play: Play, filter: PostFilter): void {
  markPosts(play, { ...filter, sentSince: play.now() - KEPT_UP_TO_DATE_MS });
}

function markChallengePosts(play: Play, playerId: string, dealId: number): void {
  const joined = 'challengers WHERE player_id = @playerId AND deal_id = @dealId';
  for (const filter of postsOfChallenges(play, joined, { playerId, dealId })) markRecent(play, filter);
}

/** The recent challenges that a player has taken up in one venue. */
export function markChallengesOf(play: Play, venueId: string, playerId: string): void {
  const joined = 'challengers WHERE player_id = @playerId AND venue_id = @venueId';
  for (const filter of postsOfChallenges(play, joined, { playerId, venueId })) markRecent(play, filter);
}

export function markChallengesIn(play: Play, venueId: string): void {
  markRecent(play, { kind: CHALLENGE_POST, venueId });
}

const WON = 'challengers JOIN games USING (player_id, deal_id) WHERE player_id = @playerId AND best_moves IS NOT NULL';

export function markChallengesNaming(play: Play, playerId: string): Post[] {
  return markAndListPosts(play, postsOfChallenges(play, WON, { playerId }));
}

export function eraseSomeChallenges(play: Play, playerId: string): Post[] | null {
  const sql = `SELECT DISTINCT deal_id FROM challengers WHERE player_id = ? ORDER BY deal_id LIMIT ${ERASED_A_SLICE}`;
  const dealIds = scalars<number>(play.db, sql, playerId);
  if (dealIds.length < ERASED_A_SLICE) return null;
  const values = { playerId, last: Math.max(...dealIds) };
  const posts = markAndListPosts(play, postsOfChallenges(play, `${WON} AND deal_id <= @last`, values));
  query(play.db, 'DELETE FROM challengers WHERE player_id = @playerId AND deal_id <= @last').run(values);
  return posts;
}
