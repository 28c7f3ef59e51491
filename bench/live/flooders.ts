import { setTimeout as sleep } from 'node:timers/promises';
import { atomically } from '../../src/db/query.ts';
import { Database } from '../../src/db/sqlite.ts';
import { formatLine } from '../../src/notation/line.ts';
import type { PlayOptions } from '../../src/play/core/context.ts';
import { currentGame } from '../../src/play/game/access.ts';
import { typeMoves } from '../../src/play/game/edit.ts';
import { type GameRef, replay } from '../../src/play/game/game.ts';
import { createPlay } from '../../src/play/index.ts';
import { issueLink, redeemLink } from '../../src/play/player/sessions.ts';
import { MOST_EDITS } from '../../src/table/protocol.ts';
import { LIMITS } from '../../src/table/server/context.ts';
import type { TableEdit } from '../../src/table/server/game.ts';
import type { Club } from './club.ts';
import { storeLongGames } from './long-games.ts';
import { TableClient } from './table-client.ts';

/** Just within what a socket may send, so that it is never closed. */
const GAP_MS = 1.1 * (LIMITS.messagesForSocket.inMs / LIMITS.messagesForSocket.most);
/** Each edit wins or takes the win back. */
const EDITS = Array.from(
  { length: MOST_EDITS },
  (_, index): TableEdit => ({ do: index % 2 ? 'redo' : 'undo', count: 1 }),
);

export interface Flooder {
  readonly session: string;
  readonly game: GameRef;
}

/** Players who have the longest games, and have just won one. */
export function storeFlooders(path: string, count: number): Flooder[] {
  const db = new Database(path);
  const play = createPlay({ db, now: Date.now } as PlayOptions);
  function store(_: unknown, index: number): Flooder {
    const actor = { playerId: `8${index}`, guildId: null, venueId: '8' };
    storeLongGames(play, actor);
    const open = currentGame(play, actor);
    const last = replay(open.start, open.deal.solution ?? '').slice(-1);
    const { id, revision } = typeMoves(play, actor, open, formatLine(last)).game;
    return { session: redeemLink(play, issueLink(play, actor, {})) ?? '', game: { id, revision } };
  }
  const flooders = atomically(db, () => Array.from({ length: count }, store));
  db.close();
  return flooders;
}

/**
 * Each asks for the costliest things from every page that they may have open, and goes on past their rate limit.
 * Returns what sets them going until a signal.
 */
export async function seatFlooders(club: Club, url: string, flooders: readonly Flooder[]) {
  const pages: { client: TableClient; game: GameRef; isEditor: boolean }[] = [];
  for (const { session, game } of flooders) {
    for (let page = 0; page < LIMITS.tablesForPlayer; page++) {
      const client = await TableClient.connect(url, {}, session);
      await client.hello(session, game.id);
      pages.push({ client, game, isEditor: page === 0 });
    }
  }

  return async (stop: AbortSignal) => {
    const tally = { sent: 0, served: 0 };
    async function flood({ client, game: { id, revision }, isEditor }: (typeof pages)[number]): Promise<void> {
      await sleep(1000 * club.random());
      for (let served = 0; !stop.aborted; tally.sent++) {
        const game = { id, revision: revision + served * MOST_EDITS };
        const asked = client.ask(isEditor ? { do: 'edit', game, edits: EDITS } : { do: 'games' });
        const [answer] = await Promise.all([asked, sleep(GAP_MS)]);
        client.heard.length = 0;
        if (answer.type !== 'answer') continue;
        served++;
        tally.served++;
      }
    }
    await Promise.all(pages.map(flood));
    return tally;
  };
}
