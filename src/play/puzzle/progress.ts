import { playedSteps } from '../../rules/edit.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Goal } from '../../solver/puzzle/puzzle.ts';
import type { Play } from '../core/index.ts';
import type { Game } from '../game/index.ts';
import { type PuzzleState, stateAfter, whyMissed } from './judge.ts';
import { findPuzzle, SETTLED_DEVIATION, type StoredPuzzle } from './puzzles.ts';
import { isRatingAtStake, loadTry, puzzlerOf, type TryResult } from './tries.ts';

/** All that a player may know of their puzzle. Nothing in it tells of the answer. */
export interface PuzzleView {
  readonly state: PuzzleState;
  /** The board is solved, but the player has only managed that after a hint or the answer. */
  readonly isHelped: boolean;
  /** How it ended, in a word or two. Null while it is open. */
  readonly verdict: Phrase | null;
  readonly title: Phrase;
  /** `Win in 3`, as it was set and as it stands. */
  readonly goal: Phrase;
  readonly goalLeft: Phrase;
  /** What to do, or why it is over. */
  readonly note: Phrase;
  /** The rating hangs on the next move. */
  readonly isAtStake: boolean;
  /** How a rated puzzle counts. */
  readonly terms: Phrase | null;
  /** The player's, with any `change`, or saying that this puzzle has no bearing on it. */
  readonly rating: Phrase;
  /** `+12`, on the board that ended a rated try. */
  readonly change: string | null;
  readonly isProvisional: boolean;
  /** The puzzle's own rating, once a rated try has ended. */
  readonly difficulty: number | null;
  /** Null while it lasts. */
  readonly firstTry: TryResult | null;
}

export function puzzleOf({ db }: Play, game: Game): StoredPuzzle {
  const puzzle = findPuzzle(db, game.deal.id);
  if (!puzzle) throw new Error(`Game ${game.id} is not a puzzle`);
  return puzzle;
}

export function stateOf(play: Play, game: Game): PuzzleState {
  return stateAfter(puzzleOf(play, game).goal, playedSteps(game));
}

function puzzleTitle({ day, isOwn }: StoredPuzzle): Phrase {
  return phrase(isOwn ? 'puzzle.own' : day === null ? 'title.puzzle' : 'puzzle.ofTheDay');
}

function goalName(goal: Goal, played = 0): Phrase {
  if (goal.kind === 'win') return phrase('puzzle.winIn', { moves: goal.moves - played });
  return phrase(goal.right.length === 1 && !goal.undecided?.length ? 'puzzle.onlyMove' : 'puzzle.onlyMoves');
}

function taskOf(goal: Goal, played = 0): Phrase {
  if (goal.kind === 'only' && goal.undecided?.length) return phrase('puzzle.task.any');
  if (goal.kind === 'only') return phrase('puzzle.task.only', { right: goal.right.length, choices: goal.choices });
  return phrase(played === 0 ? 'puzzle.task.win' : 'puzzle.task.goOn', { count: goal.moves - played });
}

function termsOf(isRated: boolean, outcome: TryResult | null, isFirstTry: boolean): Phrase | null {
  if (!isRated) return null;
  if (outcome === null) return phrase('puzzle.terms.rated');
  if (outcome === 'helped') return phrase('puzzle.terms.helped');
  return isFirstTry ? null : phrase('puzzle.terms.firstTryOnly');
}

function verdictOf(state: PuzzleState, isHelped: boolean): Phrase | null {
  if (state === 'open') return null;
  return phrase(state === 'missed' ? 'puzzle.missed' : isHelped ? 'puzzle.solvedWithHelp' : 'puzzle.solved');
}

function changeText(before: number, after: number): string {
  const points = Math.round(after) - Math.round(before);
  return `${after < before ? '−' : '+'}${Math.abs(points)}`;
}

export function puzzleViewOf(play: Play, game: Game): PuzzleView {
  const puzzle = puzzleOf(play, game);
  const { goal } = puzzle;
  const played = playedSteps(game);
  const state = stateAfter(goal, played);
  const tried = loadTry(play.db, game.id);
  const { isRated, outcome, before, after, revision, isSolved } = tried;
  const { rating, deviation } = puzzlerOf(play, game.playerId);
  const isAsRated = revision === game.revision;
  const solved = phrase(goal.kind === 'win' ? 'puzzle.solved.win' : 'puzzle.solved.only');
  const change = isAsRated && before !== null && after !== null ? changeText(before, after) : null;
  // As text, since a rating takes no thousands separator.
  const shown = { rating: String(Math.round(change === null ? rating : (after ?? rating))) };
  const rated = change === null ? phrase('puzzle.rating', shown) : phrase('puzzle.ratingChanged', { ...shown, change });
  const isHelped = state === 'solved' && game.assisted && !isSolved;
  return {
    state,
    isHelped,
    verdict: verdictOf(state, isHelped),
    title: puzzleTitle(puzzle),
    goal: goalName(goal),
    goalLeft: goalName(goal, played.length),
    note: state === 'open' ? taskOf(goal, played.length) : state === 'solved' ? solved : whyMissed(goal, played),
    isAtStake: isRatingAtStake(tried),
    terms: termsOf(isRated, outcome, isAsRated),
    rating: isRated ? rated : phrase('puzzle.ratingNotAtStake', shown),
    isProvisional: deviation > SETTLED_DEVIATION,
    change,
    difficulty: outcome !== null && isRated ? Math.round(puzzle.rating) : null,
    firstTry: outcome,
  };
}
