import { textWidth } from './lettering.ts';
import type { Painter, Point, Rect, Size, TextStyle } from './painter.ts';

/** The lowest capital that can still be read when a phone shows a picture 300 pixels wide. */
export const SMALLEST_TEXT = 15;

/** In capital heights. */
const LINE_HEIGHT = 1.45;

/** After a space, a hyphen or a stop. Japanese has no spaces, so also where a word's ending meets the next word. */
const BREAKS =
  /(?<=[ 、。：！？]|\p{L}-)(?![ :;!?»」）·]|.$)(?<!« )|(?<=\p{sc=Hiragana})(?=[\p{sc=Han}\p{sc=Katakana}\w「（])/u;

const GRAPHEMES = new Intl.Segmenter('en');
const WORDS = new Intl.Segmenter('en', { granularity: 'word' });

/** A Thai vowel that is written before or after its consonant is a grapheme of its own, but cannot stand alone. */
const INSEPARABLE = /[เ-ไ][ก-ฮ]|[ก-ฮ\p{Mark}][ะา]/u;

export interface FittedText {
  readonly lines: readonly string[];
  readonly size: number;
  /** From line to line. */
  readonly pitch: number;
  readonly height: number;
}

/** From line to line, in capital heights. Marks above a line must clear the tails and marks below the last. */
function pitchOf(text: string): number {
  if (/\p{sc=Thai}|\p{sc=Deva}/u.test(text)) return 2.05;
  return /\p{Lu}\p{Mark}/u.test(text.normalize('NFD')) ? 1.74 : 1.57;
}

function fitted(lines: readonly string[], size: number): FittedText {
  const pitch = size * pitchOf(lines.join(''));
  return { lines, size, pitch, height: size * LINE_HEIGHT + pitch * (lines.length - 1) };
}

function linesIn(height: number, text: string, size: number): number {
  return Math.max(1, Math.floor(1 + (height / size - LINE_HEIGHT) / pitchOf(text)));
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

/** The indexes at which a text may be cut, with both its ends. */
function cutsOf(text: string): number[] {
  const starts = Array.from(GRAPHEMES.segment(text), ({ index }) => index);
  return [...starts.filter((at) => !INSEPARABLE.test(text.substring(at - 1, at + 1))), text.length];
}

/** Of parts that grow, the last that fits, or else the first. */
function longest(parts: readonly string[], size: number, width: number): string {
  const tooWide = parts.findIndex((part, index) => index > 0 && textWidth(part, size) > width);
  return parts[(tooWide < 0 ? parts.length : tooWide) - 1];
}

function cutTo(line: string, size: number, width: number): string {
  if (textWidth(line, size) <= width) return line;
  const heads = cutsOf(line).map((at) => `${line.slice(0, at).trimEnd()}…`);
  return longest(heads, size, width);
}

/** Wraps a text at the largest size that fits, if any does. */
export function fitWhole(text: string, largest: number, smallest: number, { width, height }: Size): FittedText | null {
  for (let size = largest; size >= smallest; size--) {
    if (textWidth(text, size) <= width) return fitted([text], size);
    const most = linesIn(height, text, size);
    if (most === 1) continue;
    const lines = wrapped(text.split(BREAKS), size, width);
    if (lines.length <= most && lines.every((line) => textWidth(line, size) <= width)) return fitted(lines, size);
  }
  return null;
}

/** Wraps a text at the largest size, up to `largest`, that fits. What would have to shrink past reading ends in `…`. */
export function fitText(text: string, largest: number, room: Size): FittedText {
  const whole = fitWhole(text, largest, SMALLEST_TEXT, room);
  if (whole) return whole;
  const lines = wrapped(text.split(BREAKS), SMALLEST_TEXT, room.width);
  const rest = lines.splice(linesIn(room.height, text, SMALLEST_TEXT) - 1);
  if (rest.length > 0) lines.push(rest.join(' '));
  return fitted(
    lines.map((line) => cutTo(line, SMALLEST_TEXT, room.width)),
    SMALLEST_TEXT,
  );
}

/** Two lines, broken within a word if need be. If they cannot hold the text, `…` stands for its middle. */
export function foldInTwo(text: string, size: number, width: number): FittedText {
  const cuts = cutsOf(text);
  const [heads, tails] = [cuts.map((at) => text.slice(0, at)), cuts.map((at) => text.slice(at)).reverse()];
  const [head, tail] = [heads, tails].map((parts) => longest(parts, size, width));
  const words = WORDS.segment(text);
  const costOf = (at: number) =>
    Math.abs(at - text.length / 2) + (words.containing(at)?.index === at ? 0 : text.length);
  const [fold] = cuts
    .filter((at) => at <= head.length && at >= text.length - tail.length)
    .sort((one, other) => costOf(one) - costOf(other));
  const lines = fold === undefined ? [cutTo(text, size, width), tail] : [text.slice(0, fold), text.slice(fold)];
  return fitted(
    lines.map((line) => line.trim()),
    size,
  );
}

/** `at.y` is half way up the lines. */
export function paintLines(painter: Painter, text: FittedText, at: Point, style: Omit<TextStyle, 'size'>): void {
  const { lines, size, pitch } = text;
  lines.forEach((line, index) => {
    painter.text(line, { x: at.x, y: at.y + (index - (lines.length - 1) / 2) * pitch }, { ...style, size });
  });
}

/** Paints a text that stays inside `room`, half way up it. `style.size` is the largest that it may be. */
export function paintText(painter: Painter, text: string, room: Rect, style: TextStyle): void {
  const x = room.x + room.width * (style.align === 'left' ? 0 : style.align === 'right' ? 1 : 0.5);
  paintLines(painter, fitText(text, style.size, room), { x, y: room.y + room.height / 2 }, style);
}

/** Room for one line, whose middle is at `y`. */
export function lineAt(x: number, y: number, width: number): Rect {
  return { x, y, width, height: 0 };
}
