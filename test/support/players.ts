import { onTestFinished } from 'vitest';
import { HOUR_MS } from '../../src/dates/day.ts';
import { openDatabase } from '../../src/db/database.ts';
import { formatLine } from '../../src/notation/line.ts';
import { readImport } from '../../src/notation/read-import.ts';
import { markOpened, savePreparedDeal } from '../../src/play/daily/days.ts';
import { currentGame } from '../../src/play/game/access.ts';
import { saveDeal } from '../../src/play/game/deals.ts';
import { replay } from '../../src/play/game/game.ts';
import { beginRequest } from '../../src/play/index.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { playLine } from '../../src/rules/line.ts';
import { unwrap } from '../../src/rules/result.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import { analyse, scanDeals } from '../../src/solver/analyse.ts';
import { hint } from '../../src/solver/hint.ts';
import { CANDIDATES_BUDGET } from '../../src/solver/verdict.ts';
import { emptyDatabase } from './database.ts';
import { seededPick } from './games.ts';
import { playWith } from './play.ts';

export const DAY = '2026-03-04';
const OPENS_AT = Date.parse(DAY);
export const CLOSES_AT = OPENS_AT + 24 * HOUR_MS;

const analyses = new Map();

function analysed(position) {
  const key = JSON.stringify(position);
  if (!analyses.has(key)) analyses.set(key, analyse(position, 'quick'));
  return analyses.get(key);
}

export const solutionOf = (start): string => formatLine(unwrap(playLine(start, analysed(start).moves)));

/** Solves in this thread. Reviews and animations are empty, as only their being shown matters to the rules. */
const WORKERS = {
  analyse: async (position) => analysed(position),
  hint: async (position) => hint(position),
  firstWinnable: async (deals, ruleset) => scanDeals(deals, ruleset, CANDIDATES_BUDGET).found,
  readImport: async (text, options) => readImport(text, options),
  review: async () => ({ movesNeeded: [], mistakes: [], finding: { kind: 'won', costliest: [] } }),
  animate: async () => new Uint8Array(1),
};

/** The solver's win, two moves longer for each trip of a card to another cell and back. */
function longer({ start, solution }, trips: number): string {
  if (trips === 0) return solution;
  const steps = replay(start, solution);
  const at = steps.findIndex(({ before: { cells } }) => cells.includes(null) && cells.some((card) => card !== null));
  const { cells } = steps[at].before;
  const [from, to] = ['abcd'[cells.findIndex((card) => card !== null)], 'abcd'[cells.indexOf(null)]];
  return solution
    .split(' ')
    .toSpliced(at, 0, ...Array(trips).fill(`${from}${to} ${to}${from}`))
    .join(' ');
}

/** Two players of one server in `play`, with no Discord, on a clock that stands still until it is set. */
export function startPlayers({ workers = {}, databasePath = '' } = {}) {
  const { db, close } = databasePath ? openDatabase(databasePath) : emptyDatabase();
  onTestFinished(close);
  const clock = { now: OPENS_AT + HOUR_MS };
  const play = playWith({ db, workers: { ...WORKERS, ...workers }, now: () => clock.now, random: seededPick(1) });
  for (const [later, day] of [DAY, '2026-03-05'].entries()) {
    const start = numberedDeal(900 + later);
    savePreparedDeal(db, day, saveDeal(db, start, analysed(start)), 'tag');
    markOpened(db, { day, opensAt: Date.parse(day), closesAt: Date.parse(day) + 24 * HOUR_MS });
  }
  const player = (playerId: string) => {
    const actor = { playerId, guildId: 'club', venueId: 'club' };
    const act = (name: string, fields = {}) => beginRequest(play, actor).perform({ do: name, ...fields });
    const game = () => currentGame(play, actor);
    return {
      actor,
      act,
      game,
      deal: async (number: number, ruleset = STANDARD) => (await act('new', { wish: { ruleset, number } })).game,
      type: (text: string) => act('type', { text }).then((typed) => typed.game),
      win: (trips = 0) => act('type', { text: longer(game().deal, trips) }).then((typed) => typed.game),
      watchSolver: (of = game()) => act('replay', { game: of, whose: 'solver' }),
    };
  };
  return { play, db, clock, ann: player('ann'), bob: player('bob') };
}
