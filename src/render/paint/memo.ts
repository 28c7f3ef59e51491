import { LRUCache } from 'lru-cache';

interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Remembers what `make` gave for each key. Keys must come from a small fixed set, as a `Map` forgets nothing. */
export function memo<Key, Value>(make: (key: Key) => Value, known: Store<Key, Value> = new Map()): (key: Key) => Value {
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = make(key);
      known.set(key, value);
    }
    return value;
  };
}

/** For keys that have no end, such as texts. It remembers only the `most` last used. */
export function boundedMemo<Key extends {}, Value extends {}>(
  most: number,
  make: (key: Key) => Value,
): (key: Key) => Value {
  return memo<Key, Value>(make, new LRUCache<Key, Value>({ max: most }));
}
