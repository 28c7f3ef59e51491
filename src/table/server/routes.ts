import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { rateLimiter } from '../../play/core/index.ts';
import { nameOf, noteName, redeemLink, startActivitySession } from '../../play/player/index.ts';
import { ROUTES, type SignedIn } from '../protocol.ts';
import { ACTIVITY_SIGN_IN, LINK_SIGN_IN, WORDS_QUERY } from '../requests.ts';
import { codeChecks } from './code-checks.ts';
import type { TableContext } from './context.ts';
import type { Sockets } from './socket.ts';
import { startBodies } from './start.ts';

export function addRoutes(app: FastifyInstance, context: TableContext, sockets: Sockets, origin: string): void {
  const { play, discord, limits } = context;
  const startBody = startBodies();
  const countBadLink = rateLimiter(limits.badLinksAMinuteForAddress, play.now);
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
    return countBadLink(request.ip) > 0 ? slowDown(reply) : turnAway(reply);
  });

  app.post(`/${ROUTES.activity}`, signIn, async (request, reply) => {
    const { code, instanceId } = ACTIVITY_SIGN_IN.parse(request.body);
    const paid = payForCheck(request.ip, instanceId);
    if (!paid) return slowDown(reply);
    const participant = await discord.participant(code, instanceId);
    if (!participant) return turnAway(reply);
    for (const bucket of paid) bucket.giveBack();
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
