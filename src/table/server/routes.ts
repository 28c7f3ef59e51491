import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { rateLimit } from '../../play/core/index.ts';
import { nameOf, noteName, redeemLink, startActivitySession, venuesWithPasses } from '../../play/player/index.ts';
import { ROUTES, type SignedIn } from '../protocol.ts';
import { ACTIVITY_SIGN_IN, LINK_SIGN_IN, WORDS_QUERY } from '../requests.ts';
import type { TableContext } from './context.ts';
import type { Sockets } from './socket.ts';
import { startBodies } from './start.ts';

/** Listing the venues reads every session, which a flood must not do for each request. */
const VENUES_KEPT_MS = 1000;

/**
 * Only Discord can tell an Activity's good code from a bad one, so each check is paid for first. Gives the refund for a
 * good code, or null if Discord must not be asked now.
 */
function codeChecks({ play, limits }: TableContext): (address: string, instanceId: string) => (() => void) | null {
  const most = limits.badCodesAMinute;
  const byAddress = rateLimit(most.address, play.now);
  const allAddresses = rateLimit(most.allAddresses, play.now);
  const byVenue = rateLimit(most.venue, play.now);
  const venues = new LRUCache<'all', Set<string>>({
    max: 1,
    ttl: VENUES_KEPT_MS,
    memoMethod: () => new Set(venuesWithPasses(play)),
  });

  return (address, instanceId) => {
    if (byAddress.take(address) === 0 && allAddresses.take('all') === 0) {
      return () => {
        byAddress.giveBack(address);
        allAddresses.giveBack('all');
      };
    }
    // An instance's id holds that of its server or conversation, which has a reserve while anyone there has a session.
    const venue = instanceId.split('-').find((part) => venues.memo('all').has(part));
    return venue && byVenue.take(venue) === 0 ? () => byVenue.giveBack(venue) : null;
  };
}

export function addRoutes(app: FastifyInstance, context: TableContext, sockets: Sockets, origin: string): void {
  const { play, discord, limits } = context;
  const startBody = startBodies();
  const badLinks = rateLimit(limits.badLinksAMinuteForAddress, play.now);
  const payForCheck = codeChecks(context);

  async function checkOrigin({ headers }: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const clientId = discord.clientId();
    const isOurs = headers.origin === origin || (clientId && headers.origin === `https://${clientId}.discordsays.com`);
    return isOurs ? undefined : reply.code(403).send({ error: 'This page was not served from PUBLIC_URL.' });
  }

  const signIn = { onRequest: checkOrigin };
  const turnAway = (reply: FastifyReply) => reply.code(401).send({ error: 'Not signed in.' });
  const slowDown = (reply: FastifyReply) => reply.code(429).send({ error: 'Too many sign-ins have failed.' });

  app.get(`/${ROUTES.start}`, (request, reply) => {
    const { plain, gzipped } = startBody(WORDS_QUERY.parse(request.query).locale, discord.clientId());
    reply.type('application/json').header('vary', 'accept-encoding');
    if (!request.headers['accept-encoding']?.includes('gzip')) return plain;
    return reply.header('content-encoding', 'gzip').send(gzipped);
  });

  app.post(`/${ROUTES.link}`, signIn, (request, reply) => {
    const session = redeemLink(play, LINK_SIGN_IN.parse(request.body).link);
    if (session !== null) return { session } satisfies SignedIn;
    return badLinks.take(request.ip) > 0 ? slowDown(reply) : turnAway(reply);
  });

  app.post(`/${ROUTES.activity}`, signIn, async (request, reply) => {
    const { code, instanceId } = ACTIVITY_SIGN_IN.parse(request.body);
    const refund = payForCheck(request.ip, instanceId);
    if (!refund) return slowDown(reply);
    const participant = await discord.participant(code, instanceId);
    if (!participant) return turnAway(reply);
    refund();
    const { actor, accessToken } = participant;
    const session = startActivitySession(play, actor, { instanceId });
    // OAuth does not tell a server nickname, so a name that an interaction brought is the better one.
    if (nameOf(play, actor.venueId, actor.playerId) === null) noteName(play, actor.venueId, actor.playerId, actor.name);
    return { session, accessToken } satisfies SignedIn;
  });

  app.get(`/${ROUTES.socket}`, { websocket: true, preValidation: checkOrigin }, (socket, { ip }) =>
    sockets.accept(socket, ip),
  );
}
