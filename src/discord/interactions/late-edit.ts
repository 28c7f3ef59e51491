import type { UpdateOrder, UpdateWatch } from './update-order.ts';
import type { View } from './view.ts';

/** Too short to notice, and it saves a second upload. */
const WAIT_MS = 100;

/** A message as it was first sent. */
interface Placed {
  readonly messageId: string;
  /** Lays a view out as the first was, so that no row moves. */
  arrange(view: View): View;
  edit(view: View): Promise<void>;
}

/** Takes a view's `fuller` form to its message: in the first answer if it comes soon, and else by an edit. */
export class LateEdit {
  readonly #view: View;
  readonly #order: UpdateOrder;
  readonly #watch: UpdateWatch;
  #placed: Placed | null = null;
  /** Whether the first answer had to go without. */
  isDue = false;

  constructor(view: View, order: UpdateOrder) {
    this.#view = view;
    this.#order = order;
    this.#watch = order.watch();
  }

  async firstView(): Promise<View> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<'late'>((resolve) => {
      timer = setTimeout(resolve, WAIT_MS, 'late');
    });
    const fuller = await Promise.race([this.#view.fuller, late]);
    clearTimeout(timer);
    this.isDue = fuller === 'late';
    return fuller === 'late' || !fuller ? this.#view : this.#redrawn(fuller);
  }

  /** Whether a later answer is meant for that message. */
  isOvertakenOn(messageId: string): boolean {
    return this.#watch.claimed.has(messageId);
  }

  sentAs(placed: Placed): void {
    if (this.isDue) this.#placed = placed;
  }

  /** Must be called, even if nothing was sent. */
  async finish(isWanted: () => boolean): Promise<void> {
    const placed = this.#placed;
    const fuller = placed && (await this.#view.fuller);
    this.#watch.stop();
    if (!fuller || !isWanted() || this.isOvertakenOn(placed.messageId)) return;
    const view = placed.arrange(this.#redrawn(fuller));
    const hold = this.#order.hold(placed.messageId);
    await hold.update(view, placed.edit).finally(hold.release);
  }

  /** Who can see it was settled when it was sent. */
  #redrawn(fuller: () => View): View {
    return { ...fuller(), isPublic: this.#view.isPublic };
  }
}
