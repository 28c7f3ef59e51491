import { execFileSync } from 'node:child_process';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { facesFor, isInFonts, setFont } from '../../src/render/paint/font.ts';
import { canDraw, drawable, letteringOf, textWidth } from '../../src/render/paint/lettering.ts';
import { stampMask } from '../../src/render/paint/mask.ts';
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
    'Nguyễn Thị Hường',
    'Їжак Ґава ѝ',
    '김민준 ㅋㅋ 똠',
    '张伟 陳美麗 屘',
    'น้ำผึ้ง ปิ่น',
    'श्री लक्ष्मी।',
    'Ðorđe Ř ő ș',
  ])('have every letter of %s', (text) => {
    expect(canDraw(text)).toBe(true);
    expect(drawable(text)).toBe(text);
  });

  // The last lies in a range that a font file claims, and is not in the file.
  it.each(['שלום', 'مرحبا', 'বাংলা', '😀', '\n', 'q\u0301', '\ud800', '\u1d00'])(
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

  it.each([...'İÅЙỄgçýЩЖW—組（한', 'ปิ่น', 'ผู้ใหญ่', 'ฐิติ์', 'कृष्णमूर्ति', 'ट्टू'])('draw all of %s', (text) => {
    const [stamp] = letteringOf(text).stamps;
    const { x, y, width, height } = boundsOf(stampMask({ stamp, size: 30 }));
    const canvas = createCanvas(300, 150);
    const context = canvas.getContext('2d');
    setFont(context, stamp.face, 30);
    context.fillText(text, 60, 90);
    const ink = () => canvas.data().filter((alpha, at) => at % 4 === 3 && alpha > 32).length;
    expect(ink()).toBeGreaterThan(0);
    context.clearRect(60 + x, 60 + y, width, height);
    expect(ink()).toBe(0);
  });

  it('join a conjunct, and stack marks on their letter', () => {
    expect(textWidth('क्ष', 1)).toBeLessThan(0.7 * textWidth('कष', 1));
    expect(textWidth('ผึ้ง', 1)).toBeCloseTo(textWidth('ผง', 1));
    const topOf = (text: string) => boundsOf(stampMask({ stamp: letteringOf(text).stamps[0], size: 40 })).y;
    expect(topOf('ที่')).toBeLessThan(Math.min(topOf('ที'), topOf('ท่')) - 5);
  });

  it.each([0x900, 0xe00])('have in one file all the letters of a script that is shaped, from %i', (first) => {
    const letters = Array.from({ length: 128 }, (_, index) => String.fromCodePoint(first + index)).filter(isInFonts);
    expect(letters.length).toBeGreaterThan(80);
    expect(new Set(facesFor(letters)).size).toBe(1);
  });

  it("draw a name's ideographs in one family", () => {
    const familiesOf = (text: string) => new Set(letteringOf(text).stamps.map(({ face }) => face.family.from));
    expect(familiesOf('直樹')).toEqual(new Set(['@fontsource-variable/noto-sans-jp']));
    expect(familiesOf('王晓骅')).toEqual(new Set(['@fontsource-variable/noto-sans-sc']));
    expect(familiesOf('关羽')).toEqual(familiesOf('王晓骅'));
    expect(familiesOf('林屘')).toEqual(new Set(['@fontsource-variable/noto-sans-tc']));
  });

  it('are loaded only when a letter needs them', () => {
    const script = `
      import { GlobalFonts } from '@napi-rs/canvas';
      import { textWidth } from '#dist/src/render/paint/lettering.js';
      for (const text of ['Moves 12', 'Ход', 'の', '김', 'น้ำ', 'श्री']) {
        textWidth(text, 20);
        console.log(GlobalFonts.families.filter(({ family }) => family.startsWith('FreeCell')).length);
      }`;
    expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toBe(
      '1\n2\n3\n4\n5\n6\n',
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
