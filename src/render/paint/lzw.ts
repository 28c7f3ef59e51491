import { NO_COLOUR, PALETTE_SIZE } from './palette.ts';

const PIXEL_BITS = Math.log2(PALETTE_SIZE);
const RESET = PALETTE_SIZE;
const END = RESET + 1;
const MOST_CODES = 4096;
const BLOCK_BYTES = 255;
const NONE = -1;

/**
 * GIF's compression. Most pixels of a replay's frame are clear, and a library reads them one by one, which was most of
 * a replay's cost. Here a run of them takes one step for each code that it writes.
 */
export class LzwWriter {
  readonly #output: Uint8Array;
  /** The code for a string and one more pixel, at `code * PALETTE_SIZE + pixel`; 0 if it has none. */
  readonly #longer = new Uint16Array(MOST_CODES * PALETTE_SIZE);
  /** Where each code is entered in `#longer`. */
  readonly #entries = new Int32Array(MOST_CODES);
  /** The code for each length of clear run, up to `#longestRun`. */
  readonly #runs = new Uint16Array(MOST_CODES).fill(NO_COLOUR);
  #longestRun = 1;
  #codes = END + 1;
  #codeBits = PIXEL_BITS + 1;
  /** The string read and not yet written, and its length if all of it is clear. */
  #string = NONE;
  #run = 0;
  #bits = 0;
  #bitCount = 0;
  #at = 0;
  #blockAt = 0;

  constructor(output: Uint8Array) {
    this.#output = output;
  }

  /** Starts a frame's pixels at this place in the output. */
  begin(at: number): void {
    this.#output[at] = PIXEL_BITS;
    this.#blockAt = at + 1;
    this.#at = at + 2;
    this.#string = NONE;
    this.#run = 0;
    this.#codeBits = PIXEL_BITS + 1;
    this.#reset();
  }

  put(pixel: number): void {
    if (this.#string !== NONE) {
      const entry = this.#string * PALETTE_SIZE + pixel;
      const known = this.#longer[entry];
      const run = pixel === NO_COLOUR && this.#run > 0 ? this.#run + 1 : 0;
      if (known !== 0) {
        this.#string = known;
        this.#run = run;
        return;
      }
      this.#write(this.#string);
      this.#learn(entry, run);
    }
    this.#string = pixel;
    this.#run = pixel === NO_COLOUR ? 1 : 0;
  }

  putClear(count: number): void {
    for (let left = count; left > 0; ) {
      const leap = this.#run === 0 ? 0 : Math.min(left, this.#longestRun - this.#run);
      if (leap === 0) this.put(NO_COLOUR);
      else {
        this.#run += leap;
        this.#string = this.#runs[this.#run];
      }
      left -= leap || 1;
    }
  }

  /** Returns the place in the output after the frame. */
  end(): number {
    this.#write(this.#string);
    // A reader learns a code from the last string too, and may widen its codes for it.
    if (this.#codes === 1 << this.#codeBits && this.#codes < MOST_CODES) this.#codeBits++;
    this.#write(END);
    if (this.#bitCount > 0) this.#writeByte();
    this.#bitCount = 0;
    const lastBlock = this.#at - this.#blockAt - 1;
    this.#output[this.#blockAt] = lastBlock;
    if (lastBlock > 0) this.#output[this.#at++] = 0;
    return this.#at;
  }

  #learn(entry: number, run: number): void {
    if (this.#codes === MOST_CODES) {
      this.#reset();
      return;
    }
    if (this.#codes === 1 << this.#codeBits) this.#codeBits++;
    if (run > 0) {
      this.#runs[run] = this.#codes;
      this.#longestRun = run;
    }
    this.#entries[this.#codes] = entry;
    this.#longer[entry] = this.#codes++;
  }

  #reset(): void {
    this.#write(RESET);
    for (let code = END + 1; code < this.#codes; code++) this.#longer[this.#entries[code]] = 0;
    this.#codes = END + 1;
    this.#codeBits = PIXEL_BITS + 1;
    this.#longestRun = 1;
  }

  #write(code: number): void {
    this.#bits |= code << this.#bitCount;
    for (this.#bitCount += this.#codeBits; this.#bitCount >= 8; this.#bitCount -= 8) this.#writeByte();
  }

  #writeByte(): void {
    this.#output[this.#at++] = this.#bits;
    this.#bits >>= 8;
    if (this.#at <= this.#blockAt + BLOCK_BYTES) return;
    this.#output[this.#blockAt] = BLOCK_BYTES;
    this.#blockAt = this.#at++;
  }
}
