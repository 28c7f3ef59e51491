import type { Message, OnGame } from './core/kind.ts';
import { sheet } from './core/sheet.tsx';
import { connection, news, problem, say, tell, words } from './core/state.ts';
import type { Game } from './game/game.ts';
import { idleMessage, lastMovePhrases, pickMessage } from './game/messages.tsx';
import { hintMessage } from './help/hint.tsx';
import { ReviewButton, reviewMessage } from './help/review.tsx';
import { kindOf } from './kinds.ts';
import { withOffer } from './learn/offer.tsx';

/** The most pressing comes first. */
function messageFor(game: Game): Message {
  if (problem.value && !sheet.value) return { tone: 'problem', phrases: [problem.value] };
  const waiting = reviewMessage() ?? pickMessage(game) ?? hintMessage(game);
  if (waiting) return waiting;
  if (news.value) return { tone: 'news', phrases: [news.value] };
  return withOffer(game, kindOf(game).message?.(game) ?? idleMessage(game, <ReviewButton />));
}

/** One line on what has just happened, or on what the table is waiting for. */
export function Note({ game }: OnGame) {
  const message = messageFor(game);
  const { tone, phrases, footnote, buttons } = message;
  const shown = phrases.filter((each) => each !== null);
  const spoken =
    message.spoken ??
    (tone === 'quiet'
      ? lastMovePhrases(game, kindOf(game).headline?.(game))
      : [...shown, ...(footnote ? [footnote] : [])]);
  return (
    <div class="note">
      <div class={tone}>
        <p aria-hidden={tone !== 'quiet'}>
          {shown.map(tell).join(' ')}
          {footnote && <small>{tell(footnote)}</small>}
        </p>
        {buttons}
      </div>
      <p class="unseen" role="status">
        {spoken.map(words.value.spoken.tell).join(' ')}
      </p>
      <p class="unseen" aria-live="polite">
        {connection.value === 'down' && say('table.spoken.offline')}
      </p>
    </div>
  );
}
