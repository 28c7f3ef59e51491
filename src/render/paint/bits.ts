/** Up to 24 bits in the low end of a number, with their count above them. */
export type Chunk = number;

const CHUNK_BITS = 24;
const VALUE = (1 << CHUNK_BITS) - 1;

export function chunkOf(value: number, bits: number): Chunk {
  return (bits << CHUNK_BITS) | value;
}

/** Both as one chunk, or null if they do not fit. */
export function joined(first: Chunk, second: Chunk): Chunk | null {
  const firstBits = first >> CHUNK_BITS;
  const bits = firstBits + (second >> CHUNK_BITS);
  return bits > CHUNK_BITS ? null : chunkOf((first & VALUE) | ((second & VALUE) << firstBits), bits);
}

/** Packs bits lowest first, as deflate wants them. */
export class BitWriter {
  readonly #output: DataView;
  #bytes = 0;
  /** What is left over after the last whole byte. */
  #rest = 0;
  #restBits = 0;

  constructor(output: ArrayBuffer) {
    this.#output = new DataView(output);
  }

  /** Stores four bytes every time and moves on past the whole ones, which is quicker than asking how many there are. */
  write(chunk: Chunk): void {
    const pending = this.#rest | ((chunk & VALUE) << this.#restBits);
    const bits = this.#restBits + (chunk >> CHUNK_BITS);
    this.#output.setInt32(this.#bytes, pending, true);
    this.#bytes += bits >> 3;
    this.#rest = pending >> (bits & ~7);
    this.#restBits = bits & 7;
  }

  fillByte(): void {
    this.write(chunkOf(0, -this.#restBits & 7));
  }

  /** The whole bytes so far. */
  get written(): Uint8Array {
    return new Uint8Array(this.#output.buffer, 0, this.#bytes);
  }
}
