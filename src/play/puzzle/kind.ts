import { changesNothing, isAmong } from '../../rules/choices.ts';
import { applyMove, type Step } from '../../rules/step.ts';
import { winningMoves } from '../../solver/puzzle/short-win.ts';
import type { Actor, Play } from '../core/context.ts';
import { refusal } from '../core/refusal.ts';
import { type Game, positionOf, replay } from '../game/game.ts';
import type { Kind } from '../game/kind.ts';
import { markDailyPosts } from '../posts/stale-posts.ts';
import { stateAfter } from './judge.ts';
import { puzzleOf, puzzlerOf, stateOf } from './progress.ts';
import { addDaySolver, afterMeeting, ratePuzzle } from './puzzles.ts';
import { addPuzzlerTo, loadTry, type Outcome, savePuzzler, settleTry } from './tries.ts';

function rate(play: Play, game: Game, solved: boolean): { before: number; after: number } {
  const [puzzle, player] = [puzzleOf(play, game), puzzlerOf(play, game.playerId)];
  const after = afterMeeting(player, puzzle, solved);
  savePuzzler(play.db, game.playerId, { ...after, tried: player.tried + 1, solved: player.solved + Number(solved) });
  ratePuzzle(play.db, puzzle.id, afterMeeting(puzzle, player, !solved));
  return { before: player.rating, after: after.rating };
}

/** A hint is a miss at once. If it were only unrated, taking one on every hard puzzle would raise a rating. */
function keepScore(play: Play, { guildId }: Actor, game: Game): void {
  const { db } = play;
  const state = stateOf(play, game);
  const { isRated, outcome: settled } = loadTry(db, game.id);
  const outcome: Outcome | null = game.assisted ? 'helped' : state === 'open' ? null : state;
  if (outcome !== null && settled === null) {
    const ratings = isRated ? rate(play, game, outcome === 'solved') : { before: null, after: null };
    settleTry(db, game.id, { outcome, revision: game.revision, ...ratings }, play.now());
  }
  if (guildId === null) return;
  addPuzzlerTo(db, guildId, game.playerId);
  const { day } = puzzleOf(play, game);
  if (day !== null && outcome === 'solved' && addDaySolver(db, guildId, day, game.playerId))
    markDailyPosts(db, guildId, day);
}

/** Each move is judged in turn, so a typed line stops where the puzzle is decided. */
function judge(play: Play, game: Game, kept: readonly Step[], added: readonly Step[]): readonly Step[] {
  const { goal } = puzzleOf(play, game);
  if (stateAfter(goal, kept) !== 'open') throw refusal('refusal.puzzleOver');
  if (goal.kind === 'only' && added.length > 0) {
    const [{ before, move }] = added;
    if (changesNothing(before, move)) throw refusal('refusal.changesNothing');
    if (isAmong(before, move, goal.undecided)) throw refusal('refusal.undecidedMove');
  }
  const last = added.findIndex((_, index) => stateAfter(goal, [...kept, ...added.slice(0, index + 1)]) !== 'open');
  return last < 0 ? added : added.slice(0, last + 1);
}

function hint(play: Play, game: Game): Step {
  const { goal } = puzzleOf(play, game);
  if (goal.kind === 'only') return replay(game.deal.start, game.deal.solution ?? '')[0];
  const position = positionOf(game);
  return applyMove(position, winningMoves(position, goal.moves - game.cursor)[0]);
}

export const PUZZLE: Kind = {
  slot: 'puzzle',
  inStatistics: false,
  setsDifficulty: false,
  bars(play, game, use) {
    if (use === 'hint') return stateOf(play, game) === 'open' ? null : refusal('refusal.puzzleOver');
    return loadTry(play.db, game.id).outcome === null ? refusal('refusal.puzzleNotTried') : null;
  },
  asksBeforeHint: () => false,
  // Help with an imported copy marks the puzzle too, as it would any deal.
  secretDeals: async () => [],
  ended: () => null,
  takesResults: () => false,
  lineToStudy: () => null,
  // Every change to a game opens it.
  onOpen: keepScore,
  onWin() {},
  neverGuesses: true,
  judge,
  hint,
  toShare(play, game) {
    if (stateOf(play, game) !== 'solved') throw refusal('refusal.shareNeedsSolved');
    return { moves: game.cursor, assisted: game.assisted, ms: game.playedMs };
  },
};
