import { movePhrase } from '../../../rules/describe.ts';
import { phrase } from '../../../rules/phrase.ts';
import { askForHelp } from '../help/ask.tsx';
import { open } from '../help/hint.tsx';
import { showFilm } from './film.ts';
import { stepsOf } from './game.ts';

/** Slower than a race's replay, as each move is to be understood. */
const ANSWER_MOVE_MS = 1500;

export const openPuzzle = (which: 'puzzle' | 'nextPuzzle' | 'dayPuzzle') => open(() => ({ do: which }));
export const solveAsPuzzle = () => open((game) => ({ do: 'reviewPuzzle', game }));

export async function showAnswer(): Promise<void> {
  const answer = await askForHelp('answer', (game) => ({ do: 'answer', game }));
  if (!answer) return;
  const steps = stepsOf(answer.game.start, answer.moves);
  const caption = phrase('puzzle.answer', { move: movePhrase(steps[0].before, steps[0].move) });
  await showFilm(steps, { title: answer.game.title, caption }, ANSWER_MOVE_MS);
}
