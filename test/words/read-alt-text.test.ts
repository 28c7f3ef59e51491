import { expect, test } from 'vitest';
import { describePosition, describeScene } from '../../src/render/alt-text.ts';
import { boardScene } from '../../src/render/board-scene.ts';
import { textBoard } from '../../src/render/text-board.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { ENGLISH, languages, wordsFor } from '../../src/words/languages.ts';
import { readInAnyWords } from '../../src/words/read-alt-text.ts';
import { winningSteps } from '../support/solver-output.ts';

function read(text: string) {
  const board = readInAnyWords(text);
  return board.ok ? board.value.readings.map(({ position }) => position) : ENGLISH.tell(board);
}

const played = winningSteps(numberedDeal(7)).flatMap(({ before }, move) => (move % 20 === 5 ? [before] : []));
const withOtherRules = [
  numberedDeal(1, { cells: 0, variant: 'freecell' }),
  numberedDeal(1, { cells: 1, variant: 'baker' }),
  winningSteps(numberedDeal(2, { cells: 3, variant: 'baker' }))[6].after,
];

test.each(languages())('alt text in %s is read back, however briefly it names its cards', (language) => {
  const words = wordsFor(language);
  for (const position of [...played, ...withOtherRules]) {
    const full = describePosition(position, words, Number.POSITIVE_INFINITY);
    for (const limit of [full.length, full.length - 1, 0])
      expect(read(describePosition(position, words, limit)), full).toEqual([position]);
  }
});

test.each(languages())('so is a text board in %s, and a copy that is quoted and wrapped', (language) => {
  const words = wordsFor(language);
  for (const position of played) {
    const scene = { ...boardScene(position), marked: position.columns.flat().slice(0, 2) };
    const picked = { from: '1', count: 1, destinations: ['a', 'h'] } as const;
    expect(read(textBoard({ ...scene, picked }, words))).toEqual([position]);
    const wrapped = describeScene(scene, words).slice(0, -1).replace(/.{50}/gu, '$&\r\n> ');
    expect(read(`Image description: "${wrapped.toLocaleUpperCase(language)}"`)).toEqual([position]);
  }
});

const alt = describePosition(numberedDeal(1), ENGLISH);

test.each([
  [alt.replace('jack diamonds', 'jack dimonds'), '"jackdimonds" is not a card'],
  [alt.replace('jack diamonds', 'jack clubs'), 'J♣ appears twice; J♦ is missing'],
  [alt.slice(0, alt.lastIndexOf(',')), '10♣ is missing'],
  [`${alt} ${alt}`, 'Every card appears more than once; send one board at a time'],
])('damaged alt text %# is refused with its cause', (text, reason) => expect(read(text)).toBe(reason));

test.each([
  ['ja', '）、', '）; '],
  ['fr', '\u00a0; ', '; '],
])(
  'a text board in %s has its own punctuation, and one with Latin punctuation is still read',
  (language, own, latin) => {
    const [position] = played;
    const text = textBoard(boardScene(position), wordsFor(language));
    expect(text).toContain(own);
    for (const old of [text.replaceAll(own, latin), describePosition(position, wordsFor(language))])
      expect(read(old.replaceAll('。', '。 '))).toEqual([position]);
  },
);
