import { describe, expect, it, vi } from 'vitest';
import * as confetti from '../../src/render/confetti.ts';
import { drawMonth } from '../../src/render/month.ts';
import { drawnName, fitName } from '../../src/render/names.ts';
import { textWidth } from '../../src/render/paint/lettering.ts';
import { drawRace } from '../../src/render/race.ts';
import { DEFAULT_LOOK } from '../../src/render/scene.ts';
import { drawWin } from '../../src/render/win.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { sampleRace } from '../../tools/sample-race.ts';
import { SAMPLE_WIN } from '../../tools/sample-scenes.ts';
import { faultsIn, linesOf } from './lettering.ts';
import { decode, differences } from './pixels.ts';

const race = (names: string[]) => drawRace(sampleRace(names), DEFAULT_LOOK, ENGLISH);

function tiedMonth(names: string[]): Buffer {
  const places = names.map((name) => ({ rank: 1, name, points: 200, wins: 9 }));
  return drawMonth({ month: '2026-02-01', places, players: 9, moreOnPodium: 0 }, DEFAULT_LOOK, ENGLISH);
}

describe('a name in a picture', () => {
  it.each(['김민준 ㅋㅋ', '张伟', '陳美麗', 'น้ำผึ้ง', 'श्री लक्ष्मी', 'Nguyễn Thị Hường', 'Їжак Ґава', '★Kai★', ':)'])(
    'is drawn as it is written: %s',
    (name) => expect(drawnName(name, 0, ENGLISH)).toBe(name),
  );

  it.each([
    ['민수🎮', '민수'],
    ['Ann👩‍👩‍👧Lee', 'Ann Lee'],
    ['ᴅᴀɴɪ', 'dani'],
    ['𝓐𝓷𝓷𝓪', 'Anna'],
    ['꧁༒Kai༒꧂', 'Kai'],
    ['Zoe\u0308 q\u0336\u0e49', 'Zoë q'],
    ['Ali علي', 'Ali'],
    ['Aᗩron', 'A?ron'],
    ['محمد_', 'Player 2'],
    ['🃏', 'Player 2'],
    [null, 'Player 2'],
  ])('keeps what can be read of %s', (name, drawn) => expect(drawnName(name, 1, ENGLISH)).toBe(drawn));

  it.each([
    ['xXx_TheLegendOfFreeCell_xXx', ['xXx_TheLegend', 'OfFreeCell_xXx']],
    ['ประเทศไทยสวยงามมากที่สุด', ['ประเทศไทย', 'สวยงามมากที่สุด']],
  ])('takes two lines before it is cut: %s', (name, lines) => expect(fitName(name, 30, 228).lines).toEqual(lines));

  it.each(['한', 'W', 'क्षि', 'เก้า'])('is cut between whole letters of %s', (letter) => {
    for (const width of [200, 210, 220]) {
      const { lines } = fitName(letter.repeat(32), 30, width);
      expect(lines.join('\n')).toMatch(new RegExp(`^(${letter})+…\n(${letter})+$`));
      for (const line of lines) expect(textWidth(line, 22)).toBeLessThanOrEqual(width);
    }
  });

  it.each([race, tiedMonth])('stays readable when long, and keeps the end that tells it from another (%#)', (draw) => {
    const names = [`${'한'.repeat(31)}A`, `${'한'.repeat(31)}B`, `${'ณู้ณณ'.repeat(6)}C`];
    const lines = linesOf(() => draw(names));
    const ofNames = lines.filter(({ text }) => /[한ณ]/.test(text));
    expect(ofNames.map(({ text }) => text.at(-1)).join('')).toBe('…A…B…C');
    expect(Math.min(...ofNames.map(({ size }) => size))).toBeGreaterThanOrEqual(22);
    expect(faultsIn(lines, 780).filter((fault) => !fault.endsWith('is cut short'))).toEqual([]);
  });
});

it.each([
  ['a podium', () => tiedMonth(Array(3).fill('W'.repeat(32)))],
  ['a win', () => drawWin(SAMPLE_WIN, DEFAULT_LOOK, ENGLISH)],
])('confetti falls across no text of %s', { tags: ['slow'] }, (_, draw) => {
  const festive = decode(draw());
  const spy = vi.spyOn(confetti, 'paintConfetti').mockReturnValue();
  const bare = decode(draw());
  spy.mockRestore();
  expect(differences(festive, bare, { x: 0, y: 200, width: 200, height: 100 })).not.toEqual([]);
  for (const { left, top, right, bottom } of linesOf(draw)) {
    expect(differences(festive, bare, { x: left, y: top, width: right - left, height: bottom - top })).toEqual([]);
  }
});
