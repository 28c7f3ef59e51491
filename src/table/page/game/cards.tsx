import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { boardScene, pickedScene } from '../../../render/board-scene.ts';
import type { BoardScene } from '../../../render/scene.ts';
import { positionOf } from '../../../rules/edit.ts';
import { isDeadEnd, type Move } from '../../../rules/move.ts';
import type { Playing, Review } from '../core/state.ts';
import { board } from './moves.ts';

function reviewScene({ steps, at, lessons }: Review): BoardScene {
  const lesson = lessons.find(({ index }) => index === at);
  const scene = boardScene(steps[at - 1]?.after ?? steps[0].before, steps[at - 1]);
  return lesson ? { ...scene, hint: lesson.better, mistake: steps[at].move } : scene;
}

function askingScene(scene: BoardScene, meanings: readonly Move[]): BoardScene {
  const count = Math.max(...meanings.map((move) => move.count));
  const destinations = [...new Set(meanings.map(({ to }) => to))];
  return { ...scene, picked: { from: meanings[0].from, count, destinations } };
}

/** Hands the board its scene. The board keeps its own elements, so that a drag never waits for a render. */
export function Cards({ game, review, picked, meanings, hint, words }: Playing) {
  const holder = useRef<HTMLDivElement>(null);
  const shownId = useRef<number | null>(null);
  const position = positionOf(game);
  const last = game.steps[game.cursor - 1];
  const { id } = game.saved;
  const scene = useMemo((): BoardScene => {
    if (review) return reviewScene(review);
    const plain = { ...boardScene(position, last), deadEnd: isDeadEnd(position) };
    if (picked) return meanings ? askingScene(plain, meanings) : pickedScene(plain, picked);
    return hint?.kind === 'move' ? { ...plain, hint: hint.move } : plain;
  }, [position, last, review, picked, meanings, hint]);

  useLayoutEffect(() => holder.current?.append(board.element), []);
  useLayoutEffect(() => {
    board.show(scene, words, shownId.current !== id);
    shownId.current = id;
  }, [scene, words, id]);
  return <div ref={holder} />;
}
