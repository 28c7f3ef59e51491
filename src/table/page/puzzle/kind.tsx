import { useEffect, useState } from 'preact/hooks';
import type { PuzzleView } from '../../../play/puzzle/index.ts';
import { Button } from '../core/controls.tsx';
import type { State } from '../core/state.ts';
import { restart } from '../game/moves.ts';
import { openPuzzle, showAnswer } from '../game/puzzles.ts';
import { dotted } from '../header.tsx';
import { share } from '../help/hint.tsx';

/** Long enough that a second tap on a card cannot land on a button of the verdict. */
const SETTLE_MS = 400;

type OverPuzzle = State & { puzzle: PuzzleView };

function Choices({ words, puzzle }: OverPuzzle) {
  const isSolved = puzzle.state === 'solved';
  return (
    <div class="choices">
      {!isSolved && <Button press={restart}>{words.say('button.retryPuzzle')}</Button>}
      {!isSolved && <Button press={showAnswer}>{words.say('button.showAnswer')}</Button>}
      <Button isMain press={() => openPuzzle('nextPuzzle')}>
        {words.say('button.nextPuzzle')}
      </Button>
      {isSolved && <Button press={share}>{words.say('button.share')}</Button>}
    </div>
  );
}

/** How a puzzle ended and why, what that did to the rating, and the ways on. */
export function PuzzleResult(state: OverPuzzle) {
  const { words, puzzle } = state;
  const { note, rating, terms, difficulty } = puzzle;
  return (
    <>
      <h2>{words.say(puzzle.state === 'solved' ? 'puzzle.solved' : 'puzzle.missed')}</h2>
      <p>{words.tell(note)}</p>
      <p class="honours">
        {dotted(
          words.tell(rating),
          terms && words.tell(terms),
          difficulty !== null && words.say('puzzle.difficulty', { rating: String(difficulty) }),
        )}
      </p>
      <Choices {...state} />
    </>
  );
}

/** For a puzzle that ends with cards on the table, which stay in sight. */
export function Verdict(state: OverPuzzle) {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class={`verdict ${state.puzzle.state}`} inert={!isSettled}>
      <PuzzleResult {...state} />
    </section>
  );
}

export function PuzzleChoices({ words }: State) {
  return (
    <div class="choices">
      <Button press={() => openPuzzle('puzzle')}>{words.say('button.openPuzzle')}</Button>
      <Button press={() => openPuzzle('dayPuzzle')}>{words.say('button.dayPuzzle')}</Button>
    </div>
  );
}
