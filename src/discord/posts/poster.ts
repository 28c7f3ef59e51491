import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Client, RouteLike } from 'discord.js';
import type { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { HOUR_MS } from '../../dates/day.ts';
import type { Change, Play } from '../../play/core/index.ts';
import { markPosts, type Post, type PostPlace, rememberPost, type Subject } from '../../play/posts/index.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Words } from '../../words/words.ts';
import type { ActionIds } from '../interactions/actions.ts';
import type { NameFilter } from '../interactions/auto-mod.ts';
import type { View } from '../interactions/view.ts';
import type { OldEdits } from './old-edits.ts';
import { type Sender, SendFailure } from './sender.ts';

/** How long to leave a channel, message or role alone after a refusal that the gateway's cache does not explain. */
export const REFUSAL_REST_MS = HOUR_MS;
/** Servers looked at before a press gets its turn. */
const SERVERS_AT_ONCE = 5;

type PostOutcome = 'sent' | 'found' | 'skipped' | 'edited' | 'paused' | 'failed';

/** The way to edit a message through the interaction that last wrote it. */
export interface Token {
  readonly route: RouteLike;
  readonly issuedAt: number;
  /** The language that it was written in. */
  readonly words: Words;
}

/** What sending anything unasked works with. */
export interface Poster {
  readonly client: Client;
  readonly play: Play;
  readonly ids: ActionIds;
  readonly log: Logger;
  readonly onPost: (outcome: PostOutcome) => void;
  readonly sender: Sender;
  /** By the kind of their subject. */
  readonly kinds: ReadonlyMap<string, PostKind>;
  readonly nameFilter: NameFilter;
  readonly oldEdits: OldEdits;
  /** By message, or by `playerKey`. A token lets anyone post as the bot, so none is written to disk. */
  readonly tokens: LRUCache<string, Token>;
  /** The work under way, by the keys given to `runOnce`. */
  readonly running: Map<string, Promise<void>>;
  /** The last work in each line of `inLine`. */
  readonly lines: Map<string, Promise<void>>;
  /** The nonces that this run has sent and had no clear answer to. */
  readonly unanswered: Set<string>;
  /** What last failed in a server or a channel, such as a thread or a role, and how long the bot leaves it alone. */
  readonly refusals: Map<string, { readonly reason: Phrase; readonly until: number }>;
  /** For a fault of our own, such as a full disk, that nobody is waiting to hear of. */
  readonly report: (error: unknown) => void;
}

/** How the posts about one kind of subject are kept up to date. */
export interface PostKind {
  /** Work that an edit waits for, as it is too long to do while drawing. */
  prepare?(play: Play, post: Post): Promise<void>;
  /** The message as it should read now. */
  draw(poster: Poster, post: Post, words: Words): View;
  /** Its text alone, where drawing it all is slow. */
  text?(poster: Poster, post: Post, words: Words): string;
  /** In place of `rememberPost` and `dropPosts`, where the feature has more to check or record. */
  remember?(play: Play, place: PostPlace, subject: Subject): void;
  drop?(play: Play, post: Post): void;
  /** The id of a picture that an edit keeps, in place of uploading the view's. Null if it went out with none. */
  keptFile?(post: Post): string | null | undefined;
  /** Left as it was sent until its player is forgotten. */
  readonly isOnlyEmptied?: boolean;
  /** Edited every few seconds, in a queue of its own. */
  readonly isLive?: boolean;
  /** Many in a channel may fall due at once when they are old, so they keep to that limit before Discord asks. */
  readonly isPacedWhenOld?: boolean;
  /** It has served its purpose, and is deleted in place of its next edit. */
  isSpent?(poster: Poster, post: Post): boolean;
  /** While others need its buttons, the message is not deleted. */
  isInUse?(play: Play, post: Post): boolean;
  /** Tells a forgotten player how to have one edited that is out of the bot's reach. */
  readonly remedy?: Phrase;
}

type ServerListener = (poster: Poster, guildId: string) => void;

/** All that a feature sends unasked. */
export interface FeaturePosts {
  readonly kinds: Readonly<Record<string, PostKind>>;
  /** Makes what runs each minute, to send whatever is due. That rejects only for a fault of our own. */
  readonly createTick?: (poster: Poster) => () => Promise<void>;
  /** Sends what cannot wait for the next minute. It rejects only for a fault of our own. */
  readonly onChange?: (poster: Poster, change: Change) => Promise<void> | null;
  /** An interaction has opened a way into a channel where the bot cannot post. */
  readonly onToken?: (poster: Poster, channelId: string) => Promise<void>;
  /** Neither is called for an outage. */
  readonly onJoin?: ServerListener;
  readonly onLeave?: ServerListener;
  /** The bot's permissions there may have changed. */
  readonly onAccessChange?: ServerListener;
}

/** Notes what a message that has just gone out with this `text` shows. */
export function rememberSubject(poster: Poster, words: Words, place: PostPlace, subject: Subject, text?: string): void {
  const { play } = poster;
  const kind = poster.kinds.get(subject.kind);
  if (!kind) throw new Error(`No feature draws posts of kind ${subject.kind}`);
  (kind.remember ?? rememberPost)(play, place, subject);
  if (kind.isOnlyEmptied) return;
  const post = { ...place, detail: null, ...subject, isStale: false };
  const current = kind.text?.(poster, post, words) ?? kind.draw(poster, post, words).content;
  // While it was on its way, a change had no post to mark.
  if (current !== text) markPosts(play, { messageId: place.messageId, kind: subject.kind });
}

/** Work with the same key is never under way twice. A stop waits for it. */
export function runOnce({ running }: Poster, key: string, work: () => Promise<void>): Promise<void> {
  const started = running.get(key) ?? work().finally(() => running.delete(key));
  running.set(key, started);
  // Its caller may await it only later.
  started.catch(() => {});
  return started;
}

/** Discord limits each channel, so the work for one goes a piece at a time. */
export function inLine({ lines }: Poster, key: string, work: () => Promise<void>): Promise<void> {
  const turn: Promise<void> = (lines.get(key)?.then(work, work) ?? work()).finally(() => {
    if (lines.get(key) === turn) lines.delete(key);
  });
  lines.set(key, turn);
  return turn;
}

export async function allOrFirstFault(work: Iterable<unknown>): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === 'rejected') throw result.reason;
}

