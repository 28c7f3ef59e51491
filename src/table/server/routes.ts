import { gzipSync } from 'node:zlib';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { rateLimit } from '../../play/core/index.ts';
import {
  nameOf,
  noteName,
  redeemLink,
  startActivitySession,
  TABLE_SETTINGS,
  venuesWithSessions,
} from '../../play/player/index.ts';
import { phrase } from '../../rules/phrase.ts';
import { catalogueOf, languageName, languageOf, languages } from '../../words/languages.ts';
import {
  type ActivitySignIn,
  type LinkSignIn,
  ROUTES,
  type SignedIn,
  type SignInDelayed,
  type Start,
} from '../protocol.ts';
import type { TableContext } from './context.ts';
import { LOCALE, TOKEN } from './request.ts';
import type { Sockets } from './socket.ts';

const LINK_SIGN_IN: z.ZodType<LinkSignIn> = z.strictObject({ link: TOKEN });
const ACTIVITY_SIGN_IN: z.ZodType<ActivitySignIn> = z.strictObject({
  code: TOKEN,
  instanceId: z.string().regex(/^[\w-]{1,200}$/),
});
const WORDS_QUERY = z.object({ locale: LOCALE });

/** The long parts of a catalogue that only Discord shows. */
const NOT_ON_THE_PAGE = /^(admin|alt|box|command|help|post|stats)\./;

/** What a page needs before it has a session. */
function startBody(language: string, clientId: string | null) {
  const onPage = (of: string) => Object.entries(catalogueOf(of)).filter(([key]) => !NOT_ON_THE_PAGE.test(key));
  const catalogue = Object.fromEntries(onPage(language));
  const start: Start = {
    language,
    catalogue,
    fallback: Object.fromEntries(onPage('en').filter(([key]) => !(key in catalogue))),
    languages: languages().map((code) => ({ code, name: languageName(code) })),
    switches: TABLE_SETTINGS.map(({ name, table }) => ({
      name,
      label: phrase(table.label),
      note: 'note' in table ? phrase(table.note) : undefined,
    })),
    clientId,
  };
  const plain = JSON.stringify(start);
  return { plain, gzipped: gzipSync(plain) };
}

/** Listing the venues reads every session, which a flood must not do for each request. */
const VENUES_KEPT_MS = 1000;

/**
 * Only Discord can tell an Activity's good code from a bad one, so each check is paid for first. Gives the refund for a
 * code that is not refused, or null if Discord must not be asked now.
 */
function codeChecks({ play, limits }: TableContext): (address: string, instanceId: string) => (() => void) | null {
  const most = limits.badCodesAMinute;
  const byAddress = rateLimit(most.address, play.now);
  const allAddresses = rateLimit(most.allAddresses, play.now);
  const byVenue = rateLimit(most.venue, play.now);
  const venues = new LRUCache<'all', Set<string>>({
    max: 1,
    ttl: VENUES_KEPT_MS,
    memoMethod: () => new Set(venuesWithSessions(play)),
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
  const startBodies = new Map<string, ReturnType<typeof startBody>>();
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
    const language = languageOf(WORDS_QUERY.parse(request.query).locale) ?? 'en';
    const clientId = discord.clientId();
    const key = `${language} ${clientId}`;
    const body = startBodies.get(key) ?? startBody(language, clientId);
    startBodies.set(key, body);
    reply.type('application/json');
    if (!request.headers['accept-encoding']?.includes('gzip')) return body.plain;
    return reply.header('content-encoding', 'gzip').send(body.gzipped);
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
    const result = await discord.signIn(code, instanceId);
    if (result.is !== 'refused') refund();
    if (result.is === 'delayed') {
      reply.code(503).header('retry-after', Math.ceil(result.waitMs / 1000));
      return { error: 'Try again shortly.', keepsCode: result.keepsCode } satisfies SignInDelayed;
    }
    if (result.is !== 'accepted') return turnAway(reply);
    const { actor, accessToken } = result;
    const session = startActivitySession(play, actor, { instanceId });
    // OAuth does not tell a server nickname, so a name that an interaction brought is the better one.
    if (nameOf(play, actor.venueId, actor.playerId) === null) noteName(play, actor.venueId, actor.playerId, actor.name);
    return { session, accessToken } satisfies SignedIn;
  });

  app.get(`/${ROUTES.socket}`, { websocket: true, preValidation: checkOrigin }, (socket, { ip }) =>
    sockets.accept(socket, ip),
  );
}
