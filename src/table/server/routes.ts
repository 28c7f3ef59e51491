import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { nameOf, noteName } from '../../play/names.ts';
import { redeemLink, startActivitySession } from '../../play/passes.ts';
import { ROUTES, type SignedIn } from '../protocol.ts';
import { ACTIVITY_SIGN_IN, LINK_SIGN_IN, WORDS_QUERY } from '../requests.ts';
import type { TableContext } from './context.ts';
import { allowance } from './limits.ts';
import type { Sockets } from './socket.ts';
import { startBodies } from './start.ts';

export function addRoutes(app: FastifyInstance, context: TableContext, sockets: Sockets, origin: string): void {
  const { play, discord, limits } = context;
  const startBody = startBodies();
  const mayAskDiscord = allowance(limits.activitySignInsAMinute / 60, limits.activitySignInsAMinute / 6);

  async function checkOrigin({ headers }: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const clientId = discord.clientId();
    const isOurs = headers.origin === origin || (clientId && headers.origin === `https://${clientId}.discordsays.com`);
    return isOurs ? undefined : reply.code(403).send({ error: 'This page was not served from PUBLIC_URL.' });
  }

  async function checkRoom({ ip }: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    return sockets.hasRoomFor(ip) ? undefined : reply.code(429).send({ error: 'Too many tables from this address.' });
  }

  const signIn = { onRequest: checkOrigin, config: { rateLimit: { max: limits.signInsAMinuteForAddress } } };
  const turnAway = (reply: FastifyReply) => reply.code(401).send({ error: 'Not signed in.' });

  app.get(`/${ROUTES.start}`, (request, reply) => {
    const { plain, gzipped } = startBody(WORDS_QUERY.parse(request.query).locale, discord.clientId());
    reply.type('application/json').header('vary', 'accept-encoding');
    if (!request.headers['accept-encoding']?.includes('gzip')) return plain;
    return reply.header('content-encoding', 'gzip').send(gzipped);
  });

  app.post(`/${ROUTES.link}`, signIn, (request, reply) => {
    const session = redeemLink(play, LINK_SIGN_IN.parse(request.body).link);
    return session === null ? turnAway(reply) : ({ session } satisfies SignedIn);
  });

  app.post(`/${ROUTES.activity}`, signIn, async (request, reply) => {
    const { code, instanceId } = ACTIVITY_SIGN_IN.parse(request.body);
    if (!mayAskDiscord()) return reply.code(429).send({ error: 'Too many are signing in.' });
    const participant = await discord.participant(code, instanceId);
    if (!participant) return turnAway(reply);
    const { actor, accessToken } = participant;
    const session = startActivitySession(play, actor, { instanceId });
    // OAuth does not tell a server nickname, so a name that an interaction brought is the better one.
    if (nameOf(play, actor.venueId, actor.playerId) === null) noteName(play, actor.venueId, actor.playerId, actor.name);
    return { session, accessToken } satisfies SignedIn;
  });

  app.get(`/${ROUTES.socket}`, { websocket: true, preValidation: [checkOrigin, checkRoom] }, (socket, { ip }) =>
    sockets.accept(socket, ip),
  );
}
