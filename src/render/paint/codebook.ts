import type { Bitmap } from './bitmap.ts';
import { type Chunk, chunkOf } from './bits.ts';
import { codeLengths, codesOf, reversed } from './huffman.ts';
import { AS_ABOVE, AS_LEFT, LONGEST_COPY, SHORTEST_COPY, TOKEN_KINDS, tokensOf } from './tokens.ts';

// The format is RFC 1951, 3.2.5 and 3.2.7.
const END_SYMBOL = 256;
const FIRST_LENGTH_SYMBOL = 257;
const SYMBOLS = 286;
const LAST_BLOCK_WITH_OWN_CODES = 0b101;
/** The header has a code of its own: ours leaves out its three kinds of repeat, and gives each length four bits. */
const HEADER_CODE = [0, 0, 0, ...Array<number>(16).fill(4)];

/** Added to every count, for the colours that the samples do not show. */
const UNSEEN_COUNT = 4;

/** A number as the range that it falls in, and the extra bits that place it there. */
interface Ranged {
  readonly symbol: number;
  readonly extra: number;
  readonly extraBits: number;
}

/** The ranges double in width after every `2 ** stepBits` symbols. */
function ranged(offset: number, stepBits: number, firstSymbol: number): Ranged {
  const extraBits = Math.max(0, 31 - Math.clz32(offset) - stepBits);
  const symbol = firstSymbol + (extraBits << stepBits) + (offset >> extraBits);
  return { symbol, extra: offset % (1 << extraBits), extraBits };
}

/** A token as a symbol and all the bits that follow it. Of the two distances in use, each has a one-bit code. */
function spell(token: number, rowDistance: Ranged): Ranged {
  if (token < AS_LEFT) return { symbol: token, extra: 0, extraBits: 0 };
  const pixels = token - (token < AS_ABOVE ? AS_LEFT : AS_ABOVE);
  const { symbol, extra, extraBits } =
    pixels === LONGEST_COPY
      ? { symbol: SYMBOLS - 1, extra: 0, extraBits: 0 }
      : ranged(Math.max(0, pixels - SHORTEST_COPY), 2, FIRST_LENGTH_SYMBOL);
  if (token < AS_ABOVE) return { symbol, extra, extraBits: extraBits + 1 };
  const distance = (rowDistance.extra << 1) | 1;
  return { symbol, extra: extra | (distance << extraBits), extraBits: extraBits + 1 + rowDistance.extraBits };
}

function headerOf(lengths: readonly number[], rowDistance: Ranged): Chunk[] {
  const above = rowDistance.symbol;
  const distances = Array.from({ length: above + 1 }, (_, symbol) => (symbol === 0 || symbol === above ? 1 : 0));
  return [
    chunkOf(LAST_BLOCK_WITH_OWN_CODES, 3),
    chunkOf(lengths.length - FIRST_LENGTH_SYMBOL, 5),
    chunkOf(distances.length - 1, 5),
    chunkOf(HEADER_CODE.length - 4, 4),
    ...HEADER_CODE.map((bits) => chunkOf(bits, 3)),
    ...[...lengths, ...distances].map((bits) => chunkOf(reversed(bits, 4), 4)),
  ];
}

/** One deflate code for all pictures of a kind, so that the bits of one can be copied into another. */
export interface Codebook {
  readonly header: readonly Chunk[];
  /** A token is written as its code and then its tail. */
  readonly codes: Int32Array;
  readonly tails: Int32Array;
  readonly end: Chunk;
}

/** It suits pictures that look like the samples, and serves any of their width. */
export function codebookFor(samples: readonly Bitmap[]): Codebook {
  // The row above is `width + 1` bytes back, and distances count from 1.
  const rowDistance = ranged(samples[0].width, 1, 0);
  const spellings = Array.from({ length: TOKEN_KINDS }, (_, token) => spell(token, rowDistance));
  const counts = Array<number>(SYMBOLS).fill(UNSEEN_COUNT);
  for (const sample of samples) {
    for (let y = 0; y < sample.height; y++) {
      for (const token of tokensOf(sample, y)) counts[spellings[token].symbol]++;
    }
  }
  const lengths = codeLengths(counts);
  const chunks = codesOf(lengths).map((code, symbol) => chunkOf(code, lengths[symbol]));
  return {
    header: headerOf(lengths, rowDistance),
    codes: Int32Array.from(spellings, ({ symbol }) => chunks[symbol]),
    tails: Int32Array.from(spellings, ({ extra, extraBits }) => chunkOf(extra, extraBits)),
    end: chunks[END_SYMBOL],
  };
}
