import { describe, expect, test } from 'vitest';
import { cardName } from '../../src/index.ts';
import { cardLabel, formatCard } from '../../src/notation/card.ts';
import { formatRuleset } from '../../src/notation/format-board.ts';
import { formatLine, parseLine } from '../../src/notation/line.ts';
import { isDeadEnd } from '../../src/rules/dead-end.ts';
import { dealNumberOf, isDealNumber, LAST_DEAL, numberedDeal, shuffledDeal } from '../../src/rules/deal.ts';
import { playLine, winsFrom } from '../../src/rules/line.ts';
import { resolveMove } from '../../src/rules/move.ts';
import { starLimits, starsFor } from '../../src/rules/par.ts';
import { isWon, type Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { card, seededPick, sketch, withReason } from '../support/games.ts';

const play = (position: Position, line: string) => unwrap(playLine(position, parseLine(line)));
const judge = (position: Position, move: string) => resolveMove(position, parseLine(move)[0]);
const autoPlayed = (position: Position, move: string) => play(position, move)[0].autoPlayed.map(formatCard);

describe('deals', () => {
  test('deal 1 is the one that every FreeCell has', () => {
    const { columns } = numberedDeal(1);
    expect(columns[0].map(formatCard).join(' ')).toBe('JD KD 2S 4C 3S 6D 6S');
    expect(columns.map(({ length }) => length)).toEqual([7, 7, 7, 7, 6, 6, 6, 6]);
  });

  test('deal numbers run from 1 to a million', () => {
    expect([0, 1, 1.5, LAST_DEAL, LAST_DEAL + 1, Number.NaN].filter(isDealNumber)).toEqual([1, LAST_DEAL]);
  });

  test('a layout gives its number back, and a shuffle has none', () => {
    const kingSecond = Array.from({ length: 500 }, (_, n) => n + 1).filter(
      (deal) => numberedDeal(deal).columns[1][0] === card('KS'),
    );
    for (const deal of [1, 617, kingSecond[0], LAST_DEAL]) expect(dealNumberOf(numberedDeal(deal).columns)).toBe(deal);
    expect(dealNumberOf(shuffledDeal(seededPick(1)).columns)).toBeNull();
  });
});

describe('moves', () => {
  const position = sketch({ columns: ['2D 9C 8H 7S', 'TD', '5H', '', 'AS 3C', 'AH'], cells: '4D JS QS -' });

  test.each([
    ['12', 3],
    ['14', 2],
    ['14v1', 1],
    ['1d', 1],
    ['6h', 1],
    ['a4', 1],
    ['ad', 1],
  ])('%s moves %i', (move, count) => {
    expect(unwrap(judge(position, move)).count).toBe(count);
  });

  test.each([
    ['41', 'There is no card in column 4'],
    ['d1', 'There is no card in cell d'],
    ['11', '7♠ is already in column 1'],
    ['14v0', 'A move takes at least one card'],
    ['1hv2', 'Cards go home one at a time'],
    ['1dv2', 'A cell holds only one card'],
    ['5h', '3♣ cannot go home before A♣'],
    ['1a', 'Cell a already holds 4♦'],
    ['14v4', 'The run in column 1 is only 3 cards, not 4'],
    ['34v2', 'The run in column 3 is only 1 card, not 2'],
    ['a3', '4♦ does not go on 5♥, which takes 4♣ or 4♠'],
    ['56', '3♣ does not go on A♥, which takes nothing'],
    ['12v2', '8♥ does not go on 10♦, which takes 9♣ or 9♠'],
    ['14v3', 'That run is 3 cards; you have room to move 2 there'],
  ])('%s is refused: %s', (move, reason) => {
    expect(withReason(judge(position, move))).toMatchObject({ ok: false, reason });
  });

  test('a run needs room', () => {
    const tight = sketch({ columns: ['9C 8H 7S 6D 5C', 'TD'], cells: '4D - - -' });
    expect(withReason(judge(tight, '12'))).toMatchObject({
      ok: false,
      reason: 'That run is 5 cards; you have room to move 4',
    });
  });

  test('a game has only its own cells', () => {
    expect(withReason(judge(sketch({ columns: [], cells: '- -' }), '1c'))).toMatchObject({
      ok: false,
      reason: 'This game has no cell c',
    });
  });

  test('a line names its first illegal move', () => {
    expect(withReason(playLine(numberedDeal(1), parseLine('1a 2a 3b')))).toMatchObject({
      ok: false,
      reason: 'Move 2 (2a): Cell a already holds 6♠',
    });
  });

  test('a count is written only where it is needed', () => {
    expect(formatLine(play(position, '14v2'))).toBe('14');
    expect(formatLine(play(position, '14v1'))).toBe('14v1');
  });

  test('stored text that is not a move is a fault', () => {
    expect(() => parseLine('3a 9x')).toThrow('Not a move: 9x');
  });
});

describe('auto-play', () => {
  test('waits for the first move, then takes aces and twos from columns and cells', () => {
    const position = sketch({ columns: ['3S AS', '9H'], cells: '2S - - -' });
    expect(autoPlayed(position, '2b')).toEqual(['AS', '2S']);
  });

  test('takes another card only when both lower cards of the other colour are home', () => {
    expect(autoPlayed(sketch({ columns: ['5S', '9H'], home: '4S 4H 3D' }), '2a')).toEqual([]);
    expect(autoPlayed(sketch({ columns: ['5S', '9H'], home: '4S 4H 4D' }), '2a')).toEqual(['5S']);
  });

  test('can win the game, after which nothing moves', () => {
    const position = sketch({ columns: ['QS KS', 'KH', '', '', '', '', '', ''], home: 'JS QH KD KC' });
    expect(winsFrom(position, parseLine('1a'))).toBe(true);
    expect(winsFrom(position, [])).toBe(false);
    expect(withReason(playLine(position, parseLine('1a 1b')))).toMatchObject({
      ok: false,
      reason: 'Move 2 (1b): The game is already won',
    });
  });
});

describe("Baker's Game", () => {
  const position = sketch({ columns: ['8S 7S', '9S', '9H', '5D'], home: '4D', variant: 'baker' });

  test('builds by suit', () => {
    expect(unwrap(judge(position, '12')).count).toBe(2);
    expect(withReason(judge(position, '13'))).toMatchObject({
      ok: false,
      reason: '8♠ does not go on 9♥, which takes only 8♥',
    });
  });

  test('sends home every card that can go', () => {
    expect(autoPlayed(position, '12')).toEqual(['5D']);
  });
});

test('a dead end has cards left and no move', () => {
  const stuck = sketch({ columns: ['5H', 'KD 9S'], cells: '3C 3D 3H 3S' });
  expect(isDeadEnd(stuck)).toBe(true);
  expect(isDeadEnd({ ...stuck, cells: [card('4C'), ...stuck.cells.slice(1)] })).toBe(false);
  const won = sketch({ columns: Array(8).fill(''), home: 'KC KD KH KS' });
  expect([isWon(won), isDeadEnd(won)]).toEqual([true, false]);
});

test('stars go by one and a half times par, rounded up, and twice par', () => {
  expect(starLimits(33)).toEqual({ three: 50, two: 66 });
  expect([50, 51, 66, 67].map((moves) => starsFor(moves, 33))).toEqual([3, 2, 2, 1]);
});

test('cards and rules have names', () => {
  expect([formatCard, cardLabel, cardName].map((name) => name(card('TD')))).toEqual(['TD', '10♦', '10 diamonds']);
  expect(formatRuleset({ cells: 1, variant: 'baker' })).toBe("Baker's Game, 1 cell");
  expect(formatRuleset({ cells: 0, variant: 'freecell' })).toBe('FreeCell, no cells');
});
