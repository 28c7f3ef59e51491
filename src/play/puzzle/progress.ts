import { playedSteps } from '../../rules/edit.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Goal } from '../../solver/puzzle/puzzle.ts';
import type { Play } from '../core/index.ts';
import type { Game, SavedGame } from '../game/index.ts';
import { type PuzzleState, stateAfter, whyMissed } from './judge.ts';
import { findPuzzle, SETTLED_DEVIATION, type StoredPuzzle } from './puzzles.ts';
import { hasMet, isRatingAtStake, loadTry, missesOften, puzzlerOf, type Try, type TryResult } from './tries.ts';
import { type WarmUpCount, warmUpCount } from './warm-ups.ts';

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
  readonly isWarmUp: boolean;
  /** How a rated puzzle or a warm-up counts. */
  readonly terms: Phrase | null;
  /** The player's, with any `change`, or saying that this puzzle has no bearing on it. */
  readonly rating: Phrase;
  /** `+12`, on the board that ended a rated try. A fall is not spelt out while the rating is provisional. */
  readonly change: string | null;
  readonly isProvisional: boolean;
  /** A miss is shown as a loss. It is not in a warm-up, or while the player's level is being found. */
  readonly isMissStern: boolean;
  /** It is a miss by a beginner who has had many. */
  readonly suggestsLessons: boolean;
  /** The puzzle's own rating, once a rated try has ended. */
  readonly difficulty: number | null;
  /** Null while it lasts. */
  readonly firstTry: TryResult | null;
}

export function puzzleOf({ db }: Play, game: SavedGame): StoredPuzzle {
  const puzzle = findPuzzle(db, game.deal.id);
  if (!puzzle) throw new Error(`Game ${game.id} is not a puzzle`);
  return puzzle;
}

export function stateOf(play: Play, game: Game): PuzzleState {
  return stateAfter(puzzleOf(play, game).goal, playedSteps(game));
}

function puzzleTitle({ day, isOwn, isWarmUp }: StoredPuzzle, counted: WarmUpCount | null): Phrase {
  if (counted) return phrase('puzzle.warmUp.numbered', { number: counted.number, count: counted.count });
  if (isWarmUp) return phrase('puzzle.warmUp');
  return phrase(isOwn ? 'puzzle.own' : day === null ? 'title.puzzle' : 'puzzle.ofTheDay');
}

function hasOneAnswer({ right, undecided }: Extract<Goal, { kind: 'only' }>): boolean {
  return right.length === 1 && !undecided?.length;
}

export function goalName(goal: Goal, played = 0): Phrase {
  if (goal.kind === 'win') return phrase('puzzle.winIn', { moves: goal.moves - played });
  return phrase(hasOneAnswer(goal) ? 'puzzle.onlyMove' : 'puzzle.onlyMoves');
}

function taskOf(goal: Goal, played = 0): Phrase {
  if (goal.kind === 'only' && goal.undecided?.length) return phrase('puzzle.task.any');
  if (goal.kind === 'only') return phrase('puzzle.task.only', { right: goal.right.length, choices: goal.choices });
  return phrase(played === 0 ? 'puzzle.task.win' : 'puzzle.task.goOn', { count: goal.moves - played });
}

/** The task, for someone who has not met its kind. */
function explained(goal: Goal): Phrase {
  if (goal.kind === 'win') return phrase('puzzle.explain.win', { count: goal.moves });
  return hasOneAnswer(goal) ? phrase('puzzle.explain.only') : taskOf(goal);
}

function warmUpTerms(counted: WarmUpCount | null, state: PuzzleState): Phrase {
  if (!counted) return phrase('puzzle.terms.warmUp');
  return phrase(state === 'open' ? 'puzzle.terms.warmUpOpen' : 'puzzle.terms.warmUpOver', { left: counted.left });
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

/** Between the ratings as they are shown, which a small change leaves the same. */
export function changeText(before: number, after: number): string {
  const points = Math.round(after) - Math.round(before);
  return `${points === 0 ? '±' : points < 0 ? '−' : '+'}${Math.abs(points)}`;
}

function ratingOf(play: Play, game: Game, { isRated, before, after, revision }: Try, isStern: boolean) {
  const hasJustChanged = revision === game.revision && before !== null && after !== null;
  // As text, since a rating takes no thousands separator.
  const shown = { rating: String(Math.round(hasJustChanged ? after : puzzlerOf(play, game.playerId).rating)) };
  if (!isRated) return { rating: phrase('puzzle.ratingNotAtStake', shown), change: null };
  if (!hasJustChanged) return { rating: phrase('puzzle.rating', shown), change: null };
  if (after < before && !isStern) return { rating: phrase('puzzle.ratingBeingFound', shown), change: null };
  const change = changeText(before, after);
  return { rating: phrase('puzzle.ratingChanged', { ...shown, change }), change };
}

function noteOf({ db }: Play, game: Game, { goal, isWarmUp }: StoredPuzzle, state: PuzzleState): Phrase {
  const played = playedSteps(game);
  if (state === 'missed') return whyMissed(goal, played);
  if (state === 'solved') return phrase(goal.kind === 'win' ? 'puzzle.solved.win' : 'puzzle.solved.only');
  const isNew = played.length === 0 && (isWarmUp || !hasMet(db, game, goal.kind));
  return isNew ? explained(goal) : taskOf(goal, played.length);
}

export function puzzleViewOf(play: Play, game: Game): PuzzleView {
  const puzzle = puzzleOf(play, game);
  const { goal, isWarmUp } = puzzle;
  const state = stateAfter(goal, playedSteps(game));
  const tried = loadTry(play.db, game.id);
  const { isRated, outcome, revision, isSolved } = tried;
  const isProvisional = puzzlerOf(play, game.playerId).deviation > SETTLED_DEVIATION;
  const isMissStern = !isWarmUp && !isProvisional;
  const counted = warmUpCount(play, game.playerId, puzzle);
  const isHelped = state === 'solved' && game.assisted && !isSolved;
  return {
    ...{ state, isHelped, isWarmUp, isProvisional, isMissStern },
    ...ratingOf(play, game, tried, isMissStern),
    verdict: verdictOf(state, isHelped),
    title: puzzleTitle(puzzle, counted),
    goal: goalName(goal),
    goalLeft: goalName(goal, game.cursor),
    note: noteOf(play, game, puzzle, state),
    isAtStake: isRatingAtStake(tried),
    terms: isWarmUp ? warmUpTerms(counted, state) : termsOf(isRated, outcome, revision === game.revision),
    suggestsLessons: state === 'missed' && isProvisional && missesOften(play.db, game.playerId),
    difficulty: outcome !== null && isRated ? Math.round(puzzle.rating) : null,
    firstTry: outcome,
  };
}
