import { movesFrom } from '../rules/move.ts';
import { HOME, type Place, type Source } from '../rules/place.ts';
import { moveCapacity, neededCards, type Position, sourcesOf, topCard } from '../rules/position.ts';
import { goesHomeByItself, type Step } from '../rules/step.ts';
import type { BoardScene, Look } from './scene.ts';

/** Works out from the rules what a picture of this position marks. `last` is the step that led to it. */
export function boardScene(position: Position, last?: Step): BoardScene {
  const freeCards = sourcesOf(position).flatMap((source) => topCard(position, source) ?? []);
  return {
    position,
    capacity: moveCapacity(position),
    needed: neededCards(position),
    leaving: freeCards.filter((card) => goesHomeByItself(position, card)),
    lastMove: last && {
      move: last.move,
      cards: last.cards,
      wentHome: last.move.to === HOME ? [...last.cards, ...last.autoPlayed] : last.autoPlayed,
    },
  };
}

/** Marks the longest run that can leave `from`, and where it or a part of it can go; only `to`, once that is chosen. */
export function pickedScene(scene: BoardScene, from: Source, to?: Place): BoardScene {
  const moves = movesFrom(scene.position, from).filter((move) => to === undefined || move.to === to);
  const count = Math.max(1, ...moves.map((move) => move.count));
  return { ...scene, picked: { from, count, destinations: [...new Set(moves.map((move) => move.to))] } };
}

/** Without the marks that the player has turned off. */
export function inLook(scene: BoardScene, { homeMarks = true }: Pick<Look, 'homeMarks'>): BoardScene {
  return homeMarks ? scene : { ...scene, needed: [], leaving: [] };
}

export function lineScenes(start: Position, steps: readonly Step[]): BoardScene[] {
  return [boardScene(start), ...steps.map((step) => boardScene(step.after, step))];
}
