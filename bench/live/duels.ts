import type { Db } from '../../src/db/database.ts';
import { query } from '../../src/db/query.ts';
import type { PlayOptions } from '../../src/play/core/context.ts';
import { playDuel } from '../../src/play/duel/board.ts';
import { updateDuel } from '../../src/play/duel/duels.ts';
import { invite } from '../../src/play/duel/inviting.ts';
import { duelSubject } from '../../src/play/duel/posts.ts';
import { saveDeal } from '../../src/play/game/deals.ts';
import { createPlay } from '../../src/play/index.ts';
import { rememberAnswer, rememberPost } from '../../src/play/posts/index.ts';
import { numberedDeal } from '../../src/rules/deal.ts';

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
