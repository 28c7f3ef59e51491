import { InteractionResponseType as Callback, type Interaction, MessageFlags } from 'discord.js';
import type { Words } from '../../words/words.ts';
import { publicIdOf } from '../connection/rest.ts';
import type { ActionIds } from './actions.ts';
import { type AnswerClient, type RequestContent, Undelivered } from './answer-client.ts';
import { MadePrivate, type NameFilter } from './auto-mod.ts';
import { withFallbacks } from './fallbacks.ts';
import { LateEdit } from './late-edit.ts';
import { boxPayload, messagePayload } from './payload.ts';
import { type Finger, fingerOf, type RiskOf, safeToAdd, safeToReplace } from './second-tap.ts';
import { type Sent, TokenRequests } from './token-requests.ts';
import type { MessageHold, UpdateOrder } from './update-order.ts';
import { type Box, type Choice, MAX_CHOICE_LENGTH, MAX_CHOICES, type View } from './view.ts';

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
  readonly nameFilter: NameFilter;
}

/** A public message that an interaction has sent or changed. */
interface Published {
  readonly messageId: string;
  /** False for a follow-up. */
  readonly isOriginal: boolean;
  /** None where a press has only brought a token to it. */
  readonly view?: View;
}

/**
 * Answers one interaction: in one request if the work is quick, and by deferring first if it is not.
 * An answer that fails rejects with `Undelivered`.
 */
export class Responder {
  readonly published: Published[] = [];
  /** For the router to finish, once the interaction is over. */
  readonly lateEdits: LateEdit[] = [];
  readonly #interaction: Interaction;
  readonly #parts: ResponderParts;
  readonly #requests: TokenRequests;
  readonly #words: Words;
  /** The message that was pressed, if one was. */
  readonly #source: { readonly id: string; readonly isPublic: boolean; readonly hold: MessageHold } | null;
  readonly #finger: Finger | null;
  readonly #deferTimer: NodeJS.Timeout | undefined;
  #state: State = 'unanswered';
  /** Set when the answer will be a new message, so that a wait shows a spinner. */
  #newMessage: { readonly isPublic: boolean } | null;
  #spinnerIsPublic = false;
  #keepsSource = false;
  #progress: string | null = null;
  #progressTimer: NodeJS.Timeout | undefined;
  /** Requests go one after another, or a deferral could land after the answer. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(interaction: Interaction, parts: ResponderParts, waitedMs: number, words: Words) {
    this.#words = words;
    this.#interaction = interaction;
    this.#parts = parts;
    this.#requests = new TokenRequests(parts.answerClient, interaction);
    const message = 'message' in interaction ? interaction.message : null;
    this.#source = message && {
      id: message.id,
      isPublic: !message.flags.has(MessageFlags.Ephemeral),
      hold: parts.updateOrder.hold(message.id),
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

  /** The message that was pressed, if one was. */
  get sourceId(): string | undefined {
    return this.#source?.id;
  }

  get isOnPublic(): boolean {
    return this.#source?.isPublic ?? false;
  }

  /** Whether the interaction's token can send a follow-up. */
  get hasToken(): boolean {
    return this.#state === 'answered' && !this.#requests.expiry && !this.#interaction.isAutocomplete();
  }

