import { atomically } from '../../db/query.ts';
import type { Actor, Play } from '../core/context.ts';
import type { Named } from '../daily/standings.ts';
import { type Deal, loadDeal } from '../game/deals.ts';
import { isBetterWin } from '../game/game.ts';
import { findSavedGame, type SavedGame, type Win } from '../game/saved-games.ts';
import { nameOf } from '../player/names.ts';
import { markChallengePosts } from '../posts/stale-posts.ts';
import { type Started, takeUp } from '../practice/practice.ts';
import {
  addChallenger,
  type Challenge,
  type ChallengePost,
  challengeWins,
  saveChallengePost,
} from './challenge-rows.ts';

/** More would fill a phone's screen in a public channel. */
const ROWS_SHOWN = 5;

export interface ChallengeBoard {
  readonly challenge: Challenge;
  readonly deal: Deal;
  /** Null once the player who shared it has been forgotten or hidden. */
  readonly sharer: (Named & { readonly win: Win }) | null;
  readonly rows: readonly (Named & { readonly rank: number; readonly win: Win })[];
  readonly winners: number;
}

export { countChallengeWin } from '../game/kind.ts';

function join(play: Play, actor: Actor, dealId: number): void {
  if (addChallenger(play.db, actor.venueId, dealId, actor.playerId))
    markChallengePosts(play.db, actor.playerId, dealId);
}

export function issueChallenge(play: Play, actor: Actor, game: SavedGame): Challenge {
  atomically(play.db, () => join(play, actor, game.deal.id));
  return { venueId: actor.venueId, dealId: game.deal.id, gameId: game.id };
}

export function acceptChallenge(play: Play, actor: Actor, deal: Deal): Started {
  return atomically(play.db, () => {
    const started = takeUp(play, actor, { deal, kind: 'practice', day: null, isPublic: false });
    join(play, actor, deal.id);
    return started;
  });
}

export function challengeBoard(play: Play, challenge: Challenge): ChallengeBoard {
  const { db } = play;
  const named = (playerId: string): Named => ({ playerId, name: nameOf(play, challenge.venueId, playerId) });
  const wins = challengeWins(db, challenge);
  const shared = challenge.gameId === null ? null : findSavedGame(db, challenge.gameId);
  const sharerWin = wins.find(({ playerId }) => playerId === shared?.playerId);
  return {
    challenge,
    deal: loadDeal(db, challenge.dealId),
    sharer: sharerWin ? { ...named(sharerWin.playerId), win: sharerWin } : null,
    rows: wins.slice(0, ROWS_SHOWN).map((win) => ({
      rank: 1 + wins.findIndex((other) => !isBetterWin(other, win)),
      ...named(win.playerId),
      win,
    })),
    winners: wins.length,
  };
}

export function rememberChallengePost(play: Play, post: ChallengePost): void {
  saveChallengePost(play.db, post);
}
