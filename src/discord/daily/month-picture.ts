import { LRUCache } from 'lru-cache';
import type { Play } from '../../play/core/index.ts';
import type { TopRows } from '../../play/daily/index.ts';
import { drawMonth, type MonthScene } from '../../render/month.ts';
import { unnamed } from '../../render/names.ts';
import { DEFAULT_LOOK } from '../../render/scene.ts';
import { sentences, type Words } from '../../words/words.ts';
import { drawInSlices } from '../interactions/draw-in-slices.ts';
import { markName } from '../interactions/marked-names.ts';
import type { View } from '../interactions/view.ts';

const STEPS = 3;

/** The post that holds one is edited all day. They show names, so none is kept for long. */
const pictures = new LRUCache<string, Uint8Array>({ max: 20, ttl: 60_000, ttlAutopurge: true });

/** For a podium that has someone on it. */
export function monthPicture(play: Play, podium: TopRows, words: Words): NonNullable<View['file']> {
  const { period, rows, players, moreTied } = podium;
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
  async function data(): Promise<Uint8Array> {
    const picture = pictures.get(key) ?? (await drawInSlices(play, () => drawMonth(scene, DEFAULT_LOOK, words)));
    pictures.set(key, picture);
    return picture;
  }
  const told = places.map(({ rank, name, points }, index) =>
    words.say('alt.monthPlace', {
      rank,
      name: name === null ? unnamed(index, words) : markName(rows[index].playerId, name),
      count: points,
    }),
  );
  return {
    name: 'month.png',
    data,
    alt: words.say('alt.month', { month: { month: period.day }, places: sentences(...told) }),
  };
}
