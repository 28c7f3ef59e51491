import type { CDPSession, Frame, Page } from 'playwright-core';
import { formatCard } from '../../src/notation/card.ts';
import { type Card, suitOf } from '../../src/rules/card.ts';
import { HOME, type Place } from '../../src/rules/place.ts';
import type { Step } from '../../src/rules/step.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A finger or a mouse at the table's page. It finds things by the names that the page promises to tools. */
export class Hand {
  readonly #page: Page;
  readonly #frame: Frame;
  readonly #touch: CDPSession | null;

  private constructor(frame: Frame, touch: CDPSession | null) {
    this.#page = frame.page();
    this.#frame = frame;
    this.#touch = touch;
  }

  static async at(page: Page, kind: 'finger' | 'mouse', frame = page.mainFrame()): Promise<Hand> {
    return new Hand(frame, kind === 'finger' ? await page.context().newCDPSession(page) : null);
  }

  /** On the card's rank and suit, where it will come to rest if it is still gliding. */
  card(card: Card): Promise<Point> {
    return this.#locate(`{
      const card = document.querySelector('[data-card="${formatCard(card)}"]');
      const { x, y } = card.parentElement.getBoundingClientRect();
      const { e, f } = new DOMMatrix(card.style.transform);
      ({ x: x + e + card.offsetWidth / 2, y: y + f + 7 });
    }`);
  }

  place(place: Place, card: Card = 0): Promise<Point> {
    return this.#locate(`{
      const place = document.querySelectorAll('[data-place="${place}"]')[${place === HOME ? suitOf(card) : 0}];
      const { x, y, width, height } = place.getBoundingClientRect();
      ({ x: x + width / 2, y: y + height / 2 });
    }`);
  }

  async down(at: Point): Promise<unknown> {
    if (this.#touch) return this.#touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at] });
    await this.#page.mouse.move(at.x, at.y);
    return this.#page.mouse.down();
  }

  move(to: Point): Promise<unknown> {
    const touched = this.#touch?.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    return touched ?? this.#page.mouse.move(to.x, to.y);
  }

  up(): Promise<unknown> {
    return (
      this.#touch?.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }) ?? this.#page.mouse.up()
    );
  }

  async tap(card: Card): Promise<void> {
    const { x, y } = await this.card(card);
    await (this.#touch ? this.#page.touchscreen.tap(x, y) : this.#page.mouse.click(x, y));
  }

  async drag(card: Card, to: Point): Promise<void> {
    await this.down(await this.card(card));
    await this.move(to);
    await this.up();
  }

  async play({ cards: [head], move }: Step): Promise<void> {
    await this.drag(head, await this.place(move.to, head));
  }

  /** From a script that gives a point in the table's own frame. */
  async #locate(script: string): Promise<Point> {
    const { x, y } = await this.#frame.evaluate<Point>(script);
    const corner = this.#frame.parentFrame() && (await (await this.#frame.frameElement()).boundingBox());
    return corner ? { x: x + corner.x, y: y + corner.y } : { x, y };
  }
}
