import { expect, test } from 'vitest';
import { editGame, typeMoves } from '../../../src/play/game/edit.ts';
import { findGame, replay } from '../../../src/play/game/game.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { ACTOR, playFrom } from '../../support/play.ts';

const START = numberedDeal(1);

function longGame() {
  const { play, game } = playFrom(START);
  const read = () => findGame(play.db, game.id);
  const type = (moves: string) => typeMoves(play, ACTOR, read(), moves);
  type(`1a 8b ${'ac bd ca db '.repeat(100)}`);
  return { play, read, type, undo: (count: number) => editGame(play, ACTOR, read(), { do: 'undo', count }) };
}

test('an undo or a move in a long game does not play its earlier moves out again', () => {
  const { read, type, undo } = longGame();
  const { steps } = read();
  undo(4);
  expect(read().steps).toBe(steps);
  type('ad');
  expect(read().steps[397]).toBe(steps[397]);
  expect(read().steps).toEqual(replay(START, read().moves));
  expect(read().steps).toHaveLength(399);
});

test.for(['ac bd ca db ', 'ad bc da cb '])('a long game is what is stored, after a restore to %s', (round) => {
  const { play, read } = longGame();
  const moves = `1a 8b ${round.repeat(80)}`.trim();
  play.db.prepare('UPDATE games SET moves = ?, cursor = 0 WHERE id = ?').run(moves, read().id);
  expect(read().steps).toEqual(replay(START, moves));
});
