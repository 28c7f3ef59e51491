import {
  type APIMessage,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  type Interaction,
  MessageFlags,
  type RawFile,
  type REST,
  Routes,
} from 'discord.js';
import type { ActionIds } from './action-ids.ts';
import { isApiError } from './api-error.ts';
import type { Easel, PaintOrder } from './paint-order.ts';
import { boxPayload, messagePayload } from './payload.ts';
import { type Box, type Choice, MAX_CHOICE_LENGTH, MAX_CHOICES, MAX_CONTENT, type View } from './view.ts';

/** Discord allows three seconds, network included. */
const DEFER_AFTER_MS = 1000;
const PROGRESS_EVERY_MS = 700;

/** `spinner` is a new message that still waits for its content. */
type State = 'unanswered' | 'spinner' | 'answered';

/** Answers one interaction: in one request if the work is quick, and by deferring first if it is not. */
export class Responder {
  readonly #interaction: Interaction;
  readonly #rest: REST;
  readonly #ids: ActionIds;
  /** The message that was pressed, if one was. */
  readonly #source: { readonly isPublic: boolean; readonly easel: Easel } | null;
  readonly #deferTimer: NodeJS.Timeout | undefined;
  #state: State = 'unanswered';
  /** Set when the answer will be a new message, so that a wait shows a spinner. */
  #newMessage: { readonly isPublic: boolean } | null;
  #progress: string | null = null;
  #progressTimer: NodeJS.Timeout | undefined;
  /** Requests go one after another, or a deferral could land after the answer. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(interaction: Interaction, ids: ActionIds, paintOrder: PaintOrder) {
    this.#interaction = interaction;
    this.#rest = interaction.client.rest;
    this.#ids = ids;
    const message = 'message' in interaction ? interaction.message : null;
    this.#source = message && {
      isPublic: !message.flags.has(MessageFlags.Ephemeral),
      easel: paintOrder.hold(message.id),
    };
    this.#newMessage = message ? null : { isPublic: false };
    if (!interaction.isAutocomplete()) this.#deferTimer = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  }

  /** Whether a later press has already been answered on the pressed message. */
  get overtaken(): boolean {
    return this.#source?.easel.overtaken() ?? false;
  }

  expectNewMessage(isPublic = false): void {
    this.#newMessage = { isPublic };
  }

  /** Shown in place of the spinner, if the work takes long enough to get one. */
  progress(text: string): void {
    this.#progress = text;
  }

