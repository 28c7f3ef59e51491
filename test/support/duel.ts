import { loadDeal } from '../../src/play/game/index.ts';
import { padded } from './club.ts';
import { pressStep } from './race.ts';

// None of these names a label, so they work in any language.

export const invite = (host, guest, values = {}) =>
  host.run('/freecell duel', { player: guest.user, ...values }).final();

/** Gives the duel's message once both have their boards. */
export async function startDuel(host, guest) {
  const post = await invite(host, guest);
  for (const player of [host, guest]) await pressStep(player, post, 'play');
  return post;
}

/** A win of the deal in the player's hand, in `extra` moves more than par. */
export function duelLine({ db }, player, extra = 0): string {
  const sql = 'SELECT deal_id FROM games JOIN players ON games.id = current_game WHERE players.id = ?';
  const { start, solution } = loadDeal(db, db.prepare(sql).pluck().get(player.user.id));
  return extra > 0 ? padded(start, solution, extra) : solution;
}

export const winDuel = (world, player, extra = 0) =>
  player.run('/freecell move', { moves: duelLine(world, player, extra) }).final();

/** The posts that have ended duels: no others mention two players. */
export const resultPosts = (player) =>
  player.messages().filter(({ ephemeral, text }) => !ephemeral && text.match(/<@\d+>/g)?.length === 2);
