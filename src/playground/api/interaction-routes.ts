import {
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { mishap, mistake, Refusal, unknownMessage } from '../errors.ts';
import { demand, parse } from '../limits/check.ts';
import { parseSuggestions } from '../limits/commands.ts';
import { EDIT_FLAGS, parseMessage, REPLY_FLAGS } from '../limits/message.ts';
import { parseModal } from '../limits/modal.ts';
import { mayOpenUnverified, mayUseActivities } from '../model/activity.ts';
import { blankMessage, type Message, revise, type Uploads } from '../model/message.ts';
import { messagePayload } from '../model/payloads.ts';
import { may, maySend } from '../model/permissions.ts';
import { timeOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { signal } from '../wait.ts';
import { threadArchived } from './access.ts';
import { DEADLINE_MS, type FirstAnswer, type Interaction, type Interactions, TOKEN_LIFE_MS } from './interactions.ts';
import { type ApiRequest, type Route, route } from './route.ts';

const USER_INSTALL_FOLLOW_UPS = 5;

const callbackBody = z.strictObject({ type: z.int(), data: z.unknown().optional() });
const deferralData = z.strictObject({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() }).optional();

function allowedCallbacks({ origin: { type }, sourceId }: Interaction): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Callback.ApplicationCommandAutocompleteResult];
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(sourceId ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
    Callback.LaunchActivity,
  ];
}

/** An app that the server did not install speaks in public only where its user could. */
function forcedFlags({ channel, origin: { user } }: Interaction): number {
  const isGuest = channel.server && !channel.hasBot;
  return isGuest && !(maySend(user, channel) && may(user, channel, 'UseExternalApps')) ? MessageFlags.Ephemeral : 0;
}

function existing({ channel }: Interaction, id: string | undefined): Message {
  const message = id && channel.message(id);
  if (!message) throw unknownMessage();
  return message;
}

