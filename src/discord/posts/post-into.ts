import { type APIMessage, RESTJSONErrorCodes as Code, RequestMethod, type RouteLike } from 'discord.js';
import type { ChannelPlace } from '../../play/posts/index.ts';
import { isApiError, newMessage, publicIdOf, withFiles } from '../connection/rest.ts';
import { MadePrivate } from '../interactions/auto-mod.ts';
import { messagePayload } from '../interactions/payload.ts';
import type { Sent } from '../interactions/token-requests.ts';
import type { View } from '../interactions/view.ts';
import { botLacks } from './access.ts';
import type { Poster, Token } from './poster.ts';
import { isLockedOut, noteShutOut, reachesChannel } from './reach.ts';
import { SendFailure } from './sender.ts';

/** Sent again with the same nonce, it posts no second message. Rejects with a `SendFailure`. */
export function postAsBot(poster: Poster, channelId: string, nonce: string, view: View): Promise<APIMessage> {
  const { sender, ids, nameFilter } = poster;
  return nameFilter.send(channelId, view, async (shown) =>
    sender.request('urgent', await newMessage(channelId, nonce, messagePayload(ids, shown))),
  );
}

/** Gives no id, and tries no more, after a request that may have gone out: a follow-up has no nonce. */
export async function followUp(
  poster: Poster,
  channelId: string,
  token: Token,
  view: View,
): Promise<string | undefined> {
  const { sender, ids, nameFilter, tokens } = poster;
  const fullRoute = token.route.replace(/\/messages\/[^/]+$/, '') as RouteLike;
  const routeOf = (id: string) => `${fullRoute}/messages/${id}` as RouteLike;
  const message = await nameFilter.send(channelId, view, async (shown) => {
    const { body, files } = messagePayload(ids, shown);
    const content = await withFiles(body, files);
    const sent = (await sender.send('urgent', (request) =>
      request({ method: RequestMethod.Post, fullRoute, auth: false, ...content }).catch((failure: SendFailure) => {
        if (failure.kind !== 'unsure') throw failure;
      }),
    )) as Sent;
    if (!sent || publicIdOf(sent)) return sent;
    await sender.request('urgent', { method: RequestMethod.Delete, fullRoute: routeOf(sent.id), auth: false });
    throw new MadePrivate();
  });
  if (message) tokens.set(message.id, { ...token, route: routeOf(message.id) });
  return message?.id;
}

/** As the bot, by all that the gateway has told. */
export function mayWrite(poster: Poster, place: ChannelPlace, file?: View['file']): boolean {
  const guild = poster.client.guilds.cache.get(place.venueId);
  if (!guild || !reachesChannel(poster, place) || isLockedOut(poster, place)) return false;
  return !botLacks(guild, place.channelId, file ? ['SendMessages', 'AttachFiles'] : 'SendMessages');
}

/** Posts unasked: as the bot where it may, and else by the token. Gives the message's id, unless it did not go out. */
export async function postInto(
  poster: Poster,
  place: ChannelPlace,
  view: View,
  { nonce, token }: { readonly nonce: string; readonly token: Token | null },
): Promise<string | undefined> {
  const { channelId } = place;
  const byToken = () => (token ? followUp(poster, channelId, token, view) : undefined);
  try {
    if (!mayWrite(poster, place, view.file)) return await byToken();
    return await postAsBot(poster, channelId, nonce, view).then(publicIdOf, (error) => {
      if (!(error instanceof SendFailure)) throw error;
      if (!noteShutOut(poster, place, error) && !isApiError(error.cause, Code.MissingPermissions)) throw error;
      return byToken();
    });
  } catch (error) {
    if (!(error instanceof SendFailure || error instanceof MadePrivate)) throw error;
    poster.log.info({ guildId: place.venueId, reason: error.message }, 'A message could not be posted');
    return undefined;
  }
}
