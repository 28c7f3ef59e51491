import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardScene } from '../../src/play/game/scene.ts';
import { paintBoard } from '../../src/render/board.ts';
import { BOARD } from '../../src/render/layout.ts';
import { Bitmap } from '../../src/render/paint/bitmap.ts';
import { codeLengths } from '../../src/render/paint/huffman.ts';
import type { Painter, Size } from '../../src/render/paint/painter.ts';
import { Palette } from '../../src/render/paint/palette.ts';
import { PatchCache } from '../../src/render/paint/patch-cache.ts';
import { type Band, Patchwork } from '../../src/render/paint/patchwork.ts';
import { DEFAULT_LOOK } from '../../src/render/scene.ts';
import { boardBands } from '../../src/render/seams.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { legalMoves } from '../../src/rules/move.ts';
import { applyMove } from '../../src/rules/step.ts';
import { hintScene, pickScene, solvedGame } from '../../tools/sample-scenes.ts';
import { anyPosition } from '../support/games.ts';

type Paint = (painter: Painter) => void;

/** The first two bytes of the compressed pixels tell a stitched picture from one that zlib made. */
const STITCHED = '7801';

/** Draws through one patchwork, and checks each picture against the same one painted whole. */
function checker(size: Size, samples: Paint[] = [() => {}]) {
  const palette = new Palette(DEFAULT_LOOK);
  const whole = (paint: Paint) => {
    const bitmap = new Bitmap(size, palette);
    paint(bitmap);
    return bitmap;
  };
  const patchwork = new Patchwork(samples.map(whole));
  return (bands: Band[], paint: Paint, header = STITCHED) => {
    const png = patchwork.drawPng(bands, paint);
    const start = png.indexOf('IDAT') + 4;
    const compressed = png.subarray(start, start + png.readUInt32BE(start - 8));
    expect(compressed.toString('hex', 0, 2)).toBe(header);
    // zlib also checks the code, every distance and the checksum.
    expect(inflateSync(compressed).equals(whole(paint).bytes)).toBe(true);
    return png;
  };
}

const oneBand = ({ width, height }: Size): Band[] => [{ bottom: height, strips: [{ right: width, seams: [] }] }];

describe('a board stitched from patches', () => {
  const openings = [false, true].map(
    (deadEnd): Paint =>
      (painter) =>
        paintBoard(painter, { ...boardScene(numberedDeal(1)), deadEnd }),
  );

  it('has the pixels of one painted whole, through a game with its hints and picks', () => {
    const check = checker(BOARD, openings);
    const { scenes, steps } = solvedGame(617, 'quick');
    for (const scene of [...scenes, ...steps.map(hintScene), ...steps.map(pickScene)]) {
      check(boardBands(scene.position), (painter) => paintBoard(painter, scene));
    }
  });

  it('has them in any position', () => {
    const check = checker(BOARD, openings);
    const property = fc.property(anyPosition, fc.boolean(), (position, deadEnd) => {
      const [move] = legalMoves(position);
      const scene = move && !deadEnd ? pickScene(applyMove(position, move)) : { ...boardScene(position), deadEnd };
      check(boardBands(position), (painter) => paintBoard(painter, scene));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('a patchwork', () => {
  it('draws any shapes the same wherever the seams lie', () => {
    const size = { width: 300, height: 60 };
    const check = checker(size);
    const point = fc.record({ x: fc.integer({ min: -20, max: 310 }), y: fc.integer({ min: -20, max: 70 }) });
    const ink = fc.constantFrom('paper', 'hearts', 'table' as const);
    const shape = fc.tuple(fc.nat(4), point, point, ink).map(([kind, from, to, colour]): Paint => {
      const rect = { ...from, width: to.x, height: to.y };
      return (painter) =>
        [
          () => painter.box(rect, 0, colour),
          () => painter.outline(rect, 6, 2, colour),
          () => painter.line([from, to], 3, colour),
          () => painter.text('Q 10', from, { size: 19, ink: colour }),
          () => painter.art('king', from, 40, colour),
        ][kind]();
    });
    const cuts = fc
      .uniqueArray(fc.integer({ min: 1, max: size.width - 1 }), { maxLength: 6 })
      .map((all) => all.sort((a, b) => a - b));
    const anySeams = fc.array(fc.integer({ min: -10, max: size.height + 10 }), { maxLength: 8 });
    const property = fc.property(fc.array(shape), cuts, anySeams, (shapes, across, seams) => {
      const strips = [...across, size.width].map((right, index) => ({ right, seams: seams.slice(index) }));
      check([{ bottom: size.height, strips }], (painter) => {
        for (const paint of shapes) paint(painter);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('copies every length from the left and from above', () => {
    const size = { width: 600, height: 3 };
    const check = checker(size);
    for (let x = 0; x < size.width; x++) {
      check(oneBand(size), (painter) => painter.box({ x, y: 1, width: 1, height: 1 }, 0, 'paper'));
    }
  });

  it('leaves a picture that would pass 50 KB to zlib', () => {
    const check = checker(BOARD);
    const crowd: Paint = (painter) => {
      for (let y = 20; y < BOARD.height; y += 40) painter.text('8'.repeat(40), { x: 400, y }, { size: 30, ink: 'ink' });
    };
    expect(check(oneBand(BOARD), crowd, '785e').length).toBeLessThan(50_000);
  });
});

describe('the patch cache', () => {
  it('does not take one recipe for another with the same hash', () => {
    const cache = new PatchCache();
    const patch = { rows: new Int32Array(), sum: 1, moment: 0 };
    // Zeros at the start leave the hash as it is.
    cache.set(Int32Array.of(0, 7), patch);
    expect([[0, 7], [7], [0, 0, 7]].map((recipe) => cache.get(new Int32Array(recipe)))).toEqual([patch, null, null]);
  });
});

describe('code lengths', () => {
  it('fill the code exactly, in at most 15 bits, however uneven the counts', () => {
    const counts = fc.array(fc.oneof(fc.nat(3), fc.nat(10 ** 9)), { minLength: 2, maxLength: 286 });
    const property = fc.property(counts, (all) => {
      const lengths = codeLengths(all);
      expect(lengths.reduce((sum, bits) => sum + 2 ** -bits, 0)).toBe(1);
      expect(lengths.filter((bits) => bits < 1 || bits > 15)).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });
});
