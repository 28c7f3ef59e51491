import { randomUUID } from 'node:crypto';
import {
  GatewayDispatchEvents,
  InteractionContextType,
  type InteractionResponseType,
  type InteractionType,
  Locale,
} from 'discord-api-types/v10';
import type { Choice, CommandOption } from '../limits/commands.ts';
import { MAX_FILE_BYTES } from '../limits/message.ts';
import type { ModalBody } from '../limits/modal.ts';
import type { Message, Origin } from '../model/message.ts';
import { channelPayload, memberPayload, messagePayload, userPayload } from '../model/payloads.ts';
import { bitsOf, permissionsIn } from '../model/permissions.ts';
import type { Channel } from '../model/places.ts';
import type { User } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { type Signal, signal } from '../wait.ts';
import type { Faults } from './faults.ts';
import type { Gateway } from './gateway.ts';

export const DEADLINE_MS = 3000;
export const TOKEN_LIFE_MS = 15 * 60_000;

/** How long an interaction is remembered. Past its token's life, so that a late edit gets the right refusal. */
const REMEMBER_MS = 2 * TOKEN_LIFE_MS;
const LEAN_REMEMBER_MS = 30_000;

/** What an app may do in its replies where it has no bot user. */
const REPLY_PERMISSIONS = bitsOf(['EmbedLinks', 'AttachFiles', 'MentionEveryone', 'UseExternalEmojis']);

/** Something that a user does. */
export interface Action {
  readonly type: InteractionType;
  readonly user: User;
  readonly channel: Channel;
  readonly data: object;
  readonly command?: string;
  readonly target?: User;
  /** The message that was pressed, or whose button opened the modal. */
  readonly source?: Message;
  /** The option being typed, for autocomplete. */
  readonly focused?: CommandOption;
}

export interface FirstAnswer {
  readonly type: InteractionResponseType;
  readonly message?: Message;
  readonly modal?: ModalBody;
  readonly choices?: readonly Choice[];
}

export interface Interaction {
  readonly origin: Origin;
  readonly token: string;
  readonly channel: Channel;
  readonly sourceId: string | undefined;
  readonly focused: CommandOption | undefined;
  /** By `performance.now()`. */
  readonly sentAt: number;
  readonly followUps: Message[];
  /** Wait on it as soon as the interaction is sent: it is replaced once it has fired. */
  answered: Signal<FirstAnswer>;
  /** The first edit or follow-up. */
  readonly continued: Signal<Message>;
  acknowledged: boolean;
  /** The message that `@original` means. */
  originalId?: string;
  /** A fault was played on it, so a late or second answer is not held against the bot. */
  disturbed: boolean;
}

export function contextOf({ server, hasBot }: Channel): InteractionContextType {
  if (server) return InteractionContextType.Guild;
  return hasBot ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

export const isInstalledIn = ({ server, hasBot }: Channel) => hasBot || server?.commandsOnly;

/** Sends users' actions to the bot, and remembers them for its answers. */
export class Interactions {
  /** Oldest first. */
  readonly #byToken = new Map<string, Interaction>();
  readonly #world: World;
  readonly #gateway: Gateway;
  readonly #faults: Faults;

  constructor(world: World, gateway: Gateway, faults: Faults) {
    this.#world = world;
    this.#gateway = gateway;
    this.#faults = faults;
    gateway.on('interrupted', () => {
      for (const interaction of this.#byToken.values()) interaction.disturbed ||= !interaction.acknowledged;
    });
  }

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  send(action: Action): Interaction {
    const { type, user, channel, command, target, source, focused } = action;
    const delivery = this.#faults.nextDelivery();
    const interaction: Interaction = {
      origin: { id: this.#world.timedId(), type, user, command, target, owners: ownersOf(action) },
      token: randomUUID(),
      channel,
      sourceId: source?.id,
      focused,
      sentAt: performance.now(),
      followUps: [],
      answered: signal(),
      continued: signal(),
      acknowledged: false,
      disturbed: delivery !== undefined || !this.#gateway.reaches(channel.server),
    };
    this.#forgetOld();
    this.#byToken.set(interaction.token, interaction);

    const payload = interactionPayload(this.#world, interaction, action);
    const deliver = () => this.#gateway.dispatch(GatewayDispatchEvents.InteractionCreate, payload, channel.server);
    for (const delay of delivery ?? [0]) {
      if (delay === 0) deliver();
      else setTimeout(deliver, delay).unref();
    }
    return interaction;
  }

  #forgetOld(): void {
    const oldest = performance.now() - (this.#world.lean ? LEAN_REMEMBER_MS : REMEMBER_MS);
    for (const [token, { sentAt }] of this.#byToken) {
      if (sentAt > oldest) break;
      this.#byToken.delete(token);
    }
  }
}

/** Key 0 is the server that installed the app, and key 1 the user who did, who need not be the one pressing. */
function ownersOf({ user, channel, source }: Action): Record<string, string> {
  const installer = source?.origin?.owners[1] ?? (user.installedApp ? user.id : undefined);
  return { ...(isInstalledIn(channel) && { 0: channel.server?.id ?? '0' }), ...(installer && { 1: installer }) };
}

/** Discord lists the others in a conversation: as the bot sees it if it is there, and else as the user does. */
function recipientsFor(user: User, { server, hasBot, hidesRecipients, recipients }: Channel): User[] | undefined {
  if (server || hidesRecipients) return undefined;
  return recipients.filter((recipient) => (hasBot ? !recipient.bot : recipient !== user));
}

function interactionPayload(world: World, { origin, token }: Interaction, { user, channel, data, source }: Action) {
  const { server } = channel;
  const permissions = String(permissionsIn(channel, user));
  const who = server
    ? {
        guild_id: server.id,
        guild: { id: server.id, locale: server.locale, features: [] },
        guild_locale: server.locale,
        member: { ...memberPayload(server, user), permissions },
      }
    : { user: userPayload(user) };
  return {
    id: origin.id,
    application_id: world.bot.id,
    type: origin.type,
    token,
    version: 1,
    data,
    ...who,
    channel_id: channel.id,
    channel: {
      ...channelPayload(channel),
      recipients: recipientsFor(user, channel)?.map(userPayload),
      permission_overwrites: undefined,
      permissions: server && permissions,
    },
    message: source && messagePayload(world, source),
    app_permissions: String(server?.hasBot ? permissionsIn(channel, world.bot) : REPLY_PERMISSIONS),
    authorizing_integration_owners: origin.owners,
    context: contextOf(channel),
    attachment_size_limit: MAX_FILE_BYTES,
    locale: user.locale ?? Locale.EnglishUS,
    entitlements: [],
  };
}
