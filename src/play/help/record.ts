import type { Db } from '../../db/database.ts';
import { atomically, query, scalar, scalars } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Play } from '../core/index.ts';
import { type Deal, type GameView, loadDeal } from '../game/index.ts';
import { ensurePlayer } from '../player/index.ts';
import { sameDealAs } from './same-deal.ts';

// The one record of help. `findGame` reads a game's mark from it, and a win keeps the mark that it was made with.

/** Comparing boards holds up other players, so older ones are known only by having the very same columns. */
const RECENT_DEALS = 200;

/** Null if the player has never been shown anything of the deal. */
function helpSeenAt(db: Db, playerId: string, dealId: number): number | null {
  return scalar(db, 'SELECT at FROM help_seen WHERE player_id = ? AND deal_id = ?', playerId, dealId);
}

/** The first time stands. */
function addHelpSeen(db: Db, playerId: string, dealId: number, at: number): void {
  query(db, 'INSERT OR IGNORE INTO help_seen (player_id, deal_id, at) VALUES (?, ?, ?)').run(playerId, dealId, at);
}

/** Puzzles that have been tried are left out: help no longer matters to them, and they would crowd out the rest. */
const TRIED_PUZZLES = 'SELECT game_id FROM puzzle_tries WHERE player_id = @playerId AND outcome IS NOT NULL';
const OWN_GAMES = 'games WHERE player_id = @playerId';
const OWN_HELPS = 'help_seen WHERE player_id = @playerId';
/** Searching the text is much cheaper than parsing each layout. */
const SAME_COLUMNS = 'instr(layout, @columns)';

/** Any other stored deal of these cards has the same number, or is an import. */
const FOR_A_DEAL = `
  SELECT id FROM deals WHERE number = @number
  UNION SELECT id FROM deals WHERE imported_by = @playerId AND ${SAME_COLUMNS}
  UNION SELECT * FROM (SELECT id FROM deals WHERE imported_by = @playerId ORDER BY id DESC LIMIT @recent)`;

/** As the index `deals_by_first_cards` has them. Many players may have such deals, so no other's is read. */
const OWN_STARTING_ALIKE = `
  SELECT id FROM deals AS alike WHERE substr(layout, instr(layout, '[['), 24) = substr(@columns, 1, 24) AND (
    EXISTS (SELECT 1 FROM ${OWN_GAMES} AND deal_id = alike.id AND NOT EXISTS (${TRIED_PUZZLES} AND game_id = games.id))
    OR EXISTS (SELECT 1 FROM ${OWN_HELPS} AND deal_id = alike.id)
  )`;

/** Sorting bare ids is three times as quick as asking about each game. */
const LATEST_GAMES = `SELECT id FROM ${OWN_GAMES} EXCEPT ${TRIED_PUZZLES} ORDER BY 1 DESC LIMIT @recent`;

const FOR_AN_IMPORT = `
  SELECT id FROM deals WHERE ${SAME_COLUMNS} AND id IN (${OWN_STARTING_ALIKE})
  UNION SELECT deal_id FROM (
    SELECT deal_id, id AS at FROM games WHERE id IN (${LATEST_GAMES})
    UNION ALL SELECT deal_id, at FROM ${OWN_HELPS} ORDER BY at DESC LIMIT @recent
  )`;

/** The deals worth comparing with this one: the player's with the same columns, and those of their latest games and helps. */
function dealsToCompare(db: Db, playerId: string, deal: Deal): number[] {
  const isImport = scalar(db, 'SELECT imported_by FROM deals WHERE id = ?', deal.id) !== null;
  const values = { playerId, recent: RECENT_DEALS, number: deal.number, columns: JSON.stringify(deal.start.columns) };
  return scalars<number>(db, isImport ? FOR_AN_IMPORT : FOR_A_DEAL, values).filter((id) => id !== deal.id);
}

/** The player's other deals of these cards, either those with help or those without. */
function sameDeals({ db }: Play, playerId: string, deal: Deal, which: 'helped' | 'unhelped'): number[] {
  const isSame = sameDealAs(db, playerId, deal);
  return dealsToCompare(db, playerId, deal)
    .filter((id) => (helpSeenAt(db, playerId, id) !== null) === (which === 'helped'))
    .filter((id) => isSame(loadDeal(db, id)));
}

/** Commit it before showing anything that the solver knows of the deal. */
export function recordHelp(play: Play, playerId: string, deal: Deal): void {
  const { db } = play;
  if (helpSeenAt(db, playerId, deal.id) !== null) return;
  const others = sameDeals(play, playerId, deal, 'unhelped');
  atomically(db, () => {
    ensurePlayer(db, playerId);
    for (const id of [deal.id, ...others]) addHelpSeen(db, playerId, id, play.now());
  });
}

/** For a deal about to be played, which the player may have been helped with in another form. */
export function carryHelpOver(play: Play, playerId: string, deal: Deal): void {
  const times = sameDeals(play, playerId, deal, 'helped').flatMap((id) => helpSeenAt(play.db, playerId, id) ?? []);
  if (times.length > 0) addHelpSeen(play.db, playerId, deal.id, Math.min(...times));
}

/** What the help just shown has cost. */
export function helpCost(game: GameView): Phrase | null {
  if (game.isForNovices) return null;
  return phrase(game.assisted && game.state !== 'won' ? 'mark.thisGame' : 'mark.laterWins');
}
