import { expect, onTestFinished, test, vi } from 'vitest';
import { drawInSlices } from '../../../src/discord/interactions/draw-in-slices.ts';
import { drawMonth } from '../../../src/render/month.ts';
import { memo } from '../../../src/render/paint/memo.ts';
import { DEFAULT_LOOK } from '../../../src/render/scene.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { emptyDatabase } from '../../support/database.ts';
import { playWith } from '../../support/play.ts';

/** On a machine so slow that every look at the clock finds 3 ms gone. */
function slowPlay() {
  let time = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (time += 3));
  const { db, close } = emptyDatabase();
  onTestFinished(() => {
    clock.mockRestore();
    close();
  });
  return playWith({ db });
}

test('a picture of new letters takes many tries, and is the same as one drawn at once', async () => {
  const places = [{ rank: 1, name: '鬱魑魅魍魎薔薇', points: 9, wins: 3 }];
  const draw = vi.fn(() =>
    drawMonth({ month: '2026-02-01', places, players: 1, moreOnPodium: 0 }, DEFAULT_LOOK, ENGLISH),
  );
  const play = slowPlay();
  const picture = await drawInSlices(play, draw);
  expect(draw.mock.calls.length).toBeGreaterThan(places[0].name.length);
  expect(Buffer.compare(picture, draw())).toBe(0);
  draw.mockClear();
  await drawInSlices(play, draw);
  expect(draw).toHaveBeenCalledOnce();
});

test('a fault in drawing is passed on, and cuts no later picture short', async () => {
  const broken = () => {
    throw new Error('No font');
  };
  await expect(drawInSlices(slowPlay(), broken)).rejects.toThrow('No font');
  expect([1, 2, 3].map(memo((key: number) => 2 * key))).toEqual([2, 4, 6]);
});
