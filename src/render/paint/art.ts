import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { memo } from './memo.ts';
import { type Ink, isInk } from './theme.ts';

type SuitArt = 'clubs' | 'diamonds' | 'hearts' | 'spades';

/** The files in assets/art. */
export type ArtName = SuitArt | 'jack' | 'queen' | 'king' | 'crown' | 'star' | 'rays' | 'up' | 'cross' | 'run';

/** One path of a drawing. */
interface Layer {
  /** Null where the caller chooses. */
  readonly ink: Ink | null;
  /** Draws it in the context's colours, in a square of this size at the origin. */
  trace(context: SKRSContext2D, size: number): void;
}

function attribute(element: string, name: string): string {
  return new RegExp(` ${name}="([^"]*)"`).exec(element)?.[1] ?? '';
}

/** A drawing is a square SVG of plain paths. A path's class names its ink, or is `main` for the caller's. */
export const layersOf = memo((name: ArtName): Layer[] => {
  const svg = readFileSync(createRequire(import.meta.url).resolve(`#assets/art/${name}.svg`), 'utf8');
  const side = Number(attribute(svg, 'viewBox').split(' ')[2]);
  return Array.from(svg.matchAll(/<path [^>]*>/g), ([element]) => {
    const path = new Path2D(attribute(element, 'd'));
    const strokeWidth = Number(attribute(element, 'stroke-width'));
    const ink = attribute(element, 'class');
    if (ink !== 'main' && !isInk(ink)) throw new Error(`${name}.svg has a path of the unknown class "${ink}"`);
    return {
      ink: ink === 'main' ? null : ink,
      trace(context, size) {
        context.scale(size / side, size / side);
        context.lineCap = 'round';
        context.lineWidth = strokeWidth;
        if (strokeWidth > 0) context.stroke(path);
        else context.fill(path);
      },
    };
  });
});
