import { addDays } from '../../src/dates/day.ts';
import { atomically } from '../../src/db/query.ts';
import { Database } from '../../src/db/sqlite.ts';
import type { Play, PlayOptions } from '../../src/play/core/context.ts';
import { loadDeal, saveDeal } from '../../src/play/game/deals.ts';
import { findGame, type Game } from '../../src/play/game/game.ts';
import { recordHelp } from '../../src/play/help/record.ts';
import { createPlay } from '../../src/play/index.ts';
import { LONGEST_NAME } from '../../src/play/player/names.ts';
import { loadPlayer } from '../../src/play/player/players.ts';
import { startPractice } from '../../src/play/practice/practice.ts';
import { canDraw } from '../../src/render/paint/lettering.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import type { Club } from '../live/club.ts';
import { type Place, storeEndedDuels } from '../live/duels.ts';
import { winEveryDeal } from '../live/history.ts';
import { storeLongGames } from '../live/long-games.ts';
import { storeResults } from '../live/results.ts';

const DAYS = 50;
const IMPORTS = 300;
const DUELS = 3000;

export const UNWINNABLE_DEAL = 11_982;
/** Has only a loop left. */
export const LOST = { deal: 28, moves: '2a 5c 6d 2b d6 24 bd db 1d' };

/** Of the greatest length, with no letter twice, and from all over the many files of the East Asian fonts. */
export function costliestNames(count: number): string[] {
  const scattered = (first: number, span: number) =>
    Array.from({ length: span }, (_, index) => String.fromCodePoint(first + ((index * 7919) % span))).filter(canDraw);
  const [ideographs, hangul] = [scattered(0x4e00, 20_000), scattered(0xac00, 11_172)];
  const letterAt = (index: number) => (index % 4 === 3 ? hangul : ideographs).pop();
  return Array.from({ length: count }, () => Array.from({ length: LONGEST_NAME }, (_, at) => letterAt(at)).join(''));
}

/** As many imports with help as are ever compared, and the longest games. */
function storeGamesInHand(play: Play, playerId: string): void {
  const actor = { playerId, guildId: null, venueId: playerId };
  for (let number = 1; number <= IMPORTS; number++) {
    const deal = saveDeal(play.db, numberedDeal(2_000_000 + number), { verdict: 'unknown' }, { importedBy: playerId });
    startPractice(play, actor, { deal, kind: 'import' });
    if (number % 2 === 0) recordHelp(play, playerId, deal);
  }
  storeLongGames(play, actor);
}

/** Everyone in the history has won every daily in one server and has a puzzle rating. One has all that a player can have. */
export function storeLargeServer(path: string, place: Place, playerId: string, rivalId: string): void {
  const serverId = place.venueId;
  winEveryDeal(path, playerId);
  const db = new Database(path);
  const play = createPlay({ db, now: Date.now } as PlayOptions);
  const lastDay = addDays(new Date().toISOString().slice(0, 10), -1);
  db.pragma('cache_size = -400000');
  atomically(db, () => {
    storeResults(db, loadDeal(db, 1), { firstServer: serverId, servers: 1, lastDay, days: DAYS });
    db.exec(`
      INSERT INTO puzzle_ratings SELECT id, 1000 + abs(random() % 1200), 60, 0.06, 100, 50 FROM players;
      UPDATE puzzle_ratings SET rating = 2400 WHERE player_id = '${playerId}';
      INSERT INTO puzzlers SELECT '${serverId}', player_id, 100000 + rating FROM puzzle_ratings;
      INSERT INTO runs (player_id, best) SELECT id, 1 + abs(random() % 30) FROM players;
      INSERT INTO runners SELECT '${serverId}', player_id, best FROM runs;
    `);
    // The history's deals of these numbers only borrow another's layout.
    db.exec(`UPDATE deals SET number = NULL WHERE number IN (${LOST.deal}, ${UNWINNABLE_DEAL})`);
    storeEndedDuels(db, place, { host: playerId, guest: rivalId }, DUELS);
    storeGamesInHand(play, playerId);
  });
  db.close();
}

/** The game that a player's commands act on, as it is stored. */
export function storedGame({ db }: Pick<Club, 'db'>, playerId: string): Game {
  const game = findGame(db, loadPlayer(db, playerId).currentGame);
  if (!game) throw new Error('The player has no game');
  return game;
}
