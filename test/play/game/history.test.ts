import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Outdated } from '../../../src/play/core/refusal.ts';
import { currentGame } from '../../../src/play/game/access.ts';
import { commit, makeMove, redo, restart, undo } from '../../../src/play/game/edit.ts';
import { positionOf } from '../../../src/play/game/game.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { anyGame } from '../../support/games.ts';
import { ACTOR, playFrom } from '../../support/play.ts';

test('undo then redo is the identity, through the database, while the revision only rises', () => {
  const withMoves = anyGame.filter(({ steps }) => steps.length > 0);
  const property = fc.property(withMoves, fc.nat(), ({ start, steps }, seed) => {
    const { play } = playFrom(start);
    const stored = () => currentGame(play, ACTOR);
    for (const { move } of steps) makeMove(play, ACTOR, stored(), move);
    const before = stored();
    const count = 1 + (seed % steps.length);

    undo(play, ACTOR, before, count);
    expect(positionOf(stored())).toEqual(steps[steps.length - count].before);
    redo(play, ACTOR, stored(), count);
    expect(stored()).toEqual({ ...before, revision: before.revision + 2 });

    restart(play, ACTOR, stored());
    expect(positionOf(stored())).toEqual(start);
    expect(positionOf(redo(play, ACTOR, stored(), steps.length))).toEqual(steps.at(-1).after);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test('a change to a game that has moved on is not written', () => {
  const { play, game } = playFrom(numberedDeal(1));
  const moved = makeMove(play, ACTOR, game, { from: '3', to: 'a' });
  expect(() => commit(play, ACTOR, game, { assisted: true })).toThrow(Outdated);
  expect(currentGame(play, ACTOR)).toEqual(moved);
});
