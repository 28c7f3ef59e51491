import { atomically } from '../../db/query.ts';
import type { Position } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import type { LineReview, WinnablePoint } from '../../solver/verdict.ts';
import type { Actor, Play } from '../core/context.ts';
import { refusal } from '../core/refusal.ts';
import { searchFor } from '../core/search.ts';
import { preparedDeal } from '../daily/days.ts';
import { today } from '../daily/deal.ts';
import { refuseSpoiler } from '../daily/phase.ts';
import { leaderboard, type Standing } from '../daily/standings.ts';
import { refuseClosed, seenGame } from '../game/access.ts';
import type { Deal } from '../game/deals.ts';
import { moveCursor } from '../game/edit.ts';
import { type Game, type GameRef, playedSteps, replay } from '../game/game.ts';
import { kindOf, refuseUnlessAllowed } from '../game/kind.ts';
import { updateGame } from '../game/saved-games.ts';
import { type Started, takePracticeSlot } from '../practice/practice.ts';
import { guided } from './hints.ts';
import { recordHelp } from './record.ts';
import { animateLine } from './replay.ts';

export type { LineReview };

function studiedGame(play: Play, actor: Actor, ref: GameRef, use: 'review' | 'replay'): Game {
  const game = seenGame(play, actor, ref);
  refuseUnlessAllowed(play, game, use);
  const line = kindOf(game).lineToStudy(play, game);
  if (line === null) return game;
  const steps = replay(game.deal.start, line);
  return { ...game, moves: line, steps, cursor: steps.length };
}

/** Committed before the solver's moves are shown. `foothold` is kept for hints, if the line studied is the game's own. */
function markHelped(
  play: Play,
  actor: Actor,
  ref: GameRef,
  use: 'review' | 'replay',
  foothold: WinnablePoint | null,
): Game {
  return atomically(play.db, () => {
    const studied = studiedGame(play, actor, ref, use);
    recordHelp(play, actor.playerId, studied.deal);
    const stored = seenGame(play, actor, ref);
    const game = foothold && stored.moves === studied.moves ? guided(stored, foothold) : stored;
    updateGame(play.db, game, game.revision);
    play.changes.announce({ kind: 'game', playerId: actor.playerId, game });
    return studiedGame(play, actor, ref, use);
  });
}

export async function reviewGame(
  play: Play,
  actor: Actor,
  ref: GameRef,
  onProgress: (share: number) => void,
): Promise<{ game: Game; review: LineReview }> {
  const asked = studiedGame(play, actor, ref, 'review');
  if (asked.cursor === 0) throw refusal('refusal.nothingToReview');
  const { start, solution } = asked.deal;
  const [moves, known] = [playedSteps(asked), replay(start, solution ?? '')].map((line) =>
    line.map((step) => step.move),
  );
  const key = `${asked.id} ${asked.revision}`;
  const review =
    play.reviews.get(key) ??
    (await searchFor(play, actor, () => play.workers.review(start, moves, known, onProgress, actor.playerId)));
  play.reviews.set(key, review);
  const foothold = 'lastWinnable' in review.finding ? review.finding.lastWinnable : null;
  return { game: markHelped(play, actor, ref, 'review', foothold), review };
}

/** Goes back to a reviewed position, and returns the game to the practice slot if a new deal has taken it. */
export function retryFrom(play: Play, actor: Actor, ref: GameRef, played: number): Started {
  const game = seenGame(play, actor, ref);
  refuseClosed(play, game);
  if (played > game.steps.length) throw refusal('refusal.nothingToRedo');
  return atomically(play.db, () => {
    const setAside = kindOf(game).slot === 'practice' ? takePracticeSlot(play, actor, game).setAside : null;
    return { game: moveCursor(play, actor, game, played), setAside };
  });
}

export interface Replay {
  readonly steps: readonly Step[];
  readonly animation: Uint8Array;
}

async function animate(play: Play, actor: Actor, start: Position, steps: readonly Step[]): Promise<Replay> {
  return { steps, animation: await animateLine(play, actor, start, steps) };
}

export type Whose = 'mine' | 'solver';

export async function replayGame(
  play: Play,
  actor: Actor,
  ref: GameRef,
  whose: Whose,
): Promise<Replay & { game: Game }> {
  const game = studiedGame(play, actor, ref, 'replay');
  const { start, solution } = game.deal;
  if (whose === 'mine') {
    if (game.cursor === 0) throw refusal('refusal.nothingToReplay');
    return { ...(await animate(play, actor, start, playedSteps(game))), game };
  }
  if (solution === null) throw refusal('refusal.noSolverLine');
  const shown = await animate(play, actor, start, replay(start, solution));
  return { ...shown, game: markHelped(play, actor, ref, 'replay', null) };
}

export interface BestLine extends Replay {
  readonly deal: Deal;
  /** The server's winner, and whether the line shown is theirs: it is, unless it had help or the solver's is shorter. */
  readonly winner: Standing | null;
  readonly byWinner: boolean;
}

/** The shortest known line of a daily that has closed. */
export async function bestLine(play: Play, actor: Actor, day: string): Promise<BestLine> {
  refuseSpoiler(play, actor.playerId, day, 'bestLine');
  const deal = day < today(play).day ? preparedDeal(play.db, day)?.deal : null;
  if (!deal?.solution || deal.par === null) throw refusal('refusal.noClosedDaily');
  const winner =
    actor.guildId === null ? null : (leaderboard(play, actor.guildId, { span: 'day', day }).rows[0] ?? null);
  const result = winner?.result;
  const theirs = result && !result.assisted && result.moves <= deal.par ? result.line : null;
  const shown = await animate(play, actor, deal.start, replay(deal.start, theirs ?? deal.solution));
  recordHelp(play, actor.playerId, deal);
  return { ...shown, deal, winner, byWinner: theirs !== null };
}
