// Verdicts are searched for apart from a player's one search, so a hint or the next move is never refused for one.

import { isDeadEnd } from '../../rules/dead-end.ts';
import { positionOf } from '../../rules/edit.ts';
import { WorkersBusy } from '../../workers/workers.ts';
import { backInQueue, inMemory, type Play } from '../core/index.ts';
import { firstMoves, type Game } from '../game/index.ts';
import { type CoachVerdict, keepFinding, knownVerdict, nearestWin } from './findings.ts';

interface Search {
  /** The moves on the board. */
  readonly key: string;
  readonly wanted: AbortController;
  readonly over: Promise<void>;
}

const latestSearches = inMemory(() => new Map<number, Search>());

/** Workers that are too busy or have failed find nothing, which is no fault of the move. */
async function search(play: Play, game: Game, signal: AbortSignal): Promise<void> {
  const wish = { playerId: game.playerId, signal, known: nearestWin(play, game) };
  const found = await play.workers.verdict(positionOf(game), wish).catch((error) => {
    if (!(error instanceof WorkersBusy)) play.onFault?.(error, 'A verdict could not be found');
    return null;
  });
  await backInQueue(play, game.playerId);
  if (found) keepFinding(play, game, found);
}

/** A game's new search takes the place of its last, so none pile up. Two clients on one position share theirs. */
function searchOf(play: Play, game: Game): Search {
  const searches = latestSearches(play);
  const key = firstMoves(game.moves, game.cursor);
  const last = searches.get(game.id);
  if (last?.key === key) return last;
  last?.wanted.abort();
  const wanted = new AbortController();
  const over = search(play, game, wanted.signal).finally(() => {
    if (!wanted.signal.aborted) searches.delete(game.id);
  });
  searches.set(game.id, { key, wanted, over });
  return { key, wanted, over };
}

/** Of a game of any kind that is not won. Null if another of its positions has been asked about since. It marks nothing. */
export async function findVerdict(play: Play, game: Game): Promise<CoachVerdict | null> {
  const known = knownVerdict(play, game, isDeadEnd(positionOf(game)));
  if (known) return known;
  const { wanted, over } = searchOf(play, game);
  await over;
  return knownVerdict(play, game, false) ?? (wanted.signal.aborted ? null : 'unknown');
}