export async function forServers<Item>(
  { sender }: Poster,
  items: readonly Item[],
  start: (item: Item) => unknown,
): Promise<void> {
  const work: unknown[] = [];
  for (const [index, item] of items.entries()) {
    if (index % SERVERS_AT_ONCE === SERVERS_AT_ONCE - 1) await nextTurn();
    if (!sender.isOpen) break;
    work.push(start(item));
  }
  await allOrFirstFault(work);
}

/** After a passing failure the next tick tries again, and after a refusal the next hour. Throws a fault of our own. */
export function noteFailure({ play, log, refusals }: Poster, what: string, guildId: string, error: unknown): void {
  if (!(error instanceof SendFailure)) throw error;
  const isRefused = error.kind === 'refused';
  refusals.set(`${what} ${guildId}`, { reason: error.reason, until: isRefused ? play.now() + REFUSAL_REST_MS : 0 });
  if (isRefused) log.info({ guildId, reason: error.message }, `Discord refused a server's ${what}`);
}

/** Why Discord has refused that in a server, for as long as the bot leaves it alone. */
export function refusalIn({ play, refusals }: Poster, what: string, guildId: string): Phrase | null {
  const refusal = refusals.get(`${what} ${guildId}`);
  return refusal && play.now() < refusal.until ? refusal.reason : null;
}

/** The last failure of any kind, and the minute by which the bot will have tried again. */
export function lastFailureIn({ play, refusals }: Poster, what: string, guildId: string) {
  const failure = refusals.get(`${what} ${guildId}`);
  return failure && { reason: failure.reason, retryAt: Math.max(failure.until, play.now()) + 60_000 };
}

export function forgetRefusal({ refusals }: Poster, what: string, guildId: string): void {
  refusals.delete(`${what} ${guildId}`);
}

/** After this the answer says that the work is still to come. */
const WAIT_FOR_POSTER_MS = 5000;

export function waitBriefly(postersWork?: Promise<unknown>): Promise<unknown> {
  return Promise.race([postersWork, sleep(WAIT_FOR_POSTER_MS, undefined, { ref: false })]);
}
