import type { View } from './view.ts';

/** Longer than a round trip, and short enough that one stuck answer does not hold up the next press. */
const PATIENCE_MS = 400;

interface HeldMessage {
  holders: number;
  /** The view that must end on top. */
  newest: View | null;
  /** `landed` resolves when Discord has responded to it, well or badly. */
  lastSent: { readonly view: View; readonly landed: Promise<unknown> } | null;
}

/** One interaction's hold on the message that it came from. */
export interface MessageHold {
  /** Whether another answer has gone to this message since the hold began. */
  overtaken(): boolean;
  /** Sends the view, or a newer one if there is one by then. It may send more than once. */
  update(view: View, send: (view: View) => Promise<void>): Promise<void>;
  release(): void;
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

  hold(messageId: string): MessageHold {
    const message = this.#messages.get(messageId) ?? { holders: 0, newest: null, lastSent: null };
    this.#messages.set(messageId, message);
    message.holders++;
    const newestAtStart = message.newest;
    return {
      overtaken: () => message.newest !== newestAtStart,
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
