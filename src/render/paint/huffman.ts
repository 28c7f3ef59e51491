const LONGEST_CODE = 15;

/**
 * How many bits each symbol gets. All start at the longest that deflate allows, and the one that gains most for the room
 * it takes is shortened, until no room is left: decoders refuse a code with gaps.
 */
export function codeLengths(counts: readonly number[]): number[] {
  const lengths = counts.map(() => LONGEST_CODE);
  const roomOf = (symbol: number) => 1 << (LONGEST_CODE - lengths[symbol]);
  const gainOf = (symbol: number) => counts[symbol] / roomOf(symbol);
  for (let room = (1 << LONGEST_CODE) - counts.length; room > 0; ) {
    let best = -1;
    for (let symbol = 0; symbol < counts.length; symbol++) {
      if (roomOf(symbol) <= room && (best < 0 || gainOf(symbol) > gainOf(best))) best = symbol;
    }
    room -= roomOf(best);
    lengths[best]--;
  }
  return lengths;
}

/** Deflate writes codes highest bit first, unlike everything else. */
export function reversed(code: number, bits: number): number {
  let result = 0;
  for (let bit = 0; bit < bits; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}

/** The codes that a decoder derives from these lengths (RFC 1951, 3.2.2), ready to write. */
export function codesOf(lengths: readonly number[]): number[] {
  const codes = lengths.map(() => 0);
  for (let bits = 1, next = 0; bits <= LONGEST_CODE; bits++, next <<= 1) {
    lengths.forEach((length, symbol) => {
      if (length === bits) codes[symbol] = reversed(next++, bits);
    });
  }
  return codes;
}
