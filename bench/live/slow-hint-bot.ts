import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBot } from '../../src/bot/bot.ts';
import { createLog } from '../../src/bot/log.ts';
import { createMetrics } from '../../src/bot/metrics.ts';
import { parseSettings } from '../../src/bot/settings.ts';
import { openDatabase } from '../../src/db/database.ts';
import { atomically } from '../../src/db/query.ts';
import { saveDailyChannel } from '../../src/play/daily/channels.ts';
import { warmUp } from '../../src/render/board.ts';
import { DEFAULT_LOOK } from '../../src/render/scene.ts';
import { startWorkers } from '../../src/workers/pool.ts';
import type { Workers } from '../../src/workers/workers.ts';

// The bot as a forked process, with hints that take a set time. It answers each order once it has carried it out.

export type Order =
  | { readonly do: 'start'; readonly env: Record<string, string>; readonly hintMs: number; readonly offset: number }
  | { readonly do: 'settle' | 'post' }
  | { readonly do: 'set up'; readonly channels: readonly { guildId: string; channelId: string }[] };

const [{ env, hintMs, offset }] = (await once(process, 'message')) as [Order & { do: 'start' }];
const settings = parseSettings(env);
const { db } = openDatabase(settings.databasePath);
const pool = startWorkers();
const workers: Workers = {
  ...pool,
  hint: async (position) => (await Promise.all([pool.hint(position), sleep(hintMs)]))[0],
};
const now = () => Date.now() + offset;
warmUp(DEFAULT_LOOK);
const bot = await startBot({ settings, db, log: createLog(settings), metrics: createMetrics(), workers, now });
await bot.tick();

/** Until the work done in advance is over. */
async function settle(): Promise<void> {
  do await sleep(300);
  while (workers.backlog().other > 0);
}

function setUp({ channels }: Order & { do: 'set up' }): void {
  const zones = Intl.supportedValuesOf('timeZone').filter((zone) => zone.startsWith('Europe/'));
  atomically(db, () => {
    for (const [index, channel] of channels.entries()) {
      saveDailyChannel(db, { ...channel, roleId: null, time: '09:00', timezone: zones[index % zones.length] }, '');
    }
  });
}

process.on('message', async (order: Order) => {
  if (order.do === 'set up') setUp(order);
  else await (order.do === 'post' ? bot.tick() : settle());
  process.send?.('done');
});
process.on('disconnect', () => process.exit());
process.send?.('done');
