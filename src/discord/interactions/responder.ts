import {
  type APIMessage,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  type Interaction,
  MessageFlags,
  RequestMethod as Method,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import type { Subject } from '../../play/posts/index.ts';
import type { Words } from '../../words/words.ts';
import type { ActionIds } from './actions.ts';
import { type AnswerClient, allow, type RequestContent, Undelivered } from './answer-client.ts';
import { boxPayload, messagePayload } from './payload.ts';
import { type Finger, fingerOf, type RiskOf, safeToAdd, safeToReplace } from './second-tap.ts';
import type { MessageHold, UpdateOrder } from './update-order.ts';
import {
  type Box,
  type Choice,
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
  MAX_CONTENT,
  type View,
  withLinksAsText,
} from './view.ts';

/** Discord allows three seconds, network included. */
const DEFER_AFTER_MS = 1000;
const PROGRESS_EVERY_MS = 700;
/** A second on a line of 1 Mbit/s. An upload counts against the three seconds, so a larger one is never the first answer. */
const LARGE_UPLOAD_BYTES = 128 * 1024;

/** `spinner` is a new message that still waits for its content. */
type State = 'unanswered' | 'spinner' | 'answered';

/** What all responders share. */
interface ResponderParts {
  readonly answerClient: AnswerClient;
  readonly ids: ActionIds;
  readonly updateOrder: UpdateOrder;
  readonly riskOf: RiskOf;
}

/** A public message that an interaction has sent or changed. */
interface Published {
  readonly messageId: string;
  /** False for a follow-up. */
  readonly isOriginal: boolean;
  readonly about: Subject | undefined;
  readonly content: string;
}

/**
 * Answers one interaction: in one request if the work is quick, and by deferring first if it is not.
 * An answer that fails rejects with `Undelivered`.
 */
export class Responder {
  readonly published: Published[] = [];
  readonly #interaction: Interaction;
  readonly #answerClient: AnswerClient;
  readonly #ids: ActionIds;
  readonly #riskOf: RiskOf;
  readonly #words: Words;
  /** The message that was pressed, if one was. */
  readonly #source: { readonly id: string; readonly isPublic: boolean; readonly hold: MessageHold } | null;
  readonly #finger: Finger | null;
  readonly #deferTimer: NodeJS.Timeout | undefined;
  #state: State = 'unanswered';
  /** Set when the answer will be a new message, so that a wait shows a spinner. */
  #newMessage: { readonly isPublic: boolean } | null;
  #spinnerIsPublic = false;
  #progress: string | null = null;
  #progressTimer: NodeJS.Timeout | undefined;
  /** Requests go one after another, or a deferral could land after the answer. */
  #queue: Promise<unknown> = Promise.resolve();
  /** Discord punishes further requests with a token that it has refused. */
  #expiry: Undelivered | null = null;

  constructor(
    interaction: Interaction,
    { answerClient, ids, updateOrder, riskOf }: ResponderParts,
    waitedMs: number,
    words: Words,
  ) {
    this.#words = words;
    this.#interaction = interaction;
    this.#answerClient = answerClient;
    this.#ids = ids;
    this.#riskOf = riskOf;
    const message = 'message' in interaction ? interaction.message : null;
    this.#source = message && {
      id: message.id,
      isPublic: !message.flags.has(MessageFlags.Ephemeral),
      hold: updateOrder.hold(message.id),
    };
    this.#finger = this.#source && fingerOf(interaction, this.#source.isPublic);
    this.#newMessage = message ? null : { isPublic: false };
    if (interaction.isAutocomplete()) return;
    this.#deferTimer = setTimeout(() => void this.defer(), Math.max(0, DEFER_AFTER_MS - waitedMs));
  }

  /** Whether a later press has already been answered on the pressed message. */
  get overtaken(): boolean {
    return this.#source?.hold.overtaken() ?? false;
  }

  expectNewMessage(isPublic = false): void {
    this.#newMessage = { isPublic };
  }

  /** Shown in place of the spinner, if the work takes long enough to get one. */
  progress(text: string): void {
    this.#progress = text;
  }

  /** Buys time. It happens by itself when the work is slow. Rejects only if the interaction has expired. */
  defer(): Promise<unknown> {
    const newMessage = this.#newMessage;
    this.#stopTimers();
    this.#progressTimer = setInterval(() => void this.#inTurn(() => this.#showProgress()), PROGRESS_EVERY_MS);
    const deferred = this.#inTurn(() => this.#sendDeferral(newMessage));
    void this.#inTurn(() => this.#showProgress());
    return deferred;
  }

  /**
   * Replaces the pressed message. Where there is none, or a private view would show in public, sends a new one.
   * A press never adds a public message this way.
   */
  show(view: View): Promise<unknown> {
    const source = this.#source;
    if (!source) return this.reply(view);
    if (this.#newMessage || (source.isPublic && !view.isPublic)) return this.reply({ ...view, isPublic: false });
    const update = async (payload: RequestContent) => {
      if (this.#state === 'unanswered') await this.#callback(Callback.UpdateMessage, payload);
      else await this.#toOriginal(Method.Patch, payload);
      if (source.isPublic) this.#publish(view, source.id, true);
    };
    this.#stopTimers();
    return source.hold.update(safeToReplace(view, this.#finger, this.#riskOf, this.#words), (newest) =>
      this.#inTurn(async () => {
        if (this.#state === 'unanswered' && isLarge(newest)) await this.#sendDeferral(null);
        return this.#withPayload(newest, update);
      }),
    );
  }

  /** Sends a new message. */
  reply(view: View): Promise<unknown> {
    const isPublic = Boolean(view.isPublic);
    const send = async (edit: RequestContent) => {
      if (this.#state === 'unanswered' && isLarge(view)) await this.#sendDeferral({ isPublic });
      const fresh = { ...edit, body: { ...edit.body, flags: flagsFor(isPublic) } };
      if (this.#state === 'unanswered') return this.#publish(view, await this.#firstMessage(fresh, isPublic), true);
      if (this.#state === 'spinner' && this.#spinnerIsPublic === isPublic) {
        const message = await this.#toOriginal(Method.Patch, edit);
        this.#state = 'answered';
        return this.#publish(view, idOf(message), true);
      }
      // Who can see a message is fixed when it is made.
      await this.#dropSpinner();
      const { applicationId, token } = this.#interaction;
      this.#publish(view, idOf(await this.#send(Method.Post, Routes.webhook(applicationId, token), fresh)), false);
    };
    return this.#answer(() => this.#withPayload(safeToAdd(view, this.#finger, this.#riskOf, this.#words), send));
  }

  openBox(box: Box): Promise<unknown> {
    // Only a first answer can open a box.
    if (this.#state !== 'unanswered') return this.reply({ content: this.#words.say('refusal.tooSlowForBox') });
    return this.#answer(() => this.#callback(Callback.Modal, { body: boxPayload(this.#ids, box) }));
  }

  /** As with a box, only a first answer can. */
  launchActivity(): Promise<unknown> {
    if (this.#state !== 'unanswered') return this.reply({ content: this.#words.say('refusal.tooSlowForBox') });
    return this.#answer(() => this.#callback(Callback.LaunchActivity));
  }

  suggest(all: readonly Choice[]): Promise<unknown> {
    const choices = all
      .filter(({ value }) => value.length <= MAX_CHOICE_LENGTH)
      .slice(0, MAX_CHOICES)
      .map(({ name, value }) => ({ name: name.slice(0, MAX_CHOICE_LENGTH), value }));
    return this.#answer(() => this.#callback(Callback.ApplicationCommandAutocompleteResult, { body: { choices } }));
  }

  /** Takes a press and leaves its message as it is. */
  acknowledge(): Promise<unknown> {
    return this.#answer(() =>
      this.#state === 'unanswered' ? this.#callback(Callback.DeferredMessageUpdate) : this.#dropSpinner(),
    );
  }

  close(): void {
    this.#stopTimers();
    this.#source?.hold.release();
  }

  #publish({ isPublic, about, content }: View, messageId: string | undefined, isOriginal: boolean): void {
    if (isPublic && messageId) this.published.push({ messageId, isOriginal, about, content });
  }

  #stopTimers(): void {
    clearTimeout(this.#deferTimer);
    clearInterval(this.#progressTimer);
  }

  #answer<Value>(request: () => Promise<Value>): Promise<Value> {
    this.#stopTimers();
    return this.#inTurn(request);
  }

  /** A failure goes to whoever awaits it, and the next request has its turn all the same. */
  #inTurn<Value>(request: () => Promise<Value>): Promise<Value> {
    const turn = this.#queue.then(request);
    this.#queue = turn.catch(() => {});
    return turn;
  }

  async #sendDeferral(newMessage: { readonly isPublic: boolean } | null): Promise<void> {
    this.#spinnerIsPublic = newMessage?.isPublic ?? false;
    const type = newMessage ? Callback.DeferredChannelMessageWithSource : Callback.DeferredMessageUpdate;
    const body = newMessage ? { flags: flagsFor(newMessage.isPublic) } : undefined;
    // If every try seemed to fail, it is too late for another first answer, and one of them may have got through.
    await this.#callback(type, { body }).catch(() => {});
    if (this.#expiry) throw this.#expiry;
    this.#state = newMessage ? 'spinner' : 'answered';
  }

  async #showProgress(): Promise<void> {
    const content = this.#progress;
    this.#progress = null;
    if (content === null || this.#state !== 'spinner') return;
    await this.#toOriginal(Method.Patch, messagePayload(this.#ids, { content }));
  }

  async #dropSpinner(): Promise<undefined> {
    if (this.#state !== 'spinner') return;
    await this.#toOriginal(Method.Delete).catch(allow(Code.UnknownMessage));
    this.#state = 'answered';
  }

  /** Words stand in for a link button whose address is refused, and for a picture where a server may not upload files. */
  async #withPayload<Value>(view: View, request: (payload: RequestContent) => Promise<Value>): Promise<Value> {
    try {
      return await request(messagePayload(this.#ids, view));
    } catch (error) {
      const isInvalid = error instanceof Undelivered && error.hasCode(Code.InvalidFormBodyOrContentType);
      const written = isInvalid && withLinksAsText(view);
      if (written) return this.#withPayload(written, request);
      const { file, ...rest } = view;
      if (!file) throw error;
      allow(Code.AccessToFileUploadsHasBeenLimitedForThisGuild)(error);
      const content = `${view.content}\n${file.alt}`.slice(0, MAX_CONTENT);
      return request(messagePayload(this.#ids, { ...rest, content }));
    }
  }

  async #firstMessage(payload: RequestContent, needId: boolean): Promise<string | undefined> {
    const query = needId ? new URLSearchParams({ with_response: 'true' }) : undefined;
    const response = await this.#callback(Callback.ChannelMessageWithSource, { ...payload, query });
    if (!needId) return undefined;
    const { resource } = (response ?? {}) as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
    return idOf(resource?.message ?? (await this.#toOriginal(Method.Get).catch(() => undefined)));
  }

  async #callback(type: Callback, { body: data, ...rest }: RequestContent = {}): Promise<unknown> {
    const route = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    // After a retry this means that an earlier try got through.
    const response = await this.#send(Method.Post, route, { ...rest, body: { type, data } }).catch(
      allow(Code.InteractionHasAlreadyBeenAcknowledged),
    );
    this.#state = 'answered';
    return response;
  }

  #toOriginal(method: Method, payload?: RequestContent): Promise<unknown> {
    return this.#send(method, Routes.webhookMessage(this.#interaction.applicationId, this.#interaction.token), payload);
  }

  async #send(...request: Parameters<AnswerClient['send']>): Promise<unknown> {
    if (this.#expiry) throw this.#expiry;
    try {
      return await this.#answerClient.send(...request);
    } catch (error) {
      if (error instanceof Undelivered && error.isLate) this.#expiry = error;
      throw error;
    }
  }
}

function isLarge({ file }: View): boolean {
  return file?.data instanceof Uint8Array && file.data.length > LARGE_UPLOAD_BYTES;
}

function flagsFor(isPublic: boolean): MessageFlags | undefined {
  return isPublic ? undefined : MessageFlags.Ephemeral;
}

function idOf(message: unknown): string | undefined {
  return (message as Partial<APIMessage> | undefined)?.id;
}
