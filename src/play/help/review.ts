import { LRUCache } from 'lru-cache';
import { atomically } from '../../db/query.ts';
import type { LineReview, Mistake } from '../../solver/verdict.ts';
import { type Actor, inMemory, type Play, refusal, searchFor } from '../core/index.ts';
import {
  commitPosition,
  existingGame,
  firstMoves,
  type Game,
  holderOf,
  holdGame,
  keptLine,
  kindOf,
  type LineKey,
  type LineRef,
  lineKeyOf,
  lineToStudy,
  outdated,
  ownGame,
  refuseUnlessAllowed,
  replay,
  type Started,
  seenGame,
  startsWithLine,
  turnTo,
  updateGame,
  versionOf,
  viewOf,
} from '../game/index.ts';
import { guided, tellOfLoss } from './hints.ts';
import { recordHelp } from './record.ts';
import { findReviewedLine, keepReviewedLine } from './reviewed-lines.ts';

export type { LineReview, Mistake };

export interface Agreed {
  /** The number of a deal that the player has been warned of, and is ready to give up. */
  readonly givesUp?: number;
}

/** Help that marks a deal without asking, unless a feature has something at stake on it. */
export interface Study extends Agreed {
  readonly use: 'review' | 'replay';
  readonly game: LineRef;
}

declare module '../core/index.ts' {
  interface Feature {
    /** Throws a `Refusal` where the player must first give something up. */
    beforeStudy?(play: Play, game: Game, study: Study): void;
  }
}

export function refuseCostlyStudy(play: Play, game: Game, study: Study): void {
  for (const feature of play.features) feature.beforeStudy?.(play, game, study);
}

/** Recent reviews, so that turning their pages does not search again. */
export const recentReviews = inMemory(() => new LRUCache<string, LineReview>({ max: 200 }));

const reviewKey = ({ id }: Game, line: LineKey) => `${id} ${line}`;

/** The game with these moves on its board. */
function along(game: Game, moves: string): Game {
  const key = lineKeyOf(moves);
  const steps = startsWithLine(game.moves, key) ? game.steps.slice(0, key[0]) : replay(game.deal.start, moves);
  return { ...game, moves, steps, cursor: steps.length };
}

export function gameToStudy(play: Play, actor: Actor, id: number, use: 'review' | 'replay'): Game {
  const game = ownGame(play, actor, id);
  refuseUnlessAllowed(play, game, use);
  return game;
}

/** The game along the line that `ref` was about. */
export function studiedGame(play: Play, actor: Actor, ref: LineRef, use: 'review' | 'replay'): Game {
  const game = gameToStudy(play, actor, ref.id, use);
  const { line } = ref;
  if (!line) return along(game, lineToStudy(play, seenGame(play, actor, ref)));
  const known = [
    lineToStudy(play, game),
    game.moves,
    keptLine(play, game),
    findReviewedLine(play.db, game.id, line)?.moves,
  ];
  const moves = known.find((each) => each !== undefined && startsWithLine(each, line));
  if (moves === undefined) throw outdated(play, actor, game);
  return along(game, firstMoves(moves, line[0]));
}

/** Committed before the solver's moves are shown. `hinted` is the game with any win that is kept for hints. */
export function markHelped(play: Play, game: Game, hinted = game): void {
  atomically(play.db, () => {
    recordHelp(play, game.playerId, game.deal);
    const { guide, guideFrom } = hinted;
    const marked = { ...existingGame(play, game.id), guide, guideFrom };
    updateGame(play.db, marked, marked.revision);
    play.changes.announce({ kind: 'game', playerId: game.playerId, game: versionOf(play, marked) });
  });
}

function endsLost({ finding }: LineReview): boolean {
  return finding.kind === 'lost' || (finding.kind === 'unsure' && finding.lostBy !== null);
}

export async function reviewGame(
  play: Play,
  actor: Actor,
  { game: ref, givesUp, onProgress = () => {} }: Agreed & { game: LineRef; onProgress?: (share: number) => void },
): Promise<{ game: Game; review: LineReview }> {
  const studied = () => studiedGame(play, actor, ref, 'review');
  const asked = studied();
  if (asked.cursor === 0) throw refusal('refusal.nothingToReview');
  refuseCostlyStudy(play, asked, { use: 'review', game: ref, givesUp });
  const { start, solution } = asked.deal;
  const [moves, known] = [asked.steps, replay(start, solution ?? '')].map((line) => line.map((step) => step.move));
  const key = reviewKey(asked, lineKeyOf(asked.moves));
  const review =
    recentReviews(play).get(key) ??
    (await searchFor(play, actor, () => play.workers.review(start, moves, known, onProgress, actor.playerId)));
  recentReviews(play).set(key, review);
  const winnable = 'lastWinnable' in review.finding ? review.finding.lastWinnable : null;
  const game = studied();
  if (endsLost(review)) tellOfLoss(play, actor, game);
  atomically(play.db, () => {
    keepReviewedLine(play.db, game, review);
    markHelped(play, game, winnable ? guided(game, winnable) : game);
  });
  return { game: studied(), review };
}

/** Goes back to a reviewed position, and returns the game to its slot if a new deal has taken that. */
export function retryFrom(
  play: Play,
  actor: Actor,
  { game: ref, played }: { game: LineRef; played: number },
): Started & { isRepeat?: true } {
  const game = ownGame(play, actor, ref.id);
  if (!kindOf(play, game).canRetry) throw refusal('refusal.unknownButton');
  const isStill = ref.line ? startsWithLine(game.moves, ref.line) : game.revision === ref.revision;
  if (!isStill) throw outdated(play, actor, game);
  if (played > game.steps.length) throw refusal('refusal.nothingToRedo');
  // The second half of a double press leaves the first one's board good.
  if (played === game.cursor && holderOf(play, game) === game) return { ...turnTo(play, actor, game), isRepeat: true };
  const [setAside, retried] = atomically(
    play.db,
    () => [holdGame(play, game), commitPosition(play, actor, game, { cursor: played })] as const,
  );
  return { game: viewOf(play, actor, retried), setAside };
}
