import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardName } from '../../src/rules/card.ts';
import { describeMove, hintPhrase, movePhrase, moveReason } from '../../src/rules/describe.ts';
import { parseLine, playLine } from '../../src/rules/line.ts';
import { legalMoves } from '../../src/rules/move.ts';
import type { Position } from '../../src/rules/position.ts';
import { inEnglish, RULES_ENGLISH } from '../../src/rules/reason.ts';
import type { Detail, Failure } from '../../src/rules/result.ts';
import { applyMove } from '../../src/rules/step.ts';
import { catalogueOf, ENGLISH } from '../../src/words/languages.ts';
import { anyPosition, sketch } from '../support/games.ts';

function placeholders(elements: MessageFormatElement[]): [string, Detail[]][] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const choices = element.type === TYPE.select ? Object.keys(element.options).filter((key) => key !== 'other') : null;
    const samples = choices ?? (element.type === TYPE.argument ? [`<${element.value}>`] : [0, 1, 2, 13]);
    const within = 'options' in element ? Object.values(element.options).map(({ value }) => placeholders(value)) : [];
    return [...within.flat(), [element.value, samples]];
  });
}

test.each(Object.keys(RULES_ENGLISH))('the catalogue says %s as the rules do', (code) => {
  let cases: Record<string, Detail>[] = [{}];
  for (const [name, samples] of new Map(placeholders(parse(catalogueOf('en')[code], { ignoreTag: true })))) {
    cases = cases.flatMap((values) => samples.map((sample) => ({ ...values, [name]: sample })));
  }
  for (const values of cases) expect(ENGLISH.tell({ code, values })).toBe(inEnglish({ code, values }));
});

test('moves and hints are told as they are described, by symbol and aloud', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      for (const move of legalMoves(position)) {
        expect(ENGLISH.tell(movePhrase(position, move))).toBe(describeMove(position, move));
        expect(ENGLISH.spoken.tell(movePhrase(position, move))).toBe(describeMove(position, move, cardName));
        const step = applyMove(position, move);
        const hint = hintPhrase(step);
        expect(hint && ENGLISH.tell(hint)).toBe(moveReason(step) && `It ${moveReason(step)}.`);
      }
    }),
    { seed: 5, numRuns: 50 },
  );
});

test('a player is told the cards that fit, which is true in any colours', () => {
  const position = sketch({ columns: ['4D', '5H'] });
  const refused = (start: Position) => playLine(start, parseLine('12')) as Failure;
  expect(refused(position).reason).toBe('Move 1 (12): 4♦ does not go on 5♥, which takes a black 4');
  expect(ENGLISH.tell(refused(position))).toBe('Move 1 (12): 4♦ does not go on 5♥, which takes 4♣ or 4♠');
  expect(ENGLISH.spoken.tell(refused({ ...position, ruleset: { cells: 4, variant: 'baker' } }))).toBe(
    'Move 1 (12): 4 diamonds does not go on 5 hearts, which takes only 4 hearts',
  );
});
