import {
  type APIMessage,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  type Interaction,
  RequestMethod as Method,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { type AnswerClient, allow, type RequestContent, Undelivered } from './answer-client.ts';

/** A message as Discord has sent it back, if it has. */
export type Sent = APIMessage | undefined;

/** The requests that one interaction's token can make. Each rejects with `Undelivered`. */
export class TokenRequests {
  /** Discord punishes further requests with a token that it has refused. */
  expiry: Undelivered | null = null;
  readonly #client: AnswerClient;
  readonly #interaction: Interaction;

  constructor(client: AnswerClient, interaction: Interaction) {
    this.#client = client;
    this.#interaction = interaction;
  }

  callback(type: Callback, { body: data, ...rest }: RequestContent = {}): Promise<unknown> {
    const route = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    // After a retry this means that an earlier try got through.
    return this.#send(Method.Post, route, { ...rest, body: { type, data } }).catch(
      allow(Code.InteractionHasAlreadyBeenAcknowledged),
    );
  }

  /** A new message as the first answer. Discord sends it back only if it `isNeeded`. */
  async firstMessage(payload: RequestContent, isNeeded: boolean): Promise<Sent> {
    const query = isNeeded ? new URLSearchParams({ with_response: 'true' }) : undefined;
    const response = await this.callback(Callback.ChannelMessageWithSource, { ...payload, query });
    if (!isNeeded) return undefined;
    const { resource } = (response ?? {}) as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
    return resource?.message ?? this.#toMessage(Method.Get).catch(() => undefined);
  }

  followUp(payload: RequestContent): Promise<Sent> {
    const { applicationId, token } = this.#interaction;
    return this.#send(Method.Post, Routes.webhook(applicationId, token), payload) as Promise<Sent>;
  }

  /** The first answer, unless a follow-up is named. */
  edit(payload: RequestContent, messageId?: string): Promise<Sent> {
    return this.#toMessage(Method.Patch, payload, messageId);
  }

  /** The first answer, unless a follow-up is named. */
  async delete(messageId?: string): Promise<void> {
    await this.#toMessage(Method.Delete, undefined, messageId).catch(allow(Code.UnknownMessage));
  }

  #toMessage(method: Method, payload?: RequestContent, messageId?: string): Promise<Sent> {
    const { applicationId, token } = this.#interaction;
    return this.#send(method, Routes.webhookMessage(applicationId, token, messageId), payload) as Promise<Sent>;
  }

  async #send(...request: Parameters<AnswerClient['send']>): Promise<unknown> {
    if (this.expiry) throw this.expiry;
    try {
      return await this.#client.send(...request);
    } catch (error) {
      if (error instanceof Undelivered && error.isLate) this.expiry = error;
      throw error;
    }
  }
}
