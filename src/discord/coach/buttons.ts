import type { GameView } from '../../play/game/index.ts';
import { sentences, type Words } from '../../words/words.ts';
import { tagOf } from '../interactions/actions.ts';
import type { Button } from '../interactions/view.ts';

/** The coach's offer of itself, for wherever a player learns that the game is lost. Null if it makes none. */
export function coachOffer(game: GameView, words: Words, { keepsMessage = false } = {}) {
  const offer = game.actions.coach;
  if (!offer) return null;
  const action = { do: 'coach', game: tagOf(game), ...(keepsMessage && { keepsMessage }) } as const;
  return {
    line: sentences(
      `🧭 ${words.say('coach.offer')}`,
      offer.warning && words.say('sentence', { reason: offer.warning }),
    ),
    button: { label: words.say('button.acceptCoach'), action, style: 'success' } satisfies Button,
  };
}
