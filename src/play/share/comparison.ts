import { query, scalar } from '../../db/query.ts';
import type { Actor, Play } from '../core/index.ts';
import { type Game, type GameView, kindOf } from '../game/index.ts';
import { type Named, nameOf, wantChecked } from '../player/index.ts';
import { findPosts } from '../posts/index.ts';
import { CHALLENGE_POST, challengeWins } from './challenge.ts';

/** A win against the one that a challenge's post shows for its sharer. */
interface Comparison {
  /** Null on a public board, which may be in another server, and is not edited when the sharer is forgotten. */
  readonly sharer: Named | null;
  readonly order: 'fewer' | 'same' | 'more';
  readonly moves: number;
  readonly theirs: number;
  readonly assisted: 'neither' | 'own' | 'theirs' | 'both';
}

declare module '../game/index.ts' {
  interface Outcome {
    readonly challenge?: Comparison;
  }
}

/** Several people may have shared a deal, in several places, so the post that was last pressed decides. */
export function noteDare(play: Play, { playerId }: Actor, dealId: number, messageId: string | undefined): void {
  const { db } = play;
  const [post] = messageId ? findPosts(play, { messageId, kind: CHALLENGE_POST }) : [];
  const sharerId = post && scalar<string>(db, 'SELECT player_id FROM games WHERE id = ?', post.detail);
  if (sharerId && sharerId !== playerId)
    query(db, 'INSERT OR REPLACE INTO dares VALUES (?, ?, ?, ?)').run(playerId, dealId, post.venueId, sharerId);
  else query(db, 'DELETE FROM dares WHERE player_id = ? AND deal_id = ?').run(playerId, dealId);
}

export function withComparison(play: Play, _: Actor, game: Game, view: GameView): GameView {
  const { outcome, dealId } = view;
  if (!outcome || !kindOf(play, game).isPractice) return view;
  const sql = 'SELECT venue_id AS venueId, sharer_id AS playerId FROM dares WHERE player_id = ? AND deal_id = ?';
  const dare = query<{ venueId: string; playerId: string }>(play.db, sql).get(game.playerId, dealId);
  if (!dare) return view;
  const { venueId, playerId } = dare;
  const [shared] = challengeWins(play.db, { venueId, dealId }, playerId);
  if (!shared) return view;
  wantChecked(play, venueId, [shared]);
  const { moves, assisted } = outcome;
  const challenge: Comparison = {
    sharer: game.isPublic ? null : { playerId, name: nameOf(play, venueId, playerId) },
    order: moves === shared.moves ? 'same' : moves < shared.moves ? 'fewer' : 'more',
    moves,
    theirs: shared.moves,
    assisted: shared.assisted ? (assisted ? 'both' : 'theirs') : assisted ? 'own' : 'neither',
  };
  return { ...view, outcome: { ...outcome, challenge } };
}
