import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import { errorCode } from '../db/faults.ts';
import { DISCORD_FEATURES } from '../discord/index.ts';
import { activitySignIns } from '../discord/player/activity.ts';
import type { Poster } from '../discord/posts/poster.ts';
import { shareFromTable } from '../discord/share/share.ts';
import type { Play } from '../play/core/index.ts';
import { type DiscordSide, LIMITS } from '../table/server/context.ts';
import type { TableServer } from '../table/server/server.ts';
import { Advice } from './advice.ts';
import type { Metrics } from './metrics.ts';
import type { TableSettings } from './settings.ts';

const CANNOT_LISTEN = ['EADDRINUSE', 'EACCES', 'EADDRNOTAVAIL'];

interface Parts {
  readonly play: Play;
  readonly client: Client;
  readonly poster: Poster;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly onFault: (error: unknown) => void;
}

function discordSide({ clientSecret }: TableSettings, { play, client, poster, log }: Parts): DiscordSide {
  return {
    clientId: () => (clientSecret && client.application?.id) || null,
    signIn: clientSecret ? activitySignIns(client, clientSecret, play.now, log) : async () => ({ is: 'refused' }),
    share: (actor, share, channelId) => shareFromTable(poster, DISCORD_FEATURES, actor, share, channelId),
  };
}

export async function openTable(settings: TableSettings, parts: Parts): Promise<TableServer> {
  const { play, log, metrics } = parts;
  // Loaded here, so that a bot without a table does not carry a web server.
  const { startTableServer } = await import('../table/server/server.ts');
  const onFault = (err: unknown) => {
    log.error({ err }, 'A request from the table failed');
    parts.onFault(err);
  };
  const onRequest = (outcome: string, seconds: number) => metrics.interaction('Table', outcome, seconds);
  const context = { play, discord: discordSide(settings, parts), limits: LIMITS, onFault, onRequest };
  return startTableServer(context, { ...settings, isActivity: Boolean(settings.clientSecret) }).catch((error) => {
    if (!CANNOT_LISTEN.includes(errorCode(error))) throw error;
    throw new Advice(`The table cannot listen (${error.message}). Change TABLE_PORT or TABLE_HOST.`);
  });
}
