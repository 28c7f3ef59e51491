import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Goal } from '../../solver/puzzle/puzzle.ts';
import type { Play } from '../core/context.ts';
import { type Game, playedSteps } from '../game/game.ts';
import type { PuzzleProgress } from '../game/view.ts';
import { stateAfter, whyMissed } from './judge.ts';
import { findPuzzle, NEW_PLAYER, SETTLED_DEVIATION, type StoredPuzzle } from './puzzles.ts';
import { findPuzzler, loadTry, type Outcome, type Puzzler } from './tries.ts';

export function puzzleOf({ db }: Play, game: Game): StoredPuzzle {
  const puzzle = findPuzzle(db, game.deal.id);
  if (!puzzle) throw new Error(`Game ${game.id} is not a puzzle`);
  return puzzle;
}

export function puzzlerOf({ db }: Play, playerId: string): Puzzler {
  return findPuzzler(db, playerId) ?? { ...NEW_PLAYER, tried: 0, solved: 0 };
}

export function stateOf(play: Play, game: Game): PuzzleProgress['state'] {
  return stateAfter(puzzleOf(play, game).goal, playedSteps(game));
}

function titleOf({ day, inPool }: StoredPuzzle): Phrase {
  return phrase(inPool ? 'title.puzzle' : day === null ? 'puzzle.own' : 'puzzle.ofTheDay');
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

function termsOf(isRated: boolean, outcome: Outcome | null, isFirstTry: boolean): Phrase | null {
  if (!isRated) return phrase('puzzle.terms.unrated');
  if (outcome === null) return phrase('puzzle.terms.rated');
  if (outcome === 'helped') return phrase('puzzle.terms.helped');
  return isFirstTry ? null : phrase('puzzle.terms.firstTryOnly');
}

function changeText(before: number, after: number): string {
  const points = Math.round(after) - Math.round(before);
  return `${after < before ? '−' : '+'}${Math.abs(points)}`;
}

/** All that a player may know of their puzzle. */
export function progressOf(play: Play, game: Game): PuzzleProgress {
  const puzzle = puzzleOf(play, game);
  const { goal } = puzzle;
  const played = playedSteps(game);
  const state = stateAfter(goal, played);
  const { isRated, outcome, before, after, revision } = loadTry(play.db, game.id);
  const { rating, deviation } = puzzlerOf(play, game.playerId);
  const isAsRated = revision === game.revision;
  const solved = phrase(goal.kind === 'win' ? 'puzzle.solved.win' : 'puzzle.solved.only');
  const change = isAsRated && before !== null && after !== null ? changeText(before, after) : null;
  // As text, since a rating takes no thousands separator.
  const shown = { rating: String(Math.round(change === null ? rating : (after ?? rating))) };
  return {
    state,
    title: titleOf(puzzle),
    goal: goalName(goal),
    goalLeft: goalName(goal, played.length),
    note: state === 'open' ? taskOf(goal, played.length) : state === 'solved' ? solved : whyMissed(goal, played),
    terms: termsOf(isRated, outcome, isAsRated),
    rating: change === null ? phrase('puzzle.rating', shown) : phrase('puzzle.ratingChanged', { ...shown, change }),
    isProvisional: deviation > SETTLED_DEVIATION,
    change,
    difficulty: outcome !== null && puzzle.inPool ? Math.round(puzzle.rating) : null,
    firstTry: outcome,
    mayMoveOn: !isRated || outcome !== null,
  };
}
