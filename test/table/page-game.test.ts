import { describe, expect, it } from 'vitest';
import { formatLine, formatRequest } from '../../src/notation/line.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { type Edit, playedSteps, positionOf } from '../../src/rules/edit.ts';
import { tapMoves } from '../../src/rules/tap.ts';
import { handfulOf, tapChoices } from '../../src/table/page/game/choices.ts';
import { confirmed, gameFrom } from '../../src/table/page/game/game.ts';
import { readDealNumber } from '../../src/table/page/practice/deal-number.ts';
import type { Snapshot } from '../../src/table/protocol.ts';
import { card, sketch } from '../support/games.ts';

const start = numberedDeal(1);
const snapshot = (revision: number, moves: string, cursor: number, id = 7) =>
  ({ id, start, revision, moves, cursor }) as Snapshot;
const edit = (how: string, [from, to]: string) => ({ do: how, move: { from, to, count: 1 } }) as Edit;

describe("the page's unsent moves", () => {
  const edits: Edit[] = [edit('move', '1a'), edit('move', '2b'), edit('swap', '2c'), { do: 'undo', count: 1 }];
  const game = gameFrom(snapshot(10, '', 0), edits);

  it('are on the board at once, with what Redo would play', () => {
    expect([formatLine(game.steps), game.cursor]).toEqual(['1a 2c', 1]);
    expect(positionOf(game).cells).toEqual([card('6S'), null, null, null]);
  });

  it.each([
    [0, snapshot(10, '', 0)],
    [1, snapshot(11, '1a', 1)],
    [2, snapshot(12, '1a 2b', 2)],
    [3, snapshot(13, '1a 2c', 2)],
    [4, snapshot(14, '1a 2c', 1)],
  ])('lose just the %i that the server turns out to have, and the board stays still', (count, saved) => {
    const after = confirmed(game, saved);
    expect(after.unsent).toEqual(edits.slice(count));
    expect(positionOf(after)).toBe(positionOf(game));
    expect(confirmed(after, saved).unsent).toEqual(edits.slice(count));
  });

  it.each([
    ['another move was made', snapshot(11, '3a', 1)],
    ['a move was made and undone', snapshot(12, '1a', 0)],
    ['play went on after them', snapshot(15, '1a 3b', 2)],
    ['a backup was restored', snapshot(9, '', 0)],
    ['another game was dealt', snapshot(10, '', 0, 8)],
  ])('are given up if %s', (_, saved) => {
    expect(confirmed(game, saved)).toBeNull();
  });

  const restart: Edit = { do: 'restart' };
  it.each([
    ['done', [restart, edit('move', '3a')], '1a'],
    ['wrong', [], '1a'],
    ['wrong', [restart], ''],
    ['wrong', [restart, edit('move', '3a'), edit('move', '4b')], '3a 4b'],
  ])('stop where a lesson is %s, unless a wrong turn was then taken back', (state, later, line) => {
    const ranOn = gameFrom(snapshot(10, '', 0), [...edits.slice(0, 2), ...later]);
    const after = confirmed(ranOn, { ...snapshot(11, '1a', 1), isDecided: true, lesson: { state } });
    expect(formatLine(playedSteps(after))).toBe(line);
  });
});

describe('a tap at the table', () => {
  const position = sketch({ columns: ['2D TS 9H 8S', 'JD', 'TC', ''], cells: '- - - -' });
  const choices = (name: string) => tapChoices(position, handfulOf(position, card(name)));

  it("on the free card is the column's button", () => {
    expect(choices('8S')).toEqual(tapMoves(position, '1'));
  });

  it('further up a run moves from that card', () => {
    expect(choices('TS').map(formatRequest)).toEqual(['12v3', '14v3']);
    expect(choices('9H').map(formatRequest).sort()).toEqual(['13v2', '14v2']);
    expect(handfulOf(position, card('2D'))).toEqual({ from: '1', count: 4, isRun: false });
  });
});

it('reads a deal number as people type it', () => {
  expect(['617', ' #617 ', '６１７', '1,000,000', '1 000', '11.982'].map(readDealNumber)).toEqual([
    617, 617, 617, 1e6, 1000, 11982,
  ]);
  expect(['', 'abc', '6.5', '-1', '1e3', '9'.repeat(20)].map(readDealNumber)).toEqual(Array(6).fill(null));
});
