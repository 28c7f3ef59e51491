import { changesNothing, isAmong, realMoves } from '../../rules/choices.ts';
import { positionOf } from '../../rules/edit.ts';
import { phrase } from '../../rules/phrase.ts';
import { applyMove, type Step } from '../../rules/step.ts';
import { type Actor, type Play, refusal } from '../core/index.ts';
import { markDailyPosts } from '../daily/index.ts';
import {
  type Game,
  type GameView,
  type Kind,
  type KindHistory,
  type Offer,
  offer,
  replay,
  rewound,
  type Slot,
  turnTo,
  winOnBoard,
} from '../game/index.ts';
import { decidingMove, stateAfter, winsInTime } from './judge.ts';
import { lastPuzzleId, resumePuzzle, unfinishedPuzzle } from './open.ts';
import { goalName, type PuzzleView, puzzleOf, puzzleViewOf, stateOf } from './progress.ts';
import { addDaySolver, afterMeeting, afterMiss, ratePuzzle, takeOutOfPool } from './puzzles.ts';
import {
  addPuzzlerTo,
  isRatingAtStake,
  loadTry,
  markSolved,
  puzzlerOf,
  savePuzzler,
  settleTry,
  type TryResult,
  waitingPuzzle,
} from './tries.ts';
import { waitingWarmUp } from './warm-ups.ts';

function rate(play: Play, game: Game, solved: boolean): { before: number; after: number } {
  const [puzzle, player] = [puzzleOf(play, game), puzzlerOf(play, game.playerId)];
  const after = solved ? afterMeeting(player, puzzle, true) : afterMiss(player, puzzle, player.tried - player.solved);
  savePuzzler(play.db, game.playerId, { ...after, tried: player.tried + 1, solved: player.solved + Number(solved) });
  ratePuzzle(play.db, puzzle.id, afterMeeting(puzzle, player, !solved));
  return { before: player.rating, after: after.rating };
}

/** A hint is a miss at once. If it were only unrated, taking one on every hard puzzle would raise a rating. */
function keepScore(play: Play, { guildId }: Actor, game: Game): void {
  const { db } = play;
  const state = stateOf(play, game);
  const { isRated, outcome: settled, isSolved } = loadTry(db, game.id);
  const outcome: TryResult | null = game.assisted ? 'helped' : state === 'open' ? null : state;
  if (outcome !== null && settled === null) {
    const ratings = isRated ? rate(play, game, outcome === 'solved') : { before: null, after: null };
    settleTry(db, game.id, { outcome, revision: game.revision, ...ratings }, play.now());
  }
  if (outcome === 'solved') markSolved(db, game.id);
  if (guildId === null) return;
  addPuzzlerTo(db, guildId, game.playerId);
  const { day } = puzzleOf(play, game);
  if (day !== null && (isSolved || outcome === 'solved') && addDaySolver(db, guildId, day, game.playerId))
    markDailyPosts(play, guildId, day);
}

function hint(play: Play, game: Game): Step {
  const { goal } = puzzleOf(play, game);
  if (goal.kind === 'only') return replay(game.deal.start, game.deal.solution ?? '')[0];
  const position = positionOf(game);
  const steps = realMoves(position).map((move) => applyMove(position, move));
  return steps.filter((step) => winsInTime(goal, step, game.cursor + 1))[0];
}

/** Each move is judged in turn, so a typed line stops where the puzzle is decided. */
function judge(play: Play, game: Game, steps: readonly Step[], from: number): readonly Step[] {
  const { goal } = puzzleOf(play, game);
  if (stateAfter(goal, steps.slice(0, from)) !== 'open') throw refusal('refusal.puzzleOver');
  if (goal.kind === 'only' && steps.length > from) {
    const { before, move } = steps[from];
    if (changesNothing(before, move)) throw refusal('refusal.changesNothing');
    if (isAmong(before, move, goal.undecided)) throw refusal('refusal.undecidedMove');
  }
  const last = decidingMove(goal, steps);
  return last < 0 ? steps : steps.slice(0, last + 1);
}

declare module '../game/index.ts' {
  interface GameView {
    readonly puzzle?: PuzzleView;
  }
  interface Actions {
    readonly nextPuzzle?: Offer;
    readonly answer?: Offer;
  }
}

function view(play: Play, _: Actor, game: Game, usual: GameView): GameView {
  const puzzle = puzzleViewOf(play, game);
  const actions = {
    ...usual.actions,
    nextPuzzle: offer(!puzzle.isAtStake && !(puzzle.isWarmUp && waitingWarmUp(play, game.playerId) === game.deal.id)),
    answer: offer(puzzle.firstTry !== null),
  };
  // Par would tell how long the answer is.
  return {
    ...usual,
    puzzle,
    title: puzzle.title,
    isDecided: puzzle.state !== 'open',
    par: null,
    goal: puzzle.goalLeft,
    outcome: null,
    notices: [],
    isForNovices: puzzle.isWarmUp,
    actions,
  };
}

const PUZZLE_SLOT: Slot = {
  name: 'puzzle',
  resume: resumePuzzle,
  games: (play, playerId) => [unfinishedPuzzle(play, playerId)],
  secrets(play, playerId) {
    const game = waitingPuzzle(play.db, playerId);
    if (!game) return [];
    const isLate = puzzleOf(play, game).goal.kind === 'win';
    return [{ dealId: game.deal.id, why: phrase('refusal.importIsPuzzle'), isLate }];
  },
};

/** A miss is one until a later try solves it. Only the first try is rated. */
const PUZZLE_HISTORY: KindHistory = {
  family: 'puzzle',
  hidesPar: true,
  resultOf(play, { id, playerId, deal }) {
    const { isRated, outcome, isSolved } = loadTry(play.db, id);
    if (outcome !== null) return isSolved ? 'won' : 'lost';
    const waits = isRated || lastPuzzleId(play, playerId) === id || waitingWarmUp(play, playerId) === deal.id;
    return waits ? null : 'givenUp';
  },
  verdict(play, game) {
    const { outcome, isSolved } = loadTry(play.db, game.id);
    const result = outcome === null ? 'left' : outcome === 'solved' ? 'solved' : isSolved ? 'later' : 'missed';
    return phrase('history.puzzle', { goal: goalName(puzzleOf(play, game).goal), result });
  },
  again: (play, actor, game) => turnTo(play, actor, rewound(play, actor, game, stateOf(play, game) !== 'open')),
};

export const PUZZLE_KIND: Kind = {
  slot: PUZZLE_SLOT,
  history: PUZZLE_HISTORY,
  inStatistics: false,
  isAnyDifficulty: true,
  neverGuesses: true,
  title: () => phrase('title.puzzle'),
  view,
  bars(play, game, use) {
    if (use === 'hint') return stateOf(play, game) === 'open' ? null : phrase('refusal.puzzleOver');
    return loadTry(play.db, game.id).outcome === null ? phrase('refusal.puzzleNotTried') : null;
  },
  rankAtStake: ({ db }, game) => (isRatingAtStake(loadTry(db, game.id)) ? phrase('puzzle.hintCosts') : null),
  takesResults: () => false,
  judge,
  isDecidedBy: (play, game, steps) => decidingMove(puzzleOf(play, game).goal, steps) >= 0,
  hint,
  toShare: (play, game) => (stateOf(play, game) === 'solved' ? winOnBoard(game) : null),
  barsShare: (play, _, game) => (stateOf(play, game) === 'solved' ? null : phrase('refusal.shareNeedsSolved')),
  onOpen: keepScore,
  onShare: ({ db }, game) => takeOutOfPool(db, game.deal.id),
};
