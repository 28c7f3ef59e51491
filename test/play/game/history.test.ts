import fc from 'fast-check';
import { expect, test } from 'vitest';
import { currentGame, Outdated } from '../../../src/play/game/access.ts';
import { commit, editGame } from '../../../src/play/game/edit.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { positionOf } from '../../../src/rules/edit.ts';
import { anyGame } from '../../support/games.ts';
import { ACTOR, playFrom } from '../../support/play.ts';

test('undo then redo is the identity, through the database, while the revision only rises', { tags: ['slow'] }, () => {
  const withMoves = anyGame.filter(({ steps }) => steps.length > 0);
  const property = fc.property(withMoves, fc.nat(), ({ start, steps }, seed) => {
    const { play } = playFrom(start);
    const stored = () => currentGame(play, ACTOR);
    const edit = (change) => editGame(play, ACTOR, stored(), change);
    for (const { move } of steps) edit({ do: 'move', move });
    const before = stored();
    const count = 1 + (seed % steps.length);

    edit({ do: 'undo', count });
    expect(positionOf(stored())).toEqual(steps[steps.length - count].before);
    edit({ do: 'redo', count });
    expect(stored()).toEqual({ ...before, revision: before.revision + 2 });

    edit({ do: 'restart' });
    expect(positionOf(stored())).toEqual(start);
    expect(positionOf(edit({ do: 'redo', count: steps.length }))).toEqual(steps.at(-1).after);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test('a change to a game that has moved on is not written', () => {
  const { play } = playFrom(numberedDeal(1));
  const game = currentGame(play, ACTOR);
  const moved = editGame(play, ACTOR, game, { do: 'move', move: { from: '3', to: 'a' } });
  expect(() => commit(play, ACTOR, game, { assisted: true })).toThrow(Outdated);
  expect(currentGame(play, ACTOR)).toEqual(moved);
});
