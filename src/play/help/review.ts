import { LRUCache } from 'lru-cache';
import { atomically } from '../../db/query.ts';
import { playedSteps } from '../../rules/edit.ts';
import type { LineReview, WinnablePoint } from '../../solver/verdict.ts';
import { type Actor, inMemory, type Play, refusal, searchFor } from '../core/index.ts';
import {
  commitPosition,
  type Game,
  type GameRef,
  holdGame,
  kindOf,
  refuseClosed,
  refuseUnlessAllowed,
  replay,
  type Started,
  seenGame,
  updateGame,
  versionOf,
  viewOf,
} from '../game/index.ts';
import { guided } from './hints.ts';
import { recordHelp } from './record.ts';

export type { LineReview };

/** Recent reviews, so that turning their pages does not search again. */
export const recentReviews = inMemory(() => new LRUCache<string, LineReview>({ max: 200 }));

export function studiedGame(play: Play, actor: Actor, ref: GameRef, use: 'review' | 'replay'): Game {
  const game = seenGame(play, actor, ref);
  refuseUnlessAllowed(play, game, use);
  const line = kindOf(play, game).lineToStudy?.(play, game) ?? null;
  if (line === null) return game;
  const steps = replay(game.deal.start, line);
  return { ...game, moves: line, steps, cursor: steps.length };
}

/** Committed before the solver's moves are shown. `winnable` is kept for hints, if the line studied is the game's own. */
export function markHelped(
  play: Play,
  actor: Actor,
  ref: GameRef,
  use: 'review' | 'replay',
  winnable: WinnablePoint | null,
): Game {
  return atomically(play.db, () => {
    const studied = studiedGame(play, actor, ref, use);
    recordHelp(play, actor.playerId, studied.deal);
    const stored = seenGame(play, actor, ref);
    const game = winnable && stored.moves === studied.moves ? guided(stored, winnable) : stored;
    updateGame(play.db, game, game.revision);
    play.changes.announce({ kind: 'game', playerId: actor.playerId, game: versionOf(play, game) });
    return studiedGame(play, actor, ref, use);
  });
}

export async function reviewGame(
  play: Play,
  actor: Actor,
  { game: ref, onProgress = () => {} }: { game: GameRef; onProgress?: (share: number) => void },
): Promise<{ game: Game; review: LineReview }> {
  const asked = studiedGame(play, actor, ref, 'review');
  if (asked.cursor === 0) throw refusal('refusal.nothingToReview');
  const { start, solution } = asked.deal;
  const [moves, known] = [playedSteps(asked), replay(start, solution ?? '')].map((line) =>
    line.map((step) => step.move),
  );
  const key = `${asked.id} ${asked.revision}`;
  const review =
    recentReviews(play).get(key) ??
    (await searchFor(play, actor, () => play.workers.review(start, moves, known, onProgress, actor.playerId)));
  recentReviews(play).set(key, review);
  const winnable = 'lastWinnable' in review.finding ? review.finding.lastWinnable : null;
  return { game: markHelped(play, actor, ref, 'review', winnable), review };
}

/** Goes back to a reviewed position, and returns the game to its slot if a new deal has taken that. */
export function retryFrom(play: Play, actor: Actor, { game: ref, played }: { game: GameRef; played: number }): Started {
  const game = seenGame(play, actor, ref);
  refuseClosed(play, game);
  if (played > game.steps.length) throw refusal('refusal.nothingToRedo');
  const [setAside, retried] = atomically(
    play.db,
    () => [holdGame(play, game), commitPosition(play, actor, game, { cursor: played })] as const,
  );
  return { game: viewOf(play, actor, retried), setAside };
}