  /** Replaces the pressed message. Where there is none, or it differs in who can see it, sends a new one. */
  show(view: View): Promise<unknown> {
    const source = this.#source;
    if (!source || this.#newMessage || source.isPublic !== Boolean(view.isPublic)) return this.reply(view);
    return this.#answer(() =>
      source.easel.paint(view, (latest) =>
        this.#send(latest, async ({ body, files }) => {
          if (this.#state === 'unanswered') await this.#callback(Callback.UpdateMessage, body, files);
          else await this.#rest.patch(this.#original(), { body, files, auth: false });
        }),
      ),
    );
  }

  /** Sends a new message. With `needId`, resolves to its id where Discord gives one. */
  reply(view: View, needId = false): Promise<string | undefined> {
    const isPublic = Boolean(view.isPublic);
    return this.#answer(() =>
      this.#send(view, async ({ body, files }) => {
        const data = { ...body, flags: isPublic ? undefined : MessageFlags.Ephemeral };
        if (this.#state === 'unanswered') return this.#callback(Callback.ChannelMessageWithSource, data, files, needId);
        if (this.#state === 'spinner') {
          if (this.#newMessage?.isPublic === isPublic) {
            return idOf(await this.#rest.patch(this.#original(), { body, files, auth: false }));
          }
          // Who can see a message is fixed when it is made.
          await this.#rest.delete(this.#original(), { auth: false });
          this.#state = 'answered';
        }
        const { applicationId, token } = this.#interaction;
        return idOf(await this.#rest.post(Routes.webhook(applicationId, token), { body: data, files, auth: false }));
      }),
    );
  }

  openBox(box: Box): Promise<unknown> {
    return this.#answer(() => this.#callback(Callback.Modal, boxPayload(this.#ids, box)));
  }

  suggest(all: readonly Choice[]): Promise<unknown> {
    const choices = all
      .filter(({ value }) => value.length <= MAX_CHOICE_LENGTH)
      .slice(0, MAX_CHOICES)
      .map(({ name, value }) => ({ name: name.slice(0, MAX_CHOICE_LENGTH), value }));
    return this.#answer(() => this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices }));
  }

  /** Takes a press and leaves its message as it is. */
  acknowledge(): Promise<unknown> {
    return this.#answer(async () => {
      if (this.#state === 'unanswered') await this.#callback(Callback.DeferredMessageUpdate);
      else if (this.#state === 'spinner') await this.#rest.delete(this.#original(), { auth: false });
    });
  }

  close(): void {
    this.#stopTimers();
    this.#source?.easel.release();
  }

  #stopTimers(): void {
    clearTimeout(this.#deferTimer);
    clearInterval(this.#progressTimer);
  }

  #answer<Value>(request: () => Promise<Value>): Promise<Value> {
    this.#stopTimers();
    return this.#inTurn(request);
  }

  /** A failure goes to whoever awaits it. Nobody awaits a deferral or progress: the answer will meet the same fault. */
  #inTurn<Value>(request: () => Promise<Value>): Promise<Value> {
    const turn = this.#queue.then(request);
    this.#queue = turn.catch(() => {});
    return turn;
  }

  #defer(): void {
    const newMessage = this.#newMessage;
    void this.#inTurn(async () => {
      if (!newMessage) return this.#callback(Callback.DeferredMessageUpdate);
      const flags = newMessage.isPublic ? undefined : MessageFlags.Ephemeral;
      await this.#callback(Callback.DeferredChannelMessageWithSource, { flags });
      this.#state = 'spinner';
      return this.#showProgress();
    });
    this.#progressTimer = setInterval(() => void this.#inTurn(() => this.#showProgress()), PROGRESS_EVERY_MS);
  }

  async #showProgress(): Promise<undefined> {
    const content = this.#progress;
    this.#progress = null;
    if (content === null || this.#state !== 'spinner') return;
    await this.#rest.patch(this.#original(), { body: messagePayload(this.#ids, { content }).body, auth: false });
  }

  /** Where a server may not upload files, the picture's words stand in for it. */
  async #send<Value>(
    view: View,
    request: (payload: ReturnType<typeof messagePayload>) => Promise<Value>,
  ): Promise<Value> {
    try {
      return await request(messagePayload(this.#ids, view));
    } catch (error) {
      const { file, ...rest } = view;
      if (!file || !isApiError(error, Code.AccessToFileUploadsHasBeenLimitedForThisGuild)) throw error;
      return request(
        messagePayload(this.#ids, { ...rest, content: `${view.content}\n${file.alt}`.slice(0, MAX_CONTENT) }),
      );
    }
  }

  async #callback(type: Callback, data?: object, files?: RawFile[], needId = false): Promise<string | undefined> {
    const { id, token } = this.#interaction;
    const query = needId ? new URLSearchParams({ with_response: 'true' }) : undefined;
    let response: unknown;
    try {
      response = await this.#rest.post(Routes.interactionCallback(id, token), {
        body: { type, data },
        files,
        query,
        auth: false,
      });
    } catch (error) {
      // discord.js retries after a 5xx, and the first try may have got through.
      if (!isApiError(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
    this.#state = 'answered';
    return idOf((response as { resource?: { message?: APIMessage } } | undefined)?.resource?.message);
  }

  #original(): `/${string}` {
    return Routes.webhookMessage(this.#interaction.applicationId, this.#interaction.token);
  }
}

function idOf(message: unknown): string | undefined {
  return (message as Partial<APIMessage> | undefined)?.id;
}
