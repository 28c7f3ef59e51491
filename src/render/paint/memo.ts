import { LRUCache } from 'lru-cache';

interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

const TIME_UP = new Error('The time for this try is up');
let deadline = Number.POSITIVE_INFINITY;

/** Null if `draw` is still making what it will remember after `ms`. All that is kept, so the next try gets further. */
export function tryWithin<Value>(ms: number, draw: () => Value): Value | null {
  deadline = performance.now() + ms;
  try {
    return draw();
  } catch (error) {
    if (error === TIME_UP) return null;
    throw error;
  } finally {
    deadline = Number.POSITIVE_INFINITY;
  }
}

/** Remembers what `make` gave for each key. Keys must come from a small fixed set, as a `Map` forgets nothing. */
export function memo<Key, Value>(make: (key: Key) => Value, known: Store<Key, Value> = new Map()): (key: Key) => Value {
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = make(key);
      known.set(key, value);
      if (performance.now() > deadline) throw TIME_UP;
    }
    return value;
  };
}

/** For keys that have no end, such as texts. It remembers only the `most` last used, and tells them apart by `idOf`. */
export function boundedMemo<Key extends {}, Value extends {}>(
  most: number,
  make: (key: Key) => Value,
  idOf: (key: Key) => Key | string = (key) => key,
): (key: Key) => Value {
  const known = new LRUCache<Key | string, Value>({ max: most });
  return memo(make, { get: (key) => known.get(idOf(key)), set: (key, value) => known.set(idOf(key), value) });
}
