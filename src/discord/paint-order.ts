import type { View } from './view.ts';

interface Paint {
  readonly turn: number;
  readonly view: View;
}

interface Canvas {
  holders: number;
  turns: number;
  newestLanded: Paint | null;
}

/** One interaction's hold on the message that it came from. */
export interface Easel {
  /** Whether another answer has gone to this message since the hold began. */
  overtaken(): boolean;
  /** Sends the view. If a newer one landed first, sends that again, so that the newest always ends on top. */
  paint(view: View, send: (view: View) => Promise<void>): Promise<void>;
  release(): void;
}

/** Answers to one message can overtake each other, through a retry or a slow upload. This puts them right. */
export class PaintOrder {
  readonly #canvases = new Map<string, Canvas>();

  hold(messageId: string): Easel {
    const canvas = this.#canvases.get(messageId) ?? { holders: 0, turns: 0, newestLanded: null };
    this.#canvases.set(messageId, canvas);
    canvas.holders++;
    const turnsAtStart = canvas.turns;
    return {
      overtaken: () => canvas.turns > turnsAtStart,
      async paint(view, send) {
        let paint: Paint = { turn: ++canvas.turns, view };
        await send(paint.view);
        while (canvas.newestLanded && canvas.newestLanded.turn > paint.turn) {
          paint = canvas.newestLanded;
          await send(paint.view);
        }
        canvas.newestLanded = paint;
      },
      release: () => {
        if (--canvas.holders === 0) this.#canvases.delete(messageId);
      },
    };
  }
}
