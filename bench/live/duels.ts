import type { Db } from '../../src/db/database.ts';
import { query } from '../../src/db/query.ts';
import type { PlayOptions } from '../../src/play/core/context.ts';
import { playDuel } from '../../src/play/duel/board.ts';
import { type Seat, updateDuel } from '../../src/play/duel/duels.ts';
import { invite } from '../../src/play/duel/inviting.ts';
import { DUEL_POST, DUEL_RESULT_POST, duelSubject } from '../../src/play/duel/posts.ts';
import { loadDeal, saveDeal } from '../../src/play/game/deals.ts';
import { createPlay } from '../../src/play/index.ts';
import { type ChannelPlace, rememberAnswer, rememberPost } from '../../src/play/posts/index.ts';
import { numberedDeal } from '../../src/rules/deal.ts';

export type Place = Omit<ChannelPlace, 'inChannel'>;

const SERVERS = 1000;

const madeUpId = (index: number) => String(10n ** 17n + BigInt(index));

/** Each has its own deal and two players of its own. Every second one has been accepted. Their messages are only on record. */
export async function storeOpenDuels(db: Db, now: () => number, count: number): Promise<void> {
  const play = createPlay({ db, now } as PlayOptions);
  query(db, 'BEGIN').run();
  for (let index = 0; index < count; index++) {
    const venueId = madeUpId(index % SERVERS);
    const [host, guest] = [0, 1].map((seat) => ({ playerId: madeUpId(2 * index + seat), guildId: venueId, venueId }));
    const place = { venueId, channelId: madeUpId(SERVERS + (index % SERVERS)), inChannel: true };
    const duel = invite(play, host, { guest: { ...guest, name: `Guest ${index}` }, place, difficulty: null });
    updateDuel(db, { ...duel, dealId: saveDeal(db, numberedDeal(2_000_000 + index), { verdict: 'unknown' }).id });
    for (const actor of index % 2 ? [host, guest] : [host]) await playDuel(play, actor, { duel: duel.id });
    const post = { ...place, messageId: madeUpId(index) };
    rememberPost(play, post, duelSubject(duel.id));
    rememberAnswer(play, post, host.playerId);
  }
  query(db, 'COMMIT').run();
}

/** All are draws between one pair, on copies of deal 1. The database must have no duel yet. */
export function storeEndedDuels(db: Db, place: Place, players: Record<Seat, string>, count: number): void {
  const insert = (sql: string, values: object) => Number(query(db, sql).run(values).lastInsertRowid);
  const { solution: line } = loadDeal(db, 1);
  const play = createPlay({ db } as PlayOptions);
  for (let id = 1; id <= count; id++) {
    const dealId = insert(
      `INSERT INTO deals (cells, variant, layout, verdict, solution, par, difficulty)
       SELECT cells, variant, layout, verdict, solution, par, difficulty FROM deals WHERE id = 1`,
      {},
    );
    insert(
      `INSERT INTO duels (id, deal_id, venue_id, channel_id, in_channel, phase, due_at)
       VALUES (@id, @dealId, @venueId, @channelId, 1, 'ended', 0)`,
      { ...place, id, dealId },
    );
    for (const [seat, playerId] of Object.entries(players)) {
      const gameId = insert(
        `INSERT INTO games (player_id, deal_id, kind, is_public, moves, cursor, updated_at, best_moves, best_assisted, best_ms)
         SELECT @playerId, id, 'duel', 0, solution, par, 0, par, 0, 1 FROM deals WHERE id = @dealId`,
        { playerId, dealId },
      );
      const values = { id, seat, playerId, gameId, line };
      insert("INSERT INTO duellists VALUES (@id, @seat, @playerId, @gameId, @line, 'won', 'drawn')", values);
      insert("INSERT INTO history VALUES (@playerId, 0, @gameId, 'duel', 'won', NULL, NULL)", values);
    }
    for (const [index, kind] of [DUEL_POST, DUEL_RESULT_POST].entries())
      rememberPost(play, { ...place, inChannel: true, messageId: madeUpId(2 * id + index) }, duelSubject(id, kind));
  }
}
