import { arena } from './arena.ts';

// A priority queue of 32-bit items: a stack for each priority, so no step costs more than a few loads.

const { scratch } = arena;

const BUCKETS = 2048;
/** Priorities start at 0 and go either way. Those out of range share the end buckets. */
const ZERO_BUCKET = BUCKETS / 2;
const NONE = 0;
/** An entry is two numbers in the scratch memory: the next entry in its bucket, and the item. */
const ENTRY_SIZE = 2;
/** More entries than one state has moves. */
const SPARE = 1024;

const buckets = new Int32Array(BUCKETS);
const queue = { size: 0, lowest: 0, end: 0, recycled: NONE };

export function clearQueue(): void {
  buckets.fill(NONE);
  queue.size = 0;
  queue.lowest = ZERO_BUCKET;
  queue.end = ENTRY_SIZE;
  queue.recycled = NONE;
}

export function queueIsEmpty(): boolean {
  return queue.size === 0;
}

export function queueIsFull(): boolean {
  return (queue.size + SPARE) * ENTRY_SIZE > scratch.length;
}

export function enqueue(priority: number, item: number): void {
  let entry = queue.recycled;
  if (entry === NONE) {
    entry = queue.end;
    queue.end += ENTRY_SIZE;
  } else queue.recycled = scratch[entry];
  const bucket = Math.max(0, Math.min(BUCKETS - 1, ZERO_BUCKET + priority));
  scratch[entry] = buckets[bucket];
  scratch[entry + 1] = item;
  buckets[bucket] = entry;
  queue.lowest = Math.min(queue.lowest, bucket);
  queue.size++;
}

/** The newest item among those of lowest priority. */
export function dequeue(): number {
  let bucket = queue.lowest;
  while (buckets[bucket] === NONE) bucket++;
  const entry = buckets[bucket];
  buckets[bucket] = scratch[entry];
  scratch[entry] = queue.recycled;
  queue.recycled = entry;
  queue.lowest = bucket;
  queue.size--;
  return scratch[entry + 1];
}

/** The priority of the item just taken, or 0 before the first. */
export function lastPriority(): number {
  return queue.lowest - ZERO_BUCKET;
}
