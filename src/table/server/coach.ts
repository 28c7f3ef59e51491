import { GAME_REF, opening } from './request.ts';

// Verdicts are not asked for: `Table` sends each one that is due.
export const COACH_REQUESTS = {
  acceptCoach: opening({ game: GAME_REF }, (perform, { game }) => perform({ do: 'acceptCoach', game })),
};
