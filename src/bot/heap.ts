import { setFlagsFromString } from 'node:v8';

const GROWTH_PERCENT = 25;

/**
 * After a burst V8 lets garbage grow to as much as four times the live heap, and the system's allocator does not give
 * back what the boards among it took. V8 reads this flag at each full collection, so it may be set while running.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
}
