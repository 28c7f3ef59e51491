import type { View } from './view.ts';

/** Longer than a round trip, and short enough that one stuck answer does not hold up the next press. */
const PATIENCE_MS = 400;

interface Canvas {
  holders: number;
  /** The view that must end on top. */
  newest: View | null;
  /** `landed` resolves when Discord has responded to it, well or badly. */
  lastSent: { readonly view: View; readonly landed: Promise<unknown> } | null;
}

/** One interaction's hold on the message that it came from. */
export interface Easel {
  /** Whether another answer has gone to this message since the hold began. */
  overtaken(): boolean;
  /** Sends the view, or a newer one if there is one by then. It may send more than once. */
  paint(view: View, send: (view: View) => Promise<void>): Promise<void>;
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
export class PaintOrder {
  readonly #canvases = new Map<string, Canvas>();

  hold(messageId: string): Easel {
    const canvas = this.#canvases.get(messageId) ?? { holders: 0, newest: null, lastSent: null };
    this.#canvases.set(messageId, canvas);
    canvas.holders++;
    const newestAtStart = canvas.newest;
    return {
      overtaken: () => canvas.newest !== newestAtStart,
      async paint(view, send) {
        canvas.newest = view;
        if (canvas.lastSent) await patiently(canvas.lastSent.landed);
        for (;;) {
          const newest = canvas.newest;
          const sent = send(newest);
          canvas.lastSent = { view: newest, landed: Promise.allSettled([sent]) };
          await canvas.lastSent.landed;
          if (canvas.lastSent.view === newest) return sent;
        }
      },
      release: () => {
        if (--canvas.holders > 0) return;
        this.#canvases.delete(messageId);
        // A map's outgrown tables still point here until a full collection, and would keep the picture that long.
        canvas.newest = null;
        canvas.lastSent = null;
      },
    };
  }
}
