import { expect, test } from 'vitest';
import { MAX_BOARD_LETTERS } from '../../src/notation/board/readings.ts';
import { formatBoard, formatExport } from '../../src/notation/format-board.ts';
import { formatRequest, parseRequest } from '../../src/notation/line.ts';
import { readBoard } from '../../src/notation/read-board.ts';
import { readMoves } from '../../src/notation/read-line.ts';
import { unwrap } from '../../src/rules/result.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { type Pick, randomPosition, seededPick } from '../support/games.ts';

const PIECES = [
  ...' \t\n\r\0:;,.-–>→|/*_`"([#=v019ahT♥🂡\u200b\ufe0f\ud83d\ufdfa',
  ...['KS', 'KS ', '10', 'H-', 'H 4 ', '1. ', '12. ', '2-6', 'v1', ' to ', 'col ', 'home', '```', '\n\n', '\r\n', ': '],
  ...['Foundations:', 'Freecells:', 'FC: ', 'Cells: ', 'Rules: ', 'Moves:', 'Column 3:', 'Row 1 ', ':hearts:', '\x1b['],
];

function damaged(text: string, pick: Pick): string {
  let result = text;
  for (let edits = 1 + pick(4); edits > 0; edits--) {
    const at = pick(result.length + 1);
    result = result.slice(0, at) + PIECES[pick(PIECES.length)] + result.slice(at + pick(3));
  }
  return result;
}

function expectReadable(reason: string): void {
  expect(reason).toMatch(/^[^\p{C}]{8,200}(?<!\.)$/u);
}

/** Says whether the board was accepted. */
function checkBoard(input: string | Uint8Array): boolean {
  const board = readBoard(input);
  if (!board.ok) expectReadable(ENGLISH.tell(board));
  else expect(unwrap(readBoard(formatBoard(board.value.position), board.value.position.ruleset))).toEqual(board.value);
  return board.ok;
}

function checkMoves(text: string): boolean {
  const moves = readMoves(text);
  if (!moves.ok) expectReadable(ENGLISH.tell(moves));
  else expect(moves.value.map(formatRequest).map(parseRequest)).toEqual(moves.value);
  return moves.ok;
}

test('a damaged board is read as a whole position or refused in words', () => {
  const pick = seededPick(1);
  const outcomes = Array.from({ length: 2000 }, () => {
    const text = formatExport({ title: 'Deal 1', position: randomPosition(pick), moves: '3a 72' });
    const forms = [text, text.replaceAll('\n', ' '), text.replace(/^: ?/gm, '')];
    return checkBoard(damaged(forms[pick(forms.length)], pick));
  });
  expect(new Set(outcomes).size).toBe(2);
});

test('damaged moves are read or refused in words', () => {
  const pick = seededPick(2);
  const outcomes = Array.from({ length: 5000 }, () => checkMoves(damaged('1. 3a 2. 7-2, b4 26v12 5 to h', pick)));
  expect(new Set(outcomes).size).toBe(2);
});

test('random bytes are refused', () => {
  const pick = seededPick(3);
  for (let run = 0; run < 500; run++) {
    const bytes = Uint8Array.from({ length: pick(200) }, () => (run % 2 ? pick(256) : 32 + pick(95)));
    expect(checkBoard(bytes)).toBe(false);
  }
});

test('the longest input made of one piece is dealt with', () => {
  for (const piece of PIECES) {
    const text = `Foundations:${piece.repeat((MAX_BOARD_LETTERS - 20) / Buffer.byteLength(piece))}x`;
    expect(checkBoard(text)).toBe(false);
    expect(checkMoves(text)).toBe(false);
  }
});
