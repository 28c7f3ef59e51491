import { computed, effect, untracked } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { boardScene, inLook } from '../../../render/board-scene.ts';
import type { BoardScene } from '../../../render/scene.ts';
import type { Card } from '../../../rules/card.ts';
import { isDeadEnd } from '../../../rules/dead-end.ts';
import { positionOf } from '../../../rules/edit.ts';
import { movesFrom } from '../../../rules/move.ts';
import {
  hasHomeMarks,
  latestStep,
  type Picked,
  picked,
  type Review,
  shownGame,
  shownHint,
  shownReview,
  words,
} from '../core/state.ts';
import { lessonMarks } from '../learn/lesson.ts';
import { betterMove, mistakeShown, positionShown, stepsShown } from './in-review.ts';
import { board } from './moves.ts';
import { unjudged } from './unjudged.ts';

function reviewScene(review: Review): BoardScene {
  const { steps, at, better, tried } = review;
  const scene = boardScene(positionShown(review), stepsShown(review).at(-1));
  if (tried) return { ...scene, deadEnd: isDeadEnd(scene.position) };
  if (better) return { ...scene, hint: better.steps.at(better.at)?.move };
  const mistake = mistakeShown(review);
  if (!mistake) return scene;
  return { ...scene, hint: betterMove(review, mistake), mistake: steps[at].move, marked: mistake.reason?.cards };
}

function pickScene(scene: BoardScene, { from, count, meanings }: Picked): BoardScene {
  const moves = meanings ?? movesFrom(scene.position, from).filter((move) => move.count === (count ?? move.count));
  const marked = count ?? Math.max(1, ...moves.map((move) => move.count));
  return { ...scene, picked: { from, count: marked, destinations: [...new Set(moves.map(({ to }) => to))] } };
}

// These stay the same when the server confirms a move, so the board is not shown it twice.
const gameId = computed(() => shownGame.value?.saved.id);
const position = computed(() => shownGame.value && positionOf(shownGame.value));
const marksAsText = computed(() => JSON.stringify(shownGame.value ? lessonMarks(shownGame.value) : []));
const marked = computed((): Card[] => JSON.parse(marksAsText.value));

const shownScene = computed((): BoardScene | null => {
  if (shownReview.value) {
    const scene = reviewScene(shownReview.value);
    return picked.value ? pickScene({ ...scene, hint: undefined, mistake: undefined }, picked.value) : scene;
  }
  if (!position.value) return null;
  const plain = unjudged.value
    ? { ...boardScene(unjudged.value.position, unjudged.value.step), leaving: [] }
    : { ...boardScene(position.value, latestStep.value), deadEnd: isDeadEnd(position.value), marked: marked.value };
  const [pick, hint] = [picked.value, shownHint.value];
  if (pick) return pickScene(plain, pick);
  return hint?.kind === 'move' ? { ...plain, hint: hint.move } : plain;
});

/** Hands the board its scene as it changes. The board keeps its own elements, so that a drag never waits for a render. */
export function Cards() {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.append(board.element);
    let shownId: number | undefined;
    return effect(() => {
      const [scene, language, id] = [shownScene.value, words.value, gameId.value];
      const look = { homeMarks: hasHomeMarks.value };
      if (scene) untracked(() => board.show(inLook(scene, look), language, id !== shownId));
      shownId = id;
    });
  }, []);
  return <div ref={holder} class="board-room" />;
}
