import { LRUCache } from 'lru-cache';
import type { TopRows } from '../../play/daily/index.ts';
import { drawMonth, type MonthScene } from '../../render/month.ts';
import { DEFAULT_LOOK } from '../../render/scene.ts';
import type { Words } from '../../words/words.ts';
import type { View } from '../interactions/view.ts';

const STEPS = 3;

/** The post that holds one is edited all day. They show names, so none is kept for long. */
const pictures = new LRUCache<string, Uint8Array>({ max: 20, ttl: 60_000, ttlAutopurge: true });

/** For a podium that has someone on it. */
export function monthPicture({ period, rows, players, moreTied }: TopRows, words: Words): NonNullable<View['file']> {
  const places = rows
    .slice(0, STEPS)
    .map(({ rank, name = null, score, wins }) => ({ rank, name, points: score, wins }));
  const scene: MonthScene = {
    month: period.day,
    places,
    players,
    moreOnPodium: rows.length + moreTied - places.length,
  };
  const key = JSON.stringify([words.language, scene]);
  const data = pictures.get(key) ?? drawMonth(scene, DEFAULT_LOOK, words);
  pictures.set(key, data);
  const told = places.map(({ rank, name, points }, index) =>
    words.say('alt.monthPlace', {
      rank,
      name: name ?? words.say('picture.month.unnamed', { number: index + 1 }),
      count: points,
    }),
  );
  return {
    name: 'month.png',
    data,
    alt: words.say('alt.month', { month: { month: period.day }, places: told.join(' ') }),
  };
}
