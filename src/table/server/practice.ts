import { z } from 'zod';
import { DIFFICULTIES } from '../../rules/par.ts';
import { MAX_CELLS, STANDARD, VARIANTS } from '../../rules/ruleset.ts';
import { GAME_REF, GIVES_UP, opening, WHOLE } from './request.ts';

const wish = {
  difficulty: z.enum(DIFFICULTIES).optional(),
  number: WHOLE.optional(),
  cells: WHOLE.max(MAX_CELLS).optional(),
  variant: z.enum(VARIANTS).optional(),
  givesUp: GIVES_UP,
};

export const PRACTICE_REQUESTS = {
  new: opening(wish, (perform, { cells = STANDARD.cells, variant = STANDARD.variant, difficulty, number, givesUp }) =>
    perform({ do: 'new', wish: { ruleset: { cells, variant }, difficulty, number }, givesUp }),
  ),
  next: opening({ game: GAME_REF, givesUp: GIVES_UP }, (perform, fields) => perform({ do: 'next', ...fields })),
  resumeRun: opening({}, (perform) => perform({ do: 'resumeRun' })),
  /** The practice game, which is dealt only if there is none. */
  practice: opening({}, (perform) => perform({ do: 'resumeOrDeal' })),
};
