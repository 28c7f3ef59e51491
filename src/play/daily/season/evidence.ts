import { LRUCache } from 'lru-cache';
import type { Db } from '../../../db/database.ts';
import { query, scalars } from '../../../db/query.ts';
import { starsFor } from '../../../rules/par.ts';
import type { Step } from '../../../rules/step.ts';
import type { Play } from '../../core/index.ts';
import { type Deal, type Game, replay, type Win } from '../../game/index.ts';
import { arrangementKey, attemptCounts } from './attempt-notes.ts';
import { dropClearances, relist } from './rulings.ts';

/** From these on, a win is listed for moderators. */
const MOSTLY_TYPED = 0.75;
const MOSTLY_THE_SOLVERS = 0.7;
const TOO_FAST_MS_A_MOVE = 1000;

/** How a daily win was made. Its pace follows from the result's moves and time. */
export interface Evidence {
  /** Its moves that were typed or pasted together with others, in however many pieces. */
  readonly typedAtOnce: number;
  /** Those of the rest that a table sent together, as it does offline or on a slow link. They are held against nobody. */
  readonly batched: number;
  readonly undos: number;
  /** How much it passes through, from 0 to 1, of the solver's line that it is most like. */
  readonly solverShare: number;
}

export function saveSolverLine(db: Db, dealId: number, line: string): void {
  query(db, 'INSERT OR IGNORE INTO solver_lines VALUES (?, ?)').run(dealId, line);
}

function arrangements(steps: readonly Step[]): Set<number> {
  return new Set(steps.map(({ after }) => arrangementKey(after)));
}

/** Two days' worth, by the position and the line. */
const solverArrangements = new LRUCache<string, Set<number>>({ max: 8 });

function solverShare({ db }: Play, { id, start, solution }: Deal, steps: readonly Step[]): number {
  const passed = arrangements(steps);
  const others = scalars<string>(db, 'SELECT line FROM solver_lines WHERE deal_id = ?', id);
  const shares = [...(solution ? [solution] : []), ...others].map((line) => {
    const key = `${start.columns} ${line}`;
    const onLine = solverArrangements.get(key) ?? arrangements(replay(start, line));
    solverArrangements.set(key, onLine);
    return [...onLine].filter((arrangement) => passed.has(arrangement)).length / onLine.size;
  });
  return Math.max(0, ...shares);
}

/** A win with hints says so itself, and ranks last. */
function looksOutsideMade({ typedAtOnce, undos, solverShare }: Evidence, win: Win, par: number | null): boolean {
  if (win.assisted) return false;
  const isFlawless = undos === 0 && starsFor(win.moves, par ?? win.moves) === 3;
  return (
    typedAtOnce >= MOSTLY_TYPED * win.moves ||
    solverShare >= MOSTLY_THE_SOLVERS ||
    (isFlawless && win.ms < TOO_FAST_MS_A_MOVE * win.moves)
  );
}

/** For the win that has just become the player's result of the day. */
export function recordEvidence(play: Play, day: string, game: Game, win: Win): void {
  const { typed, ...counts } = attemptCounts(play.db, game);
  const evidence = { ...counts, typedAtOnce: typed, solverShare: solverShare(play, game.deal, game.steps) };
  const isSuspect = Number(looksOutsideMade(evidence, win, game.deal.par));
  const sql =
    'INSERT OR REPLACE INTO evidence VALUES (@playerId, @day, @typedAtOnce, @undos, @solverShare, @isSuspect, @batched)';
  query(play.db, sql).run({ ...evidence, playerId: game.playerId, day, isSuspect });
  dropClearances(play.db, game.playerId, day);
  relist(play.db, game.playerId, day);
}

export function findEvidence(db: Db, playerId: string, day: string): Evidence | null {
  const sql = `SELECT typed_at_once AS typedAtOnce, batched, undos, solver_share AS solverShare
               FROM evidence WHERE player_id = ? AND day = ?`;
  return query<Evidence>(db, sql).get(playerId, day) ?? null;
}