  /** A token edits only its first answer. So the press is taken as an update, and a private answer follows that. */
  keepSource(): void {
    this.#keepsSource = true;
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
  async show(view: View): Promise<unknown> {
    const source = this.#source;
    if (!source) return this.reply(view);
    if (this.#newMessage || (source.isPublic && !view.isPublic)) return this.reply({ ...view, isPublic: false });
    const update = async (payload: RequestContent) => {
      if (this.#state !== 'unanswered' || !(await this.#updateAtOnce(payload))) await this.#requests.edit(payload);
      if (source.isPublic) this.published.push({ messageId: source.id, isOriginal: true, view });
    };
    const arrange = (shown: View) => safeToReplace(shown, this.#finger, this.#parts.riskOf, this.#words);
    source.hold.claim();
    const late = this.#lateEditOf(view);
    const first = late ? await late.firstView() : view;
    if (late?.isOvertakenOn(source.id)) return this.acknowledge();
    this.#stopTimers();
    await source.hold.update(arrange(first), (newest) =>
      this.#inTurn(async () => {
        if (this.#state === 'unanswered' && isLarge(newest)) await this.#sendDeferral(null);
        return this.#withPayload(newest, update);
      }),
    );
    return late?.sentAs({ messageId: source.id, arrange, edit: (shown) => this.#edit(shown) });
  }

  /** Sends a new message. */
  reply(view: View): Promise<unknown> {
    return this.#add(view, false);
  }

  /** Sends a message that is of no use unless others see it. Rejects with `MadePrivate` if they would not. */
  post(view: View): Promise<unknown> {
    return this.#add(view, true);
  }

  openBox(box: Box): Promise<unknown> {
    // Only a first answer can open a box.
    if (this.#state !== 'unanswered') return this.reply({ content: this.#words.say('refusal.tooSlowForBox') });
    return this.#answer(() => this.#callback(Callback.Modal, { body: boxPayload(this.#parts.ids, box) }));
  }

  /** As with a box, only a first answer can. False if it is too late for that or Discord refuses, and a reply is due. */
  async launchActivity(): Promise<boolean> {
    if (this.#state !== 'unanswered') return false;
    try {
      await this.#answer(() => this.#callback(Callback.LaunchActivity));
      return true;
    } catch (error) {
      if (error instanceof Undelivered && error.isRejected) return false;
      throw error;
    }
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

  #lateEditOf(view: View): LateEdit | undefined {
    const late = view.fuller && new LateEdit(view, this.#parts.updateOrder);
    if (late) this.lateEdits.push(late);
    return late;
  }

  async #edit(view: View, followUpId?: string): Promise<void> {
    await this.#withPayload(view, (payload) => this.#requests.edit(payload, followUpId));
  }

  async #add(asked: View, mustBeSeen: boolean): Promise<unknown> {
    const late = this.#lateEditOf(asked);
    const view = late ? await late.firstView() : asked;
    const arrange = (shown: View) => safeToAdd(shown, this.#finger, this.#parts.riskOf, this.#words);
    const isPublic = Boolean(view.isPublic);
    const send = async (edit: RequestContent) => {
      const isDeferred = isLarge(view) || (this.#keepsSource && !isPublic);
      if (this.#state === 'unanswered' && isDeferred) await this.#sendDeferral({ isPublic });
      const isOriginal =
        this.#state === 'unanswered' || (this.#state === 'spinner' && this.#spinnerIsPublic === isPublic);
      const message = await this.#newMessageWith(edit, isPublic, isOriginal, late?.isDue);
      const followUpId = isOriginal ? undefined : message?.id;
      if (message?.id) late?.sentAs({ messageId: message.id, arrange, edit: (shown) => this.#edit(shown, followUpId) });
      const messageId = isPublic && publicIdOf(message);
      if (messageId) this.published.push({ messageId, isOriginal, view });
      else if (mustBeSeen && message?.id) {
        await this.#requests.delete(followUpId);
        throw new MadePrivate();
      }
    };
    return this.#answer(() => this.#withPayload(arrange(view), send));
  }

  async #newMessageWith(edit: RequestContent, isPublic: boolean, isOriginal: boolean, needsId = false): Promise<Sent> {
    const fresh = { ...edit, body: { ...edit.body, flags: flagsFor(isPublic) } };
    if (!isOriginal) {
      // Who can see a message is fixed when it is made.
      await this.#dropSpinner();
      return this.#requests.followUp(fresh);
    }
    const message = await (this.#state === 'spinner'
      ? this.#requests.edit(edit)
      : this.#requests.firstMessage(fresh, isPublic || needsId));
    this.#state = 'answered';
    return message;
  }

  /** False where Discord limits the message's edits. The press is then taken, and its edit can wait. */
  async #updateAtOnce(payload: RequestContent): Promise<boolean> {
    try {
      await this.#callback(Callback.UpdateMessage, payload);
      return true;
    } catch (error) {
      if (!(error instanceof Undelivered && error.isBrieflyLimited)) throw error;
      await this.#sendDeferral(null);
      return false;
    }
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

  async #sendDeferral(wanted: { readonly isPublic: boolean } | null): Promise<void> {
    const newMessage = this.#keepsSource && !wanted?.isPublic ? null : wanted;
    this.#spinnerIsPublic = newMessage?.isPublic ?? false;
    const type = newMessage ? Callback.DeferredChannelMessageWithSource : Callback.DeferredMessageUpdate;
    const body = newMessage ? { flags: flagsFor(newMessage.isPublic) } : undefined;
    // If every try seemed to fail, it is too late for another first answer, and one of them may have got through.
    await this.#callback(type, { body }).catch(() => {});
    if (this.#requests.expiry) throw this.#requests.expiry;
    this.#state = newMessage ? 'spinner' : 'answered';
    if (!newMessage && this.#source?.isPublic) this.published.push({ messageId: this.#source.id, isOriginal: true });
  }

  async #showProgress(): Promise<void> {
    const content = this.#progress;
    this.#progress = null;
    if (content === null || this.#state !== 'spinner') return;
    await this.#requests.edit(messagePayload(this.#parts.ids, { content }));
  }

  async #dropSpinner(): Promise<undefined> {
    if (this.#state !== 'spinner') return;
    await this.#requests.delete();
    this.#state = 'answered';
  }

  #withPayload<Value>(view: View, request: (payload: RequestContent) => Promise<Value>): Promise<Value> {
    const { nameFilter, ids } = this.#parts;
    return nameFilter.send(this.#interaction.channelId ?? '', view, (shown) =>
      withFallbacks(shown, (taken) => request(messagePayload(ids, taken))),
    );
  }

  async #callback(type: Callback, content?: RequestContent): Promise<void> {
    await this.#requests.callback(type, content);
    this.#state = 'answered';
  }
}

function isLarge({ file }: View): boolean {
  return file?.data instanceof Uint8Array && file.data.length > LARGE_UPLOAD_BYTES;
}

function flagsFor(isPublic: boolean): MessageFlags | undefined {
  return isPublic ? undefined : MessageFlags.Ephemeral;
}
