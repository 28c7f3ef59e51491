import { formatLine } from '../../notation/line.ts';
import { isAmong, realMoves } from '../../rules/choices.ts';
import type { Step } from '../../rules/step.ts';
import type { Actor, Play } from '../core/context.ts';
import { refusal } from '../core/refusal.ts';
import { searchFor } from '../core/search.ts';
import { openGame, seenGame } from '../game/access.ts';
import { type Game, type GameRef, replay } from '../game/game.ts';
import { refuseUnlessAllowed } from '../game/kind.ts';
import { recordHelp } from '../help/record.ts';
import { animateLine } from '../help/replay.ts';
import { type LineReview, type Replay, reviewGame } from '../help/review.ts';
import { chosenPuzzle } from './open.ts';
import { puzzleOf } from './progress.ts';
import { puzzleIdFrom } from './puzzles.ts';
import { storePuzzle } from './stock.ts';

/** After an Only move, enough to see the game open up. */
const ONLY_MOVE_SHOWN = 6;

/** The answer, marked as seen. Not before the first try has ended. */
export function revealAnswer(play: Play, actor: Actor, ref: GameRef): { game: Game; steps: Step[] } {
  const game = seenGame(play, actor, ref);
  if (game.kind !== 'puzzle') throw refusal('refusal.puzzleGone');
  refuseUnlessAllowed(play, game, 'replay');
  recordHelp(play, actor.playerId, game.deal);
  const line = replay(game.deal.start, game.deal.solution ?? '');
  return {
    game: openGame(play, actor, seenGame(play, actor, ref)),
    steps: puzzleOf(play, game).goal.kind === 'win' ? line : line.slice(0, ONLY_MOVE_SHOWN),
  };
}

export async function animateAnswer(play: Play, actor: Actor, ref: GameRef): Promise<Replay & { game: Game }> {
  const { game, steps } = revealAnswer(play, actor, ref);
  const animation = await animateLine(play, actor, game.deal.start, steps);
  return { game: seenGame(play, actor, ref), steps, animation };
}

export function offersPuzzle({ kind }: Game, { finding }: LineReview): boolean {
  return finding.kind === 'lost' && kind !== 'puzzle';
}

/** The position before the move that lost a game. It comes through the review, so only from a game that may be reviewed. */
export async function puzzleFromReview(play: Play, actor: Actor, ref: GameRef): Promise<Game> {
  const { game, review } = await reviewGame(play, actor, ref, () => {});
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
