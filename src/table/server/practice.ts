import { z } from 'zod';
import { DIFFICULTIES } from '../../rules/par.ts';
import { MAX_CELLS, STANDARD, VARIANTS } from '../../rules/ruleset.ts';
import { GAME_REF, opening, request, WHOLE } from './request.ts';

const wish = {
  difficulty: z.enum(DIFFICULTIES).optional(),
  number: WHOLE.optional(),
  cells: WHOLE.max(MAX_CELLS).optional(),
  variant: z.enum(VARIANTS).optional(),
};

export const PRACTICE_REQUESTS = {
  new: opening(wish, (perform, { cells = STANDARD.cells, variant = STANDARD.variant, difficulty, number }) =>
    perform({ do: 'new', wish: { ruleset: { cells, variant }, difficulty, number } }),
  ),
  next: opening({ game: GAME_REF }, (perform, { game }) => perform({ do: 'next', game })),
  /** `number` is among the values of the refusal that warned of it. */
  endRun: request({ number: WHOLE }, async ({ perform }, { number }) => {
    await perform({ do: 'endRun', number });
    return { isEnded: true };
  }),
  resumeRun: opening({}, (perform) => perform({ do: 'resumeRun' })),
  /** The practice game, which is dealt only if there is none. */
  practice: opening({}, (perform) => perform({ do: 'resumeOrDeal' })),
};
