/** Counts events in fixed windows of time, each opened by the first event after the last one closed. */
export class Allowance {
  readonly #limit: number;
  readonly #windowMs: number;
  readonly #now: () => number;
  #used = 0;
  #closesAt = Number.NEGATIVE_INFINITY;

  constructor(limit: number, windowMs: number, now = () => performance.now()) {
    this.#limit = limit;
    this.#windowMs = windowMs;
    this.#now = now;
  }

  get resetsInMs(): number {
    return Math.max(0, Math.ceil(this.#closesAt - this.#now()));
  }

  get remaining(): number {
    return this.resetsInMs > 0 ? this.#limit - this.#used : this.#limit;
  }

  /** False, and nothing is counted, if there is not room for all of them. */
  take(count = 1): boolean {
    if (this.resetsInMs === 0) {
      this.#used = 0;
      this.#closesAt = this.#now() + this.#windowMs;
    }
    if (this.#used + count > this.#limit) return false;
    this.#used += count;
    return true;
  }
}
