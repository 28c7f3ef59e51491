import Database from 'better-sqlite3';
import { addDays } from '../../src/dates/day.ts';
import { atomically } from '../../src/db/query.ts';
import { formatLine } from '../../src/notation/line.ts';
import type { Play, PlayOptions } from '../../src/play/core/context.ts';
import { existingGame } from '../../src/play/game/access.ts';
import { loadDeal, saveDeal } from '../../src/play/game/deals.ts';
import { commitPosition } from '../../src/play/game/edit.ts';
import { findGame, type Game, replay } from '../../src/play/game/game.ts';
import { recordHelp } from '../../src/play/help/record.ts';
import { createPlay } from '../../src/play/index.ts';
import { loadPlayer } from '../../src/play/player/players.ts';
import { startPractice } from '../../src/play/practice/practice.ts';
import { GAMES_KEPT } from '../../src/play/practice/unfinished.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { MAX_GAME_MOVES } from '../../src/rules/edit.ts';
import { CELLS } from '../../src/rules/place.ts';
import type { Position } from '../../src/rules/position.ts';
import { applyMove, type Step } from '../../src/rules/step.ts';
import type { Club } from '../live/club.ts';
import { winEveryDeal } from '../live/history.ts';
import { storeResults } from '../live/results.ts';

const DAYS = 50;
const SUSPECT_ONE_IN = 20;
const IMPORTS = 300;

export const UNWINNABLE_DEAL = 11_982;
/** Has only a loop left. */
export const LOST = { deal: 28, moves: '2a 5c 6d 2b d6 24 bd db 1d' };

/** The same line, made as long as a game may be by taking a card to another cell and back. */
export function lengthened(start: Position, line: string, most = MAX_GAME_MOVES): Step[] {
  const steps = replay(start, line);
  for (const [index, { after }] of steps.entries()) {
    const [from, to] = [true, false].map(
      (isFull) => CELLS[after.cells.findIndex((card) => (card !== null) === isFull)],
    );
    if (!from || !to) continue;
    const there = applyMove(after, { from, to, count: 1 });
    const back = applyMove(there.after, { from: to, to: from, count: 1 });
    const detour = Array.from({ length: Math.floor((most - steps.length) / 2) }, () => [there, back]);
    return steps.toSpliced(index + 1, 0, ...detour.flat());
  }
  throw new Error(`No cell is free beside a full one in ${line}`);
}

/** As many imports with help as are ever compared, and as many of the longest games as are kept. */
function storeGamesInHand(play: Play, playerId: string): void {
  const actor = { playerId, guildId: null, venueId: playerId };
  for (let number = 1; number <= IMPORTS; number++) {
    const deal = saveDeal(play.db, numberedDeal(2_000_000 + number), { verdict: 'unknown' }, { importedBy: playerId });
    startPractice(play, actor, { deal, kind: 'import' });
    if (number % 2 === 0) recordHelp(play, playerId, deal);
  }
  for (let id = 2; id <= GAMES_KEPT + 2; id++) {
    const deal = loadDeal(play.db, id);
    const game = existingGame(play, startPractice(play, actor, { deal, kind: 'practice' }).game.id);
    const steps = lengthened(deal.start, deal.solution ?? '').slice(0, -1);
    commitPosition(play, actor, game, { steps, moves: formatLine(steps), cursor: steps.length });
  }
}

/** Everyone in the history has won every daily in one server and has a puzzle rating. One has all that a player can have. */
export function storeLargeServer(path: string, serverId: string, playerId: string): void {
  winEveryDeal(path, playerId);
  const db = new Database(path);
  const play = createPlay({ db, now: Date.now } as PlayOptions);
  const lastDay = addDays(new Date().toISOString().slice(0, 10), -1);
  db.pragma('cache_size = -400000');
  atomically(db, () => {
    storeResults(db, loadDeal(db, 1), { firstServer: serverId, servers: 1, lastDay, days: DAYS });
    db.exec(`
      INSERT INTO evidence (player_id, day, typed_at_once, undos, solver_share, is_suspect)
      SELECT player_id, day, 0, 0, 0.9, random() % ${SUSPECT_ONE_IN} = 0 FROM results;
      INSERT INTO puzzle_ratings SELECT id, 1000 + abs(random() % 1200), 60, 0.06, 100, 50 FROM players;
      INSERT INTO puzzlers SELECT '${serverId}', id FROM players;
      UPDATE puzzle_ratings SET rating = 2400 WHERE player_id = '${playerId}';
    `);
    // The history's deals of these numbers only borrow another's layout.
    db.exec(`UPDATE deals SET number = NULL WHERE number IN (${LOST.deal}, ${UNWINNABLE_DEAL})`);
    storeGamesInHand(play, playerId);
  });
  db.close();
}

/** The game that a player's commands act on, as it is stored. */
export function storedGame({ db }: Club, playerId: string): Game {
  const game = findGame(db, loadPlayer(db, playerId).currentGame);
  if (!game) throw new Error('The player has no game');
  return game;
}
