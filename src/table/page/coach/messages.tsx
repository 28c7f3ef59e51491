import { phrase } from '../../../rules/phrase.ts';
import { openGame } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import type { Message, OnGame } from '../core/kind.ts';
import { say, shownHint, shownReview, tell } from '../core/state.ts';
import { type Game, judged } from '../game/game.ts';
import { lastMovePhrases } from '../game/messages.tsx';
import { BackButton } from '../help/hint.tsx';
import { coachingOf } from './verdict.ts';

/** Adds the way back while the game is lost, and at its start says why the coach is not working. */
export function withCoach(game: Game, usual: Message): Message {
  const { coach, lesson } = game.saved;
  if (lesson) return usual;
  if (coach?.state === 'barred' && game.cursor === 0 && usual.tone === 'quiet')
    return { ...usual, footnote: usual.footnote ?? coach.whyNot };
  if (!coachingOf(game)?.canGoBack) return usual;
  const buttons = (
    <div class="offers">
      {usual.buttons}
      <BackButton />
    </div>
  );
  if (usual.tone !== 'quiet') return { ...usual, buttons };
  // The bar has spoken the verdict, so a screen reader goes on hearing the moves.
  return { tone: 'problem', phrases: [phrase('table.hint.lost')], spoken: lastMovePhrases(game), buttons };
}

function whereLossIsTold(game: Game): 'review' | 'note' | null {
  const review = shownReview.value;
  if (review) return review.kind === 'won' || review.kind === 'winnable' ? null : 'review';
  return shownHint.value?.kind === 'lost' || judged(game)?.state === 'dead end' ? 'note' : null;
}

/** It lies over the felt beside a note, so that no card shifts. In a review it has room of its own, and hides none. */
export function CoachOffer({ game, beside }: OnGame & { beside: 'review' | 'note' }) {
  const offer = judged(game)?.actions.coach;
  if (!offer || whereLossIsTold(game) !== beside) return null;
  return (
    <section class="coach-offer">
      <p>
        {say('coach.offer')}
        {offer.warning && <small>{tell(offer.warning)}</small>}
      </p>
      <Button press={() => openGame((ref) => ({ do: 'acceptCoach', game: ref }))}>{say('button.acceptCoach')}</Button>
    </section>
  );
}
