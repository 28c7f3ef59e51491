import { formatLine } from '../../notation/line.ts';
import { isAmong, realMoves } from '../../rules/choices.ts';
import type { Step } from '../../rules/step.ts';
import type { LineReview } from '../../solver/verdict.ts';
import { type Actor, type Play, refusal, searchFor } from '../core/index.ts';
import {
  type Game,
  type GameRef,
  type GameView,
  type LineRef,
  openGame,
  ownGame,
  refuseUnlessAllowed,
  replay,
} from '../game/index.ts';
import { animateLine, type Replay, recordHelp, reviewGame } from '../help/index.ts';
import { chosenPuzzle } from './open.ts';
import { storePuzzle } from './pool.ts';
import { puzzleOf } from './progress.ts';
import { puzzleIdFrom } from './puzzles.ts';

/** After an Only move, enough to see the game open up. */
const ONLY_MOVE_SHOWN = 6;

/** The answer, marked as seen. Not before the first try has ended. */
export function revealAnswer(
  play: Play,
  actor: Actor,
  { game: ref }: { game: GameRef },
): { game: Game; steps: Step[] } {
  const game = ownGame(play, actor, ref.id);
  if (game.kind !== 'puzzle') throw refusal('refusal.puzzleGone');
  refuseUnlessAllowed(play, game, 'replay');
  recordHelp(play, actor.playerId, game.deal);
  const line = replay(game.deal.start, game.deal.solution ?? '');
  return {
    game: openGame(play, actor, ownGame(play, actor, ref.id)),
    steps: puzzleOf(play, game).goal.kind === 'win' ? line : line.slice(0, ONLY_MOVE_SHOWN),
  };
}

export async function animateAnswer(
  play: Play,
  actor: Actor,
  { game: ref }: { game: GameRef },
): Promise<Replay & { game: Game }> {
  const { game, steps } = revealAnswer(play, actor, { game: ref });
  const shown = await animateLine(play, actor, game.start, steps);
  return { ...shown, game: ownGame(play, actor, ref.id) };
}

export function offersPuzzle({ puzzle }: GameView, { finding }: LineReview): boolean {
  return finding.kind === 'lost' && !puzzle;
}

/** The position before the move that lost a game. It comes through the review, so only from a game that may be reviewed. */
export async function puzzleFromReview(play: Play, actor: Actor, { game: ref }: { game: LineRef }): Promise<Game> {
  const { game, review } = await reviewGame(play, actor, { game: ref });
  if (review.finding.kind !== 'lost') throw refusal('refusal.noLosingMove');
  const { played, moves } = review.finding.lastWinnable;
  const { before, move } = game.steps[played];
  const origin = `game ${game.id} ${formatLine(game.steps.slice(0, played))}`;
  const others = realMoves(before).filter((other) => !isAmong(before, other, [move]));
  const prove = () => play.workers.ownPuzzle(before, moves, others, actor.playerId);
  const id =
    puzzleIdFrom(play.db, origin) ?? storePuzzle(play, await searchFor(play, actor, prove), origin, actor.playerId);
  return chosenPuzzle(play, actor, id);
}
