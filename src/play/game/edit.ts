import { atomically } from '../../db/query.ts';
import { formatLine } from '../../notation/line.ts';
import { dealInTitle, readLine } from '../../notation/read-line.ts';
import { choicesFrom } from '../../rules/choices.ts';
import { applyEdit, type Edit, MAX_GAME_MOVES, playedSteps, positionOf } from '../../rules/edit.ts';
import type { Move } from '../../rules/move.ts';
import type { Source } from '../../rules/place.ts';
import { playingTime } from '../../rules/playing-time.ts';
import { type Position, topCard } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import { stuckFailure, tapMoves } from '../../rules/tap.ts';
import { type Actor, orRefuse, type Play, Refusal, refusal } from '../core/index.ts';
import { existingGame, Outdated, openGame } from './access.ts';
import { type Game, isBetterWin, isGameWon, keepSteps } from './game.ts';
import { keepWonLine } from './kept-line.ts';
import { type Bulk, kindOf, takesResults } from './kind.ts';
import { firstMoves } from './line-key.ts';
import { bestOnDeal, updateGame, type Win } from './saved-games.ts';
import { keepingTallies } from './tallies.ts';
import { viewOf, winOnBoard } from './view.ts';

/** Stores a change to `game`, unless another got there first. */
export function commit(play: Play, actor: Actor, game: Game, change: Partial<Game>): Game {
  const changed = { ...game, ...change };
  return atomically(play.db, () => {
    const isStored = keepingTallies(play, game, changed, () => updateGame(play.db, changed, game.revision));
    if (!isStored) throw new Outdated(viewOf(play, actor, existingGame(play, game.id)));
    keepWonLine(play, game, changed);
    keepSteps(changed);
    return openGame(play, actor, changed);
  });
}

function withBest({ db }: Play, game: Game, win: Win): Game {
  const earlier = bestOnDeal(db, game);
  const beaten = earlier && isBetterWin(win, earlier) ? earlier.moves : null;
  return { ...game, best: win, beaten, wonAt: game.updatedAt, firstWinMs: game.firstWinMs ?? win.ms };
}

/** Every change of position comes through here, and is committed together with any win that it makes. */
export function commitPosition(play: Play, actor: Actor, game: Game, change: Partial<Game>): Game {
  const updatedAt = play.now();
  const playedMs = playingTime(game, isGameWon(game), updatedAt);
  const moved = { ...game, ...change, revision: game.revision + 1, playedMs, updatedAt };
  if (!isGameWon(moved)) return commit(play, actor, game, moved);
  const win = winOnBoard(moved);
  return atomically(play.db, () => {
    const isBest = takesResults(play, game) && isBetterWin(win, game.best);
    const won = commit(play, actor, game, isBest ? withBest(play, moved, win) : moved);
    kindOf(play, game).onWin?.(play, actor, won, win);
    return won;
  });
}

/** Makes `line` the game's, in the caller's transaction. Its moves are new from `from` on. */
function branch(play: Play, actor: Actor, game: Game, line: readonly Step[], from: number, bulk?: Bulk): Game {
  const steps = kindOf(play, game).judge?.(play, game, line, from) ?? line;
  if (steps.length > MAX_GAME_MOVES) throw refusal('refusal.gameTooLong', { limit: MAX_GAME_MOVES });
  if (bulk) kindOf(play, game).onBulk?.(play, game, steps.slice(from), bulk);
  const assisted = game.assisted || game.coached;
  const moves = `${firstMoves(game.moves, from)} ${formatLine(steps.slice(from))}`.trim();
  return commitPosition(play, actor, game, { steps, moves, cursor: steps.length, assisted });
}

/** An edit as a client sends it. Only the client can know that its move was one of several in a pasted text. */
export type SentEdit = Edit & { readonly isPasted?: boolean };
type ArrivedEdit = Edit & { readonly bulk?: Bulk };

/** Says of each edit in one request how it came. */
export function asArrived(edits: readonly SentEdit[]): ArrivedEdit[] {
  const isBatch = edits.filter((edit) => edit.do === 'move').length > 1;
  return edits.map((edit) => ({ ...edit, bulk: edit.isPasted ? 'typed' : isBatch ? 'batched' : undefined }));
}

export function editGame(play: Play, actor: Actor, game: Game, edit: ArrivedEdit): Game {
  const { steps, cursor } = orRefuse(applyEdit(game, edit));
  if ('move' in edit) return branch(play, actor, game, steps, cursor - 1, edit.bulk);
  if (cursor === game.cursor && edit.do !== 'restart')
    throw refusal(edit.do === 'undo' ? 'refusal.nothingToUndo' : 'refusal.nothingToRedo');
  return atomically(play.db, () => {
    const moved = commitPosition(play, actor, game, { cursor });
    if (cursor < game.cursor) kindOf(play, game).onUndo?.(play, game);
    return moved;
  });
}

/** For a game that a player has only one of: back at its start if it has ended, and otherwise as it stands. */
export function rewound(play: Play, actor: Actor, game: Game, hasEnded = isGameWon(game)): Game {
  return hasEnded ? editGame(play, actor, game, { do: 'restart' }) : game;
}

/** Those before a refused edit stand. */
export function editInOrder(
  play: Play,
  actor: Actor,
  from: Game,
  edits: readonly ArrivedEdit[],
): { game: Game; refusal: Refusal | null } {
  let game = from;
  try {
    for (const edit of edits) game = editGame(play, actor, game, edit);
  } catch (error) {
    if (error instanceof Refusal) return { game, refusal: error };
    throw error;
  }
  return { game, refusal: null };
}

/** What a tap could mean. With more than one, the player must be asked. */
export function tapMeanings(
  { neverGuesses }: { readonly neverGuesses?: boolean },
  position: Position,
  from: Source,
): Move[] {
  return neverGuesses ? choicesFrom(position, from) : tapMoves(position, from).slice(0, 1);
}

/** Sends a column's or cell's card or run to the best place. */
export function tap(play: Play, actor: Actor, game: Game, from: Source): Game {
  const position = positionOf(game);
  const card = topCard(position, from);
  const [best, other] = tapMeanings(kindOf(play, game), position, from);
  if (other && card !== null) throw refusal('refusal.whichPlace', { card: { card } });
  return editGame(play, actor, game, { do: 'move', move: best ?? orRefuse<Move>(stuckFailure(position, from)) });
}

/** Plays moves as someone typed them: all of them or none. `notes` says where it was not just as written. */
export function typeMoves(
  play: Play,
  actor: Actor,
  game: Game,
  text: string,
): { game: Game; notes: readonly Phrase[] } {
  // If a wrong move were refused along with an illegal one after it, that would be a try for nothing.
  const standAlone = (steps: readonly Step[]) =>
    kindOf(play, game).isDecidedBy?.(play, game, [...playedSteps(game), ...steps]) ?? false;
  const line = readLine(positionOf(game), text, { standAlone });
  if (line.ok) {
    const { steps, notes } = line.value;
    const bulk = steps.length > 1 ? 'typed' : undefined;
    return { game: branch(play, actor, game, [...playedSteps(game), ...steps], game.cursor, bulk), notes };
  }
  const number = dealInTitle(text);
  if (number !== null && game.deal.number !== null && number !== game.deal.number)
    throw refusal('refusal.movesOfOtherDeal', { number });
  throw refusal('refusal.noMoveMade', { reason: { code: line.code, values: line.values } });
}
