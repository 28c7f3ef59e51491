import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { paintBoard } from '../src/render/board.ts';
import { BOARD } from '../src/render/layout.ts';
import { layersOf } from '../src/render/paint/art.ts';
import { facesFor, setFont } from '../src/render/paint/font.ts';
import { grow, type Painter } from '../src/render/paint/painter.ts';
import { type Ink, type Theme, themeOf } from '../src/render/paint/theme.ts';
import { type BoardScene, DEFAULT_LOOK } from '../src/render/scene.ts';
import { ENGLISH } from '../src/words/languages.ts';

function canvasPainter(context: SKRSContext2D, theme: Theme): Painter {
  const begin = (ink: Ink): void => {
    const colour = `#${theme[ink].toString(16).padStart(6, '0')}`;
    context.fillStyle = colour;
    context.strokeStyle = colour;
    context.beginPath();
  };
  context.lineCap = 'round';
  context.lineJoin = 'round';
  return {
    box({ x, y, width, height }, radius, ink) {
      begin(ink);
      context.roundRect(x, y, width, height, radius);
      context.fill();
    },
    arch({ x, y, width, height }, radius, ink) {
      begin(ink);
      context.roundRect(x, y, width, height, [radius, radius, 0, 0]);
      context.fill();
    },
    outline(rect, radius, thickness, ink) {
      const { x, y, width, height } = grow(rect, -thickness / 2);
      begin(ink);
      context.lineWidth = thickness;
      context.roundRect(x, y, width, height, radius - thickness / 2);
      context.stroke();
    },
    line(points, thickness, ink) {
      begin(ink);
      context.lineWidth = thickness;
      for (const { x, y } of points) context.lineTo(x, y);
      context.stroke();
    },
    text(text, { x, y }, { size, ink, align }) {
      begin(ink);
      setFont(context, facesFor(['A'])[0], size);
      context.textAlign = align ?? 'center';
      context.fillText(text, x, y + size / 2);
    },
    art(name, { x, y }, size, ink) {
      for (const layer of layersOf(name)) {
        begin(layer.ink ?? ink);
        context.save();
        context.translate(x - size / 2, y - size / 2);
        layer.trace(context, size);
        context.restore();
      }
    },
  };
}

/** The same board made the usual way: drawn on a canvas, and encoded by it. */
export function plainFrame(scene: BoardScene): Buffer {
  const canvas = createCanvas(BOARD.width, BOARD.height);
  paintBoard(canvasPainter(canvas.getContext('2d'), themeOf(DEFAULT_LOOK)), scene, ENGLISH);
  return canvas.toBuffer('image/png');
}
