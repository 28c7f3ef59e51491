import { sentences } from '../../words/words.ts';
import { CoachOffer, withCoach } from './coach/messages.tsx';
import type { Message, OnGame } from './core/kind.ts';
import { sheet } from './core/sheet.tsx';
import { connection, news, problem, say, shownReview, tell, words } from './core/state.ts';
import type { Game } from './game/game.ts';
import { idleMessage, lastMovePhrases, pickMessage } from './game/messages.tsx';
import { board } from './game/moves.ts';
import { hintMessage } from './help/hint.tsx';
import { ReviewButton } from './help/review.tsx';
import { RoomForMistakes, reviewMessage } from './help/review-note.tsx';
import { kindOf } from './kinds.ts';
import { withOffer } from './learn/offer.tsx';

/** The most pressing comes first. */
function messageFor(game: Game): Message {
  const why = sheet.value ? null : problem.value;
  // A refused move must not take a mistake's reason and buttons away.
  const review = why && shownReview.value && reviewMessage();
  if (review) return { ...review, tone: 'problem', footnote: why, spoken: [why] };
  if (why) return { tone: 'problem', phrases: [why] };
  const waiting = pickMessage() ?? reviewMessage() ?? hintMessage(game);
  if (waiting) return waiting;
  if (news.value) return withCoach(game, { tone: 'news', phrases: [news.value] });
  return withCoach(game, withOffer(game, kindOf(game).message?.(game) ?? idleMessage(game, <ReviewButton />)));
}

const tellBoard = (note: Element | null) => board.keepClearOf(note);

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
      <div class={tone} ref={tellBoard}>
        <p aria-hidden={tone !== 'quiet'}>
          {sentences(...shown.map(tell))}
          {footnote && <small>{tell(footnote)}</small>}
        </p>
        {buttons}
        <CoachOffer game={game} beside="note" />
      </div>
      <RoomForMistakes />
      <p class="unseen" role="status">
        {sentences(...spoken.map(words.value.spoken.tell))}
      </p>
      <p class="unseen" aria-live="polite">
        {connection.value === 'down' && say('table.spoken.offline')}
      </p>
    </div>
  );
}
