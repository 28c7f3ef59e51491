import { arena } from './arena.ts';
import { net } from './net.ts';

// The children that compete for a place in a beam's next level.

const { scratch } = arena;

export const MOST_CANDIDATES = 1 << 17;

const part = (index: number) => scratch.subarray(index * MOST_CANDIDATES, (index + 1) * MOST_CANDIDATES);
const estimates = part(0);
/** The parent's place in its level, packed with the move. */
const origins = part(1);
const families = part(2);
const ranking = part(3);
const familySizes = part(4);

export const candidates = { estimates, origins, families };

const INDEX_BITS = Math.log2(MOST_CANDIDATES);
const FURTHEST_BEHIND = 2 ** (31 - INDEX_BITS) - 1;
/** What a candidate is marked down by, for each doubling of the better ones in its family. */
const CROWDING = 0.6 * net.ONE_MOVE;
const MARKDOWNS = Int16Array.from({ length: 256 }, (_, better) => CROWDING * Math.log2(1 + better));

export function bestOf(count: number): number {
  let best = estimates[0];
  for (let index = 1; index < count; index++) best = Math.min(best, estimates[index]);
  return best;
}

/** As `keepBest`, but it shuns crowds. A beam that fills with rearrangements of one position is lost if that is a trap. */
export function keepVaried(count: number, kept: number, best: number): void {
  for (let index = 0; index < count; index++) {
    ranking[index] = (Math.min(FURTHEST_BEHIND, estimates[index] - best) << INDEX_BITS) | index;
  }
  ranking.subarray(0, count).sort();
  const mask = Math.min(MOST_CANDIDATES, 4 << (32 - Math.clz32(count))) - 1;
  familySizes.fill(0, 0, mask + 1);
  for (let rank = 0; rank < count; rank++) {
    const index = ranking[rank] & (MOST_CANDIDATES - 1);
    estimates[index] += MARKDOWNS[Math.min(MARKDOWNS.length - 1, familySizes[families[index] & mask]++)];
  }
  keepBest(count, kept);
}

/** Quickselect: moves the `kept` lowest estimates to the front, and returns the highest of them. */
export function keepBest(count: number, kept: number): number {
  let low = 0;
  let high = count - 1;
  while (low < high) {
    const pivot = estimates[(low + high) >> 1];
    let left = low;
    let right = high;
    while (left <= right) {
      while (estimates[left] < pivot) left++;
      while (estimates[right] > pivot) right--;
      if (left <= right) swap(left++, right--);
    }
    if (kept - 1 <= right) high = right;
    else if (kept - 1 >= left) low = left;
    else break;
  }
  return estimates[kept - 1];
}

function swap(first: number, second: number): void {
  const estimate = estimates[first];
  const origin = origins[first];
  const family = families[first];
  estimates[first] = estimates[second];
  origins[first] = origins[second];
  families[first] = families[second];
  estimates[second] = estimate;
  origins[second] = origin;
  families[second] = family;
}
