import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as entry from '../src/index.ts';
import { parseLine } from '../src/notation/line.ts';
import { movePhrase } from '../src/rules/describe.ts';
import { ENGLISH } from '../src/words/languages.ts';
import { anyPosition, sketch } from './support/games.ts';

const { cardName, describeMove, legalMoves, numberedDeal, playLine, playMove, readBoard, readMoves, unwrap } = entry;

test('moves are described as the bot tells them, by symbol and aloud', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      for (const move of legalMoves(position)) {
        expect(describeMove(position, move)).toBe(ENGLISH.tell(movePhrase(position, move)));
        expect(describeMove(position, move, cardName)).toBe(ENGLISH.spoken.tell(movePhrase(position, move)));
      }
    }),
    { seed: 5, numRuns: 50 },
  );
});

test('a player is told the cards that fit, which is true in any colours', () => {
  const position = sketch({ columns: ['4D', '5H'] });
  const refused = (start: entry.Position) => playLine(start, parseLine('12')) as entry.Failure;
  expect(refused(position).reason).toBe('Move 1 (12): 4♦ does not go on 5♥, which takes 4♣ or 4♠');
  expect(ENGLISH.spoken.tell(refused({ ...position, ruleset: { cells: 4, variant: 'baker' } }))).toBe(
    'Move 1 (12): 4 diamonds does not go on 5 hearts, which takes only 4 hearts',
  );
});

test('whatever can fail gives a code, its values and a reason in English, which unwrap throws', () => {
  const start = numberedDeal(1);
  const failed = playMove(start, { from: 'a', to: '1' });
  const reason = 'There is no card in cell a';
  expect(failed).toEqual({ ok: false, code: 'rules.noCard', values: { place: { place: 'a' } }, reason });
  expect(() => unwrap(failed)).toThrow(reason);
  expect(playLine(start, parseLine('a1v2'))).toMatchObject({
    values: { number: 1, move: 'a1v2' },
    reason: `Move 1 (a1v2): ${reason}`,
  });
  expect(readMoves('')).toMatchObject({ reason: 'Type at least one move, such as 3a, 72 or 5h' });
  expect(readBoard('')).toMatchObject({ reason: expect.stringContaining('I found no cards') });
});

test('importing the entry loads neither Discord, the database nor the renderer', () => {
  const script = `await import('./dist/src/index.js');
    const { createRequire } = await import('node:module');
    console.log(Object.keys(createRequire(process.cwd() + '/').cache).join());`;
  const loaded = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(loaded).not.toMatch(/discord\.js|better-sqlite3|canvas/);
});
