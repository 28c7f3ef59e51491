import { textWidth } from './font.ts';
import type { Painter, Rect, Size, TextStyle } from './painter.ts';

/** The lowest capital that can still be read when a phone shows a picture 300 pixels wide. */
export const SMALLEST_TEXT = 15;

/** In capital heights. */
const LINE_HEIGHT = 1.45;

/** After a space, a hyphen or a stop. Japanese has no spaces, so also where a word's ending meets the next word. */
const BREAKS =
  /(?<=[ 、。：！？]|\p{L}-)(?![ :;!?»」）·]|.$)(?<!« )|(?<=\p{sc=Hiragana})(?=[\p{sc=Han}\p{sc=Katakana}\w「（])/u;

interface FittedText {
  readonly lines: readonly string[];
  readonly size: number;
  readonly height: number;
}

/** From line to line, in capital heights. An accent on a capital must clear the tails of the line above. */
function pitchOf(text: string): number {
  return /\p{Lu}\p{Mark}/u.test(text.normalize('NFD')) ? 1.74 : 1.57;
}

function wrapped(pieces: readonly string[], size: number, width: number): string[] {
  const lines = [''];
  for (const piece of pieces) {
    const line = lines[lines.length - 1];
    const lineWidth = [line, piece.trimEnd()].reduce((sum, part) => sum + textWidth(part, size), 0);
    if (line === '' || lineWidth <= width) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

function cutTo(line: string, size: number, width: number): string {
  if (textWidth(line, size) <= width) return line;
  const characters = [...line];
  const cutAfter = (count: number): string => `${characters.slice(0, count).join('').trimEnd()}…`;
  let count = 0;
  while (textWidth(cutAfter(count + 1), size) <= width) count++;
  return cutAfter(count);
}

/** Wraps a text at the largest size, up to `largest`, that fits. What would have to shrink past reading ends in `…`. */
export function fitText(text: string, largest: number, { width, height }: Size): FittedText {
  const fitted = (lines: string[], size: number) => ({
    lines,
    size,
    height: size * (LINE_HEIGHT + pitchOf(text) * (lines.length - 1)),
  });
  const linesAt = (size: number): number => Math.max(1, Math.floor(1 + (height / size - LINE_HEIGHT) / pitchOf(text)));
  for (let size = largest; size >= SMALLEST_TEXT; size--) {
    if (textWidth(text, size) <= width) return fitted([text], size);
    if (linesAt(size) === 1) continue;
    const lines = wrapped(text.split(BREAKS), size, width);
    if (lines.length <= linesAt(size) && lines.every((line) => textWidth(line, size) <= width))
      return fitted(lines, size);
  }
  const lines = wrapped(text.split(BREAKS), SMALLEST_TEXT, width);
  const rest = lines.splice(linesAt(SMALLEST_TEXT) - 1);
  if (rest.length > 0) lines.push(rest.join(' '));
  return fitted(
    lines.map((line) => cutTo(line, SMALLEST_TEXT, width)),
    SMALLEST_TEXT,
  );
}

/** Paints a text that stays inside `room`, half way up it. `style.size` is the largest that it may be. */
export function paintText(painter: Painter, text: string, room: Rect, style: TextStyle): void {
  const { lines, size } = fitText(text, style.size, room);
  const x = room.x + room.width * (style.align === 'left' ? 0 : style.align === 'right' ? 1 : 0.5);
  lines.forEach((line, index) => {
    const y = room.y + room.height / 2 + (index - (lines.length - 1) / 2) * pitchOf(text) * size;
    painter.text(line, { x, y }, { ...style, size });
  });
}

/** Room for one line, whose middle is at `y`. */
export function lineAt(x: number, y: number, width: number): Rect {
  return { x, y, width, height: 0 };
}
