import { GifReader } from 'omggif';
import { describe, expect, it } from 'vitest';
import { parseLine } from '../../src/notation/line.ts';
import { lineScenes } from '../../src/render/board-scene.ts';
import { homeRect } from '../../src/render/layout.ts';
import { drawReplay, flightsOf } from '../../src/render/replay.ts';
import { type BoardScene, DEFAULT_LOOK } from '../../src/render/scene.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { playLine } from '../../src/rules/line.ts';
import type { Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { card, sketch } from '../support/games.ts';
import { differences, inked, type Picture } from './pixels.ts';

const GLIDE_DELAY = 4;

function scenesOf(start: Position, line: string): BoardScene[] {
  return lineScenes(start, unwrap(playLine(start, parseLine(line))));
}

/** What a viewer sees after each frame, and for how many hundredths of a second. */
function watch(scenes: readonly BoardScene[]): (Picture & { delay: number })[] {
  const reader = new GifReader(drawReplay(scenes, DEFAULT_LOOK, ENGLISH));
  const { width, height } = reader;
  const screen = new Uint8Array(4 * width * height);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, screen);
    return { width, height, data: screen.slice(), delay: reader.frameInfo(frame).delay };
  });
}

function delaysOf(gif: Uint8Array): number[] {
  const reader = new GifReader(gif);
  return Array.from({ length: reader.numFrames() }, (_, frame) => reader.frameInfo(frame).delay);
}

describe('a replay', () => {
  it('rests after each move on that position, with nothing left over, and holds the last', () => {
    const scenes = scenesOf(numberedDeal(1), '3a 32 7b');
    const rests = watch(scenes).filter(({ delay }) => delay >= 30);
    expect(rests).toHaveLength(scenes.length);
    rests.forEach((rest, played) => {
      const [still] = watch([scenes[played]]);
      expect(differences(rest, still, { x: 0, y: 0, width: rest.width, height: 0.93 * rest.height })).toEqual([]);
    });
    expect(differences(rests[0], rests[1]).length).toBeGreaterThan(3000);
    expect(rests.at(-1)?.delay).toBeGreaterThanOrEqual(300);
  });

  it('glides a card from its column to its cell', () => {
    const gliding = watch(scenesOf(numberedDeal(1), '8a')).filter(({ delay }) => delay === GLIDE_DELAY);
    const lefts = gliding.map((frame) => Math.min(...inked(frame, 'movedPaper').map(({ x }) => x)));
    expect(lefts.length).toBeGreaterThanOrEqual(3);
    for (let frame = 1; frame < lefts.length; frame++) expect(lefts[frame]).toBeLessThan(lefts[frame - 1] - 40);
  });

  it('counts a move in a brief frame that holds only the footer, which keeps the frames of the cards small', () => {
    const reader = new GifReader(drawReplay(scenesOf(numberedDeal(1), '8a'), DEFAULT_LOOK, ENGLISH));
    const [count, glide] = [reader.frameInfo(1), reader.frameInfo(2)];
    expect(count.delay).toBe(2);
    expect(count.y).toBeGreaterThan(0.93 * reader.height);
    expect(glide.y + glide.height).toBeLessThan(0.93 * reader.height);
  });

  it('flies the cards home one at a time, and celebrates a win', () => {
    const columns = ['QH KS', 'KH', '', '', '', '', '', ''];
    const [start, end] = scenesOf(sketch({ columns, home: 'KC KD JH QS' }), '1h');
    const flights = flightsOf(start.position, end);
    expect(flights.map(({ cards }) => cards)).toEqual([[card('KS')], [card('QH')], [card('KH')]]);
    expect(flights.map(({ to }) => to)).toEqual([3, 2, 2].map(homeRect));
    const last = watch([start, end]).at(-1) as Picture;
    expect(inked(last, 'gold', { x: 0, y: last.height / 2, width: last.width, height: 130 }).length).toBeGreaterThan(
      1000,
    );
  });

  it('glides less to show every one of 100 costly moves within 2 MB', { tags: 'slow' }, () => {
    const columns = ['KD QS JD TC 9H 8S 7D 6C 5H 4S', 'KH', 'KS QD JC', 'KC QH JS', 'QC JH', '', '', '9C 9D'];
    const gif = drawReplay(scenesOf(sketch({ columns }), '12 21 '.repeat(50).trim()), DEFAULT_LOOK, ENGLISH);
    expect(gif.length).toBeLessThanOrEqual(2_000_000);
    expect(delaysOf(gif).filter((delay) => delay >= 30)).toHaveLength(101);
    expect(delaysOf(gif).filter((delay) => delay === GLIDE_DELAY).length).toBeLessThan(4 * 100);
  });

  it('skips through a game of 2,000 moves in a few minutes', { tags: 'slow' }, () => {
    const scenes = scenesOf(sketch({ columns: ['5C', '', '', '', '', '', '', ''] }), '12 21 '.repeat(1000).trim());
    const gif = drawReplay(scenes, DEFAULT_LOOK, ENGLISH);
    expect(gif.length).toBeLessThan(8_000_000);
    expect(delaysOf(gif).reduce((sum, delay) => sum + delay) / 100).toBeLessThan(180);
  });

  it('refuses to animate nothing', () => {
    expect(() => drawReplay([], DEFAULT_LOOK, ENGLISH)).toThrow('at least the opening position');
  });
});