export function interactionRoutes(world: World, interactions: Interactions): Route[] {
  function blankReply(interaction: Interaction, flags: number): Message {
    return blankMessage(world, interaction.channel, flags | forcedFlags(interaction), interaction.origin);
  }

  function reply(interaction: Interaction, json: unknown, uploads: Uploads): Message {
    const { channel } = interaction;
    const body = parseMessage(json, REPLY_FLAGS);
    return channel.save(revise(world, channel, blankReply(interaction, body.flags ?? 0), body, uploads));
  }

  function edit({ channel }: Interaction, old: Message, json: unknown, uploads: Uploads): Message {
    if (channel.threadState !== 'open' && !old.ephemeral) throw threadArchived();
    return channel.save(revise(world, channel, old, parseMessage(json, EDIT_FLAGS | old.flags), uploads));
  }

  /** Discord does not document the codes of these refusals. */
  function launch({ channel, origin: { user } }: Interaction): void {
    if (!world.activities) throw mishap(400, Code.InvalidFormBodyOrContentType, 'This app has no Activity');
    if (!mayUseActivities(user, channel)) throw mishap(403, Code.MissingPermissions, 'Missing Permissions');
    // Discord may well take the answer all the same, and tell only the user that nothing opens.
    if (!world.unverified || mayOpenUnverified(user, channel)) world.instances.join(user, channel);
  }

  function carryOut(interaction: Interaction, type: Callback, data: unknown, uploads: Uploads): FirstAnswer {
    switch (type) {
      case Callback.ChannelMessageWithSource:
        return { type, message: reply(interaction, data, uploads) };
      case Callback.DeferredChannelMessageWithSource: {
        const flags = (parse(deferralData, data)?.flags ?? 0) | MessageFlags.Loading;
        return { type, message: interaction.channel.save(blankReply(interaction, flags)) };
      }
      case Callback.DeferredMessageUpdate:
        return { type, message: existing(interaction, interaction.sourceId) };
      case Callback.UpdateMessage: {
        // Discord has been seen to drop the files of an update that does not list them, so assume the worst.
        const json = { ...(uploads.size === 0 && { attachments: [] }), ...parse(z.looseObject({}).optional(), data) };
        return { type, message: edit(interaction, existing(interaction, interaction.sourceId), json, uploads) };
      }
      case Callback.Modal:
        return { type, modal: parseModal(data) };
      case Callback.LaunchActivity:
        demand(data == null, 'launching an Activity takes no data');
        launch(interaction);
        return { type };
      default:
        demand(interaction.focused, 'there is nothing to suggest for');
        return { type, choices: parseSuggestions(data, interaction.focused) };
    }
  }

  function callback({ params, body, query }: ApiRequest, uploads: Uploads) {
    const interaction = interactions.find(params.token);
    const botsFault = !interaction?.disturbed;
    if (interaction?.acknowledged) {
      const message = 'Interaction has already been acknowledged.';
      throw new Refusal(400, Code.InteractionHasAlreadyBeenAcknowledged, message, botsFault);
    }
    if (interaction?.origin.id !== params.id || performance.now() - interaction.sentAt > DEADLINE_MS) {
      throw new Refusal(404, Code.UnknownInteraction, 'Unknown interaction', botsFault);
    }
    const { type, data } = parse(callbackBody, body);
    const allowed = allowedCallbacks(interaction);
    demand(allowed.includes(type), `callback type ${type} is not one of ${allowed.join(', ')}`);

    const answer = carryOut(interaction, type, data, uploads);
    interaction.acknowledged = true;
    interaction.originalId = answer.message?.id;
    interaction.answered.resolve(answer);
    // Under load, an old message kept for every remembered token makes collections pause the stand-in.
    interaction.answered = signal();
    return query.get('with_response') === 'true' ? callbackPayload(world, interaction, answer) : undefined;
  }

  /** An interaction's token works as a webhook from its first answer until it expires. */
  function webhookOf({ params }: ApiRequest): Interaction {
    const interaction = interactions.find(params.token);
    if (!interaction?.acknowledged || params.app !== world.bot.id) {
      throw new Refusal(404, Code.UnknownWebhook, 'Unknown Webhook', !interaction?.disturbed);
    }
    if (world.now() - timeOf(interaction.origin.id) > TOKEN_LIFE_MS) {
      throw mistake(401, Code.InvalidWebhookToken, 'Invalid Webhook Token');
    }
    return interaction;
  }

  function replyOf(interaction: Interaction, { params: { message: id } }: ApiRequest): Message {
    if (id === '@original' || id === interaction.originalId) return existing(interaction, interaction.originalId);
    return existing(interaction, interaction.followUps.find((followUp) => followUp.id === id)?.id);
  }

  function followUp(request: ApiRequest, uploads: Uploads) {
    const interaction = webhookOf(request);
    const { channel, followUps, originalId } = interaction;
    if (!channel.hasBot && followUps.length >= USER_INSTALL_FOLLOW_UPS) {
      const message = 'This interaction has hit the maximum number of follow up messages';
      throw mistake(400, Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages, message);
    }
    // It takes the place of a spinner, and is then as private or public as the spinner was.
    const spinner = originalId ? channel.message(originalId) : undefined;
    const body = parseMessage(request.body, REPLY_FLAGS);
    const message = spinner?.loading
      ? edit(interaction, spinner, { ...body, flags: (body.flags ?? 0) & EDIT_FLAGS }, uploads)
      : reply(interaction, body, uploads);
    followUps.push(message);
    interaction.continued.resolve(message);
    return messagePayload(world, message);
  }

  const replyPath = '/webhooks/:app/:token/messages/:message';
  return [
    route('callback', 'POST /interactions/:id/:token/callback', callback),
    route('follow-up', 'POST /webhooks/:app/:token', followUp),
    route('get-reply', `GET ${replyPath}`, (request) => messagePayload(world, replyOf(webhookOf(request), request))),
    route('edit-reply', `PATCH ${replyPath}`, (request, uploads) => {
      const interaction = webhookOf(request);
      const message = edit(interaction, replyOf(interaction, request), request.body, uploads);
      interaction.continued.resolve(message);
      return messagePayload(world, message);
    }),
    route('delete-reply', `DELETE ${replyPath}`, (request) => {
      const interaction = webhookOf(request);
      interaction.channel.deleteMessage(replyOf(interaction, request).id);
    }),
  ];
}

function callbackPayload(world: World, { origin }: Interaction, { type, message }: FirstAnswer) {
  return {
    interaction: {
      id: origin.id,
      type: origin.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message?.ephemeral,
    },
    resource: { type, message: message && messagePayload(world, message) },
  };
}
