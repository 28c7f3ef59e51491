import type { Position } from '../rules/position.ts';
import type { Step } from '../rules/step.ts';
import type { LineReview } from '../solver/verdict.ts';
import { preparedDeal } from '../store/dailies.ts';
import type { Deal } from '../store/deals.ts';
import { updateGame } from '../store/games.ts';
import { atomically } from '../store/query.ts';
import { findResult } from '../store/results.ts';
import { refuseClosed, seenGame } from './access.ts';
import { preferencesOf } from './account.ts';
import type { Actor, Play } from './context.ts';
import { today } from './daily-deal.ts';
import { attemptDay, refuseSpoiler } from './daily-phase.ts';
import { type Game, type GameRef, isGameWon, playedSteps, replay } from './game.ts';
import { guided } from './hints.ts';
import { moveCursor } from './history.ts';
import { type Started, takePracticeSlot } from './practice.ts';
import { Refusal } from './refusal.ts';
import { lineScenes } from './scene.ts';
import { searchFor } from './search.ts';
import { leaderboard, type Standing } from './standings.ts';

export type { LineReview };

/** A daily that was won is studied as its best win, wherever a try at a shorter line left the board. */
function studiedGame(play: Play, actor: Actor, ref: GameRef, what: string): Game {
  const game = seenGame(play, actor, ref);
  const day = attemptDay(game);
  refuseSpoiler(play, actor.playerId, day, what);
  const best = day === null ? null : findResult(play.db, actor.playerId, day);
  return best ? { ...game, moves: best.line, steps: replay(game.deal.start, best.line), cursor: best.moves } : game;
}

/** Committed before the solver's moves are shown. A daily is studied only once no mark can matter. */
function markHelped(play: Play, game: Game): Game {
  if (game.kind === 'daily') return game;
  const marked = isGameWon(game) ? { ...game, coached: true } : { ...game, assisted: true };
  updateGame(play.db, marked, game.revision);
  return marked;
}

export async function reviewGame(
  play: Play,
  actor: Actor,
  ref: GameRef,
  onProgress: (share: number) => void,
): Promise<{ game: Game; review: LineReview }> {
  const asked = studiedGame(play, actor, ref, 'Review');
  if (asked.cursor === 0) throw new Refusal('There are no moves to review yet.');
  const { start, solution } = asked.deal;
  const [moves, known] = [playedSteps(asked), replay(start, solution ?? '')].map((line) =>
    line.map((step) => step.move),
  );
  const key = `${asked.id} ${asked.revision}`;
  const review =
    play.reviews.get(key) ?? (await searchFor(play, actor, () => play.workers.review(start, moves, known, onProgress)));
  play.reviews.set(key, review);
  const game = studiedGame(play, actor, ref, 'Review');
  const foothold = 'lastWinnable' in review.finding ? review.finding.lastWinnable : null;
  return { game: markHelped(play, foothold ? guided(game, foothold) : game), review };
}

/** Goes back to a reviewed position, and returns the game to the practice slot if a new deal has taken it. */
export function retryFrom(play: Play, actor: Actor, ref: GameRef, played: number): Started {
  const game = seenGame(play, actor, ref);
  refuseClosed(play, game);
  return atomically(play.db, () => {
    const setAside = game.kind === 'daily' ? null : takePracticeSlot(play, actor, game).setAside;
    return { game: moveCursor(play, actor, game, played), setAside };
  });
}

export interface Replay {
  readonly steps: readonly Step[];
  readonly animation: Uint8Array;
}

async function animate(play: Play, actor: Actor, start: Position, steps: readonly Step[]): Promise<Replay> {
  const { fourColour, highContrast } = preferencesOf(play, actor.playerId);
  const draw = () => play.workers.animate(lineScenes(start, steps), { fourColour, highContrast });
  return { steps, animation: await searchFor(play, actor, draw) };
}

export type Whose = 'mine' | 'solver';

export async function replayGame(
  play: Play,
  actor: Actor,
  ref: GameRef,
  whose: Whose,
): Promise<Replay & { game: Game }> {
  const game = studiedGame(play, actor, ref, 'Replay');
  const { start, solution } = game.deal;
  if (whose === 'mine') {
    if (game.cursor === 0) throw new Refusal('There are no moves to replay yet.');
    return { ...(await animate(play, actor, start, playedSteps(game))), game };
  }
  if (solution === null) throw new Refusal('The solver has no winning line for this board.');
  const shown = await animate(play, actor, start, replay(start, solution));
  return { ...shown, game: markHelped(play, studiedGame(play, actor, ref, 'Replay')) };
}

export interface BestLine extends Replay {
  readonly deal: Deal;
  /** The server's winner, and whether the line shown is theirs: it is, unless the solver's is shorter. */
  readonly winner: Standing | null;
  readonly byWinner: boolean;
}

/** The shortest known line of a daily that has closed. */
export async function bestLine(play: Play, actor: Actor, day: string): Promise<BestLine> {
  refuseSpoiler(play, actor.playerId, day, 'The best line');
  const deal = day < today(play).day ? preparedDeal(play.db, day)?.deal : null;
  if (!deal?.solution || deal.par === null) throw new Refusal('There is no closed daily for that day.');
  const winner =
    actor.guildId === null ? null : (leaderboard(play, actor.guildId, { span: 'day', day }).rows[0] ?? null);
  const theirs = winner?.result && winner.result.moves <= deal.par ? winner.result.line : null;
  const shown = await animate(play, actor, deal.start, replay(deal.start, theirs ?? deal.solution));
  return { ...shown, deal, winner, byWinner: theirs !== null };
}
