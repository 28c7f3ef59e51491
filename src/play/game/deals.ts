import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import { formatLine } from '../../notation/line.ts';
import { shuffledDeal } from '../../rules/deal.ts';
import { playLine } from '../../rules/line.ts';
import type { Difficulty } from '../../rules/par.ts';
import type { Position } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Analysis } from '../../solver/verdict.ts';
import { type Actor, type Play, refusal } from '../core/index.ts';

/** A starting position and what the solver made of it. */
export interface Deal {
  readonly id: number;
  /** Null for a daily or an import. */
  readonly number: number | null;
  readonly start: Position;
  readonly verdict: Analysis['verdict'];
  /** The solver's line in notation, and its length; null unless solved. */
  readonly solution: string | null;
  readonly par: number | null;
  readonly difficulty: Difficulty | null;
}

type DealRow = Omit<Deal, 'id' | 'start'> & Ruleset & { layout: string };

export function loadDeal(db: Db, id: number): Deal {
  const row = query<DealRow>(
    db,
    'SELECT number, cells, variant, layout, verdict, solution, par, difficulty FROM deals WHERE id = ?',
  ).get(id);
  if (!row) throw new Error(`Deal ${id} is not in the database`);
  const { number, cells, variant, layout, verdict, solution, par, difficulty } = row;
  const start = { ruleset: { cells, variant }, ...JSON.parse(layout) };
  return { id, number, start, verdict, solution, par, difficulty };
}

/** One of these deals whose columns pass the test, or null. Those that have been deleted are passed over. */
export function findDealAmong(
  db: Db,
  ids: readonly number[],
  passes: (dealt: Pick<Position, 'columns'>) => boolean,
): number | null {
  const sql = 'SELECT deals.id, layout FROM json_each(?) CROSS JOIN deals ON deals.id = value';
  const rows = query<{ id: number; layout: string }>(db, sql).all(JSON.stringify(ids));
  return rows.find(({ layout }) => passes(JSON.parse(layout)))?.id ?? null;
}

export function dealOrNull(db: Db, id: number | null): Deal | null {
  return id === null ? null : loadDeal(db, id);
}

export function findNumberedDeal(db: Db, number: number, { cells, variant }: Ruleset): Deal | null {
  const sql = 'SELECT id FROM deals WHERE number = ? AND cells = ? AND variant = ?';
  return dealOrNull(db, scalar(db, sql, number, cells, variant));
}

/** The rarest difficulty is one deal in four. */
const MOST_SHUFFLES = 60;

/** One that the solver has won. It has no number, so nobody can look it up or have played it. */
export async function freshShuffle(play: Play, { playerId }: Actor, difficulty: Difficulty | null) {
  for (let shuffles = 0; shuffles < MOST_SHUFFLES; shuffles++) {
    const start = shuffledDeal((cardsLeft) => play.random(cardsLeft));
    const analysis = await play.workers.analyse(start, 'par', 'player', playerId);
    const suits = difficulty === null || analysis.rating?.difficulty === difficulty;
    if (analysis.verdict === 'solved' && suits) return { start, analysis };
  }
  throw refusal('refusal.noDealOfDifficulty');
}

/** A numbered deal that is stored already keeps its first analysis. */
export function saveDeal(
  db: Db,
  start: Position,
  analysis: Analysis,
  { number, importedBy }: { number?: number; importedBy?: string } = {},
): Deal {
  const { ruleset, ...layout } = start;
  const stored = number === undefined ? null : findNumberedDeal(db, number, ruleset);
  if (stored) return stored;
  const steps = analysis.verdict === 'solved' ? unwrap(playLine(start, analysis.moves)) : null;
  const { lastInsertRowid } = query(
    db,
    `INSERT INTO deals (number, cells, variant, imported_by, layout, verdict, solution, par, difficulty, score)
     VALUES (@number, @cells, @variant, @importedBy, @layout, @verdict, @solution, @par, @difficulty, @score)`,
  ).run({
    ...ruleset,
    number,
    importedBy,
    layout: JSON.stringify(layout),
    verdict: analysis.verdict,
    solution: steps && formatLine(steps),
    par: steps?.length,
    difficulty: analysis.rating?.difficulty,
    score: analysis.rating?.score,
  });
  return loadDeal(db, Number(lastInsertRowid));
}
