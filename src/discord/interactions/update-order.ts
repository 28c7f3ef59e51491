import type { View } from './view.ts';

/** Longer than a round trip, and short enough that one stuck answer does not hold up the next press. */
const PATIENCE_MS = 400;

interface HeldMessage {
  holders: number;
  claims: number;
  /** The view that must end on top. */
  newest: View | null;
  /** `landed` resolves when Discord has responded to it, well or badly. */
  lastSent: { readonly view: View; readonly landed: Promise<unknown> } | null;
}

/** One interaction's hold on the message that it came from. */
export interface MessageHold {
  /** Whether another answer has claimed this message since the hold began. */
  overtaken(): boolean;
  /** Says that an answer is on its way, which outdates those that are still waiting for something. */
  claim(): void;
  /** Sends the view, or a newer one if there is one by then. It may send more than once. */
  update(view: View, send: (view: View) => Promise<void>): Promise<void>;
  release(): void;
}

export interface UpdateWatch {
  /** The messages claimed since it began, even by interactions that are over. */
  readonly claimed: ReadonlySet<string>;
  stop(): void;
}

function patiently(landed: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void landed.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/**
 * Answers to one message can overtake each other, through a retry or a slow upload, and Discord's responses do not
 * tell in which order they took effect. So each waits a moment for the one before, and one that is passed all the
 * same is followed by the newest view again.
 */
export class UpdateOrder {
  readonly #messages = new Map<string, HeldMessage>();

  readonly #watches = new Set<Set<string>>();

  /** It covers all messages, as a new one can be pressed before Discord has said what its id is. */
  watch(): UpdateWatch {
    const claimed = new Set<string>();
    this.#watches.add(claimed);
    return { claimed, stop: () => this.#watches.delete(claimed) };
  }

  hold(messageId: string): MessageHold {
    const message = this.#messages.get(messageId) ?? { holders: 0, claims: 0, newest: null, lastSent: null };
    this.#messages.set(messageId, message);
    message.holders++;
    const claimsAtStart = message.claims;
    return {
      overtaken: () => message.claims !== claimsAtStart,
      claim: () => {
        message.claims++;
        for (const claimed of this.#watches) claimed.add(messageId);
      },
      async update(view, send) {
        message.newest = view;
        if (message.lastSent) await patiently(message.lastSent.landed);
        for (;;) {
          const newest = message.newest;
          const sent = send(newest);
          message.lastSent = { view: newest, landed: Promise.allSettled([sent]) };
          await message.lastSent.landed;
          if (message.lastSent.view === newest) return sent;
        }
      },
      release: () => {
        if (--message.holders > 0) return;
        this.#messages.delete(messageId);
        // A map's outgrown tables still point here until a full collection, and would keep the picture that long.
        message.newest = null;
        message.lastSent = null;
      },
    };
  }
}
