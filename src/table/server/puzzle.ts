import { formatLine } from '../../notation/line.ts';
import { GAME_REF, LINE_REF, opening, request } from './request.ts';

export const PUZZLE_REQUESTS = {
  /** The open puzzle, or else the next. */
  puzzle: opening({}, (perform) => perform({ do: 'puzzle' })),
  nextPuzzle: opening({}, (perform) => perform({ do: 'nextPuzzle' })),
  dayPuzzle: opening({}, (perform) => perform({ do: 'dayPuzzle' })),
  reviewPuzzle: opening({ game: LINE_REF }, (perform, { game }) => perform({ do: 'reviewPuzzle', game })),
  /** A puzzle's answer in notation, once its first try has ended. */
  answer: request({ game: GAME_REF }, async ({ table, perform }, fields) => {
    const { game, steps } = await perform({ do: 'answer', ...fields });
    return { game: table.show(game), moves: formatLine(steps) };
  }),
};
