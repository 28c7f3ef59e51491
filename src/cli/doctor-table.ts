import { once } from 'node:events';
import { type APIApplication, ApplicationFlags, type REST } from 'discord.js';
import { WebSocket } from 'ws';
import { isLocalUrl, isTailscaleUrl, listenFailure, localAddress } from '../bot/addresses.ts';
import { commandLine } from '../bot/advice.ts';
import type { Settings, TableSettings } from '../bot/settings.ts';
import { isClientSecret } from '../discord/player/activity.ts';
import { ROUTES } from '../table/protocol.ts';

export type Finding = readonly [verdict: 'ok' | 'note' | 'PROBLEM', finding: string];

const ANSWER_WITHIN_MS = 10_000;

const reasonOf = (error: Error) => (error.cause instanceof Error && error.cause.message) || error.message;

/** Null if a table answers there, and otherwise why not. */
export function pageFailure(url: string): Promise<string | null> {
  return fetch(new URL(ROUTES.start, url), { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }).then(async (response) => {
    if (!response.ok) return `the answer is ${response.status}`;
    return (await response.text()).includes('"catalogue"') ? null : 'something else answers';
  }, reasonOf);
}

async function socketFailure(url: string): Promise<string | null> {
  const address = new URL(ROUTES.socket, url);
  const socket = new WebSocket(address, { origin: address.origin, handshakeTimeout: ANSWER_WITHIN_MS });
  const failure = await once(socket, 'open').then(() => null, reasonOf);
  socket.terminate();
  return failure;
}

/** Goes the way that a player's browser would, if the bot is running. */
async function reach(table: TableSettings): Promise<Finding> {
  const { publicUrl, host, port } = table;
  const cannotListen = await listenFailure(host, port);
  if (!cannotListen) return ['note', `port ${port} is free. Run this beside the running bot to try ${publicUrl} too.`];
  if (await pageFailure(localAddress(table))) {
    return ['PROBLEM', `it cannot listen (${cannotListen}). Change TABLE_PORT or TABLE_HOST.`];
  }
  const noPage = await pageFailure(publicUrl);
  if (noPage) {
    const advice = isTailscaleUrl(publicUrl)
      ? `Run ${commandLine('setup')} again, which checks Tailscale. A new address can take ten minutes to be known.`
      : `Point the proxy there at ${localAddress(table)}, or set TABLE_HOST to an address that it can reach. ` +
        'Some home routers fail this from inside only.';
    return ['PROBLEM', `it listens, but ${publicUrl} does not lead to it (${noPage}).\n${advice}`];
  }
  const noSocket = await socketFailure(publicUrl);
  if (!noSocket) return ['ok', `its page and its socket answer at ${publicUrl}`];
  const advice = 'Let the proxy pass WebSocket upgrades and the Origin header. Restart the bot if PUBLIC_URL is new.';
  return ['PROBLEM', `its page answers, but its socket does not (${noSocket}).\n${advice}`];
}

export async function* tableFindings({ table, healthPort }: Settings): AsyncGenerator<Finding> {
  if (!table)
    return yield ['note', `off. To let players drag the cards, run ${commandLine('setup')} or set PUBLIC_URL.`];
  if (table.port === healthPort) yield ['PROBLEM', `TABLE_PORT and HEALTH_PORT are both ${healthPort}. Change one.`];
  else yield await reach(table);
  if (isLocalUrl(table.publicUrl)) yield ['note', 'PUBLIC_URL is a local address, so links open only on this machine.'];
}

export async function* activityFindings(
  { table }: Settings,
  rest: REST,
  { id, flags, redirect_uris }: APIApplication,
): AsyncGenerator<Finding> {
  const isEnabled = Boolean(flags & ApplicationFlags.Embedded);
  if (!table?.clientSecret) {
    if (isEnabled) yield ['note', 'it is on in the portal, but opens only with PUBLIC_URL and DISCORD_CLIENT_SECRET.'];
    else if (table) yield ['note', 'off. Set DISCORD_CLIENT_SECRET to open the table inside Discord too.'];
    return;
  }
  const { protocol, host, pathname } = new URL(table.publicUrl);
  const problems = [
    !(await isClientSecret(rest, id, table.clientSecret)) &&
      'Discord refuses DISCORD_CLIENT_SECRET. Press Reset Secret on the OAuth2 page, and paste the new one.',
    !isEnabled && 'tick Enable Activities under Activities, Settings.',
    redirect_uris?.length === 0 &&
      'add a redirect on the OAuth2 page, or nobody can sign in. https://127.0.0.1 will do.',
    protocol !== 'https:' && 'Discord loads it only over HTTPS, and PUBLIC_URL is not https.',
  ].filter((problem) => problem !== false);
  for (const problem of problems) yield ['PROBLEM', problem];
  if (problems.length === 0) yield ['ok', 'it is enabled, and Discord accepts the secret.'];
  const target = `${host}${pathname.slice(0, -1)}`;
  yield ['note', `under Activities, URL Mappings, / must lead to ${target}. Only the portal shows whether it does.`];
}
