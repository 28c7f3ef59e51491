import { createHash } from 'node:crypto';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { HOUR_MS } from '../../dates/day.ts';
import { Refusal } from '../../play/core/index.ts';
import { phrase } from '../../rules/phrase.ts';
import { isApiError } from '../connection/rest.ts';
import { namesIn, withNamesShown } from './marked-names.ts';
import type { View } from './view.ts';

/** Discord has made a public answer private, as AutoMod may in place of refusing it. */
export class MadePrivate extends Refusal {
  constructor() {
    super(phrase('refusal.madePrivate'));
  }
}

/** For an answer that was `Undelivered`, or a `SendFailure`. */
export function isBlocked(error: unknown): boolean {
  return error instanceof Error && isApiError(error.cause, Code.MessageWasBlockedByAutomaticModeration);
}

/** What has been learnt in one channel. Names are hashed, as they may outlast their players here. */
interface Verdicts {
  readonly passed: Set<string>;
  /** One name of each group is blocked. */
  refused: string[][];
}

const MOST_GROUPS = 20;

const hashOf = (name: string) => createHash('sha256').update(name).digest('base64').slice(0, 12);

/**
 * AutoMod refuses a whole message for one name in it, and does not say which. So the message goes again with mentions
 * for the names that have not passed there, and then for all. That is remembered for an hour, as each refusal may
 * alert the moderators.
 */
export class NameFilter {
  readonly #channels = new LRUCache<string, Verdicts>({ max: 5000, ttl: HOUR_MS });

  /** Calls `send` up to three times. Rejects as that does if it is not the names that are blocked. */
  async send<Value>(channelId: string, view: View, send: (shown: View) => Promise<Value>): Promise<Value> {
    const names = [...new Set(namesIn(view).map(hashOf))];
    if (names.length === 0) return send(view);
    // That a name passes in private says nothing of what others may be shown.
    const key = `${channelId} ${Boolean(view.isPublic)}`;
    const verdicts = this.#channels.get(key) ?? { passed: new Set(), refused: [] };
    if (!this.#channels.has(key)) this.#channels.set(key, verdicts);
    const unproved = (among: string[]) => among.filter((name) => !verdicts.passed.has(name));
    const groups = verdicts.refused.map(unproved).filter((group) => group.every((name) => names.includes(name)));
    const known = [...new Set(groups.flat())];
    const wider = [unproved(names), names];
    for (let hidden = known; ; ) {
      try {
        const value = await send(withNamesShown(view, (name) => !hidden.includes(hashOf(name))));
        for (const name of names) verdicts.passed[hidden.includes(name) ? 'delete' : 'add'](name);
        const added = hidden.filter((name) => !known.includes(name));
        if (added.length > 0) verdicts.refused = [added, ...verdicts.refused].slice(0, MOST_GROUPS);
        return value;
      } catch (error) {
        const next = wider.find(({ length }) => length > hidden.length);
        if (!next || !(isBlocked(error) || error instanceof MadePrivate)) throw error;
        hidden = next;
      }
    }
  }
}
