import { execFileSync } from 'node:child_process';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { canDraw, drawable, fontOf, textWidth } from '../../src/render/paint/font.ts';
import { letterMask } from '../../src/render/paint/mask.ts';
import { fitText, SMALLEST_TEXT } from '../../src/render/paint/text.ts';
import { boundsOf } from './lettering.ts';

describe('the fonts', () => {
  it.each([
    'Zażółć gęślą jaźń',
    'İĞŞ ığş',
    'Größe ẞ œ ¿ñ?',
    'Съешь ещё ґї',
    'フリーセル、組札。',
    'Ελένη',
    'Nguyễn',
    'Ðorđe Ř ő ș',
  ])('have every letter of %s', (text) => {
    expect(canDraw(text)).toBe(true);
    expect(drawable(text)).toBe(text);
  });

  // The last lies in a range that a font file claims, and is not in the file.
  it.each(['שלום', 'مرحبا', '한국', '😀', '\n', 'q\u0301', '\ud800', '\u1d00'])(
    "leave %j to no font of the host's",
    (text) => {
      expect(canDraw(`Ann ${text}`)).toBe(false);
      expect(drawable(text)).toMatch(/^q?\?+$/);
    },
  );

  it('join accents, and drop what is invisible', () => {
    expect(drawable('Zoe\u0308\u200d\u202e')).toBe('Zoë');
    expect(canDraw('12\u202f345\u00a0%')).toBe(true);
  });

  it.each([...'İÅЙỄgçýЩЖW—組（'])('draw all of %s', (character) => {
    const size = 60;
    const ruler = createCanvas(1, 1).getContext('2d');
    ruler.font = fontOf(size, character);
    const whole = ruler.measureText(character);
    const { width, height } = boundsOf(letterMask(character.codePointAt(0) ?? 0, size));
    expect(height).toBeGreaterThan(whole.actualBoundingBoxAscent + whole.actualBoundingBoxDescent - 3);
    expect(width).toBeGreaterThan(whole.actualBoundingBoxLeft + whole.actualBoundingBoxRight - 3);
  });

  it('are loaded only when a letter needs them', () => {
    const script = `
      import { GlobalFonts } from '@napi-rs/canvas';
      import { textWidth } from '#dist/src/render/paint/font.js';
      for (const text of ['Moves 12', 'Ход', 'の']) {
        textWidth(text, 20);
        console.log(GlobalFonts.families.filter(({ family }) => family.startsWith('FreeCell')).length);
      }`;
    expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toBe(
      '1\n2\n3\n',
    );
  });
});

describe('fitting a text', () => {
  const linesOf = (text: string, widest: string) =>
    fitText(text, 20, { width: textWidth(widest, 20) + 1, height: 200 }).lines;

  it('breaks between words, and leaves no stop or last letter on a line of its own', () => {
    expect(linesOf('Pour gagner ici : tout', 'Pour gagner ici')).toEqual(['Pour gagner', 'ici : tout']);
    expect(linesOf('kolumna 3 na pole a', 'kolumna 3 na pole')).toEqual(['kolumna 3 na', 'pole a']);
    expect(linesOf('空の列にはカードを置けます。', 'カードを置けます')).toEqual([
      '空の列には',
      'カードを',
      '置けます。',
    ]);
  });

  it('shrinks before it cuts, and never past reading', () => {
    const width = textWidth('Bestleistung', 17);
    expect(fitText('Bestleistung', 21, { width, height: 0 })).toMatchObject({ lines: ['Bestleistung'], size: 17 });
    expect(fitText('Bestleistung', 21, { width: width / 2, height: 0 })).toMatchObject({
      lines: [expect.stringMatching(/^Best\w*…$/)],
      size: SMALLEST_TEXT,
    });
  });
});
