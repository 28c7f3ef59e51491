// What is said of the position that a review shows.

import { hintPhrase, movePhrase } from '../../../rules/describe.ts';
import { sameMove } from '../../../rules/move.ts';
import { phrase } from '../../../rules/phrase.ts';
import { isWon } from '../../../rules/position.ts';
import type { Phrase } from '../../../rules/result.ts';
import type { Step } from '../../../rules/step.ts';
import { sentences } from '../../../words/words.ts';
import type { TableMistake } from '../../server/help.ts';
import { openGame } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import type { Message } from '../core/kind.ts';
import { awaited, type Review, say, shownGame, shownReview, tell } from '../core/state.ts';
import { judged } from '../game/game.ts';
import { betterMove, mistakeShown, positionShown } from '../game/in-review.ts';
import { verdictAfter } from './review-idea.ts';
import { showLine } from './review-line.ts';

function summary({ kind, steps, movesNeeded, mistakes, replay, past }: Review): Phrase[] {
  if (replay) return [replay.caption];
  if (kind === 'never-winnable') return [phrase('table.review.neverWinnable')];
  if (kind === 'lost') return [phrase('table.review.lostAt', { number: mistakes[0].index + 1 })];
  if (kind === 'unsure') return [phrase('table.review.unsure')];
  const [count, best] = [steps.length, movesNeeded[0] ?? steps.length];
  const isOnlyFinished = (past ?? (shownGame.value && judged(shownGame.value)))?.outcome?.isOnlyFinished;
  const won = isOnlyFinished
    ? phrase('review.finished', { count, best })
    : phrase('table.review.won', { moves: count, best });
  const verdict = kind === 'won' ? won : phrase('table.review.winnable', { count: movesNeeded.at(-1) ?? 0 });
  return mistakes.length > 0 ? [verdict] : [verdict, phrase('table.review.flawless')];
}

function mistakePhrases(review: Review, mistake: TableMistake): (Phrase | null)[] {
  const { index, cost, reason } = mistake;
  const { before, move } = review.steps[index];
  const values = { number: index + 1, move: movePhrase(before, move) };
  const played =
    cost === null
      ? phrase(review.kind === 'lost' ? 'table.review.lost' : 'table.review.doubtful', values)
      : phrase('table.review.cost', { ...values, cost });
  const better = phrase('table.review.better', { move: movePhrase(before, betterMove(review, mistake)) });
  return [played, reason?.says ?? null, better];
}

/** The move that led to the position. */
function playedPhrases(review: Review): Phrase[] {
  const { steps, at, movesNeeded } = review;
  if (at === 0 || at === steps.length) return summary(review);
  const { before, move } = steps[at - 1];
  const played = phrase('table.moveNumbered', { number: at, move: movePhrase(before, move) });
  if (review.replay) return [played];
  const count = movesNeeded[at];
  return [played, count === null ? phrase('table.review.noWin') : phrase('table.review.left', { count })];
}

/** The player may have played on while the solver thought. */
function isStillPlayed(steps: readonly Step[]): boolean {
  const own = shownGame.value?.steps ?? [];
  return steps.length <= own.length && steps.every(({ move }, index) => sameMove(move, own[index].move));
}

function MistakeButtons({ review, mistake }: { review: Review; mistake: TableMistake }) {
  const { at, canRetry, offersPuzzle, steps, line, past } = review;
  const { lesson } = mistake;
  const other = past && { id: past.id, revision: past.revision };
  const retry = () =>
    openGame((game) => ({ do: 'retry', game: { ...game, ...other, line: mistake.line }, played: at }));
  const solveAsPuzzle = () => openGame((game) => ({ do: 'reviewPuzzle', game: { ...game, ...other, line } }));
  // A win from history may have been played over since, and Retry would bring back other moves.
  const mayRetry = canRetry && (past ? mistake.cost === null : isStillPlayed(steps.slice(0, at)));
  return (
    <div class="offers">
      <Button isMain press={() => showLine(mistake)}>
        {say('button.showLine')}
      </Button>
      {lesson && (
        <Button press={() => openGame({ do: 'learn', lesson: lesson.number })}>
          {say('button.lessonOn', { title: lesson.title })}
        </Button>
      )}
      {mayRetry && <Button press={retry}>{say('table.button.retry')}</Button>}
      {offersPuzzle && <Button press={solveAsPuzzle}>{say('button.asPuzzle')}</Button>}
    </div>
  );
}

/** The move that the arrow shows. */
function linePhrases({ steps, at }: NonNullable<Review['better']>): (Phrase | null)[] {
  const [step, count] = [steps.at(at), steps.length];
  if (!step) return [phrase('line.won', { count })];
  return [phrase('line.step', { number: at + 1, count, move: movePhrase(step.before, step.move) }), hintPhrase(step)];
}

function ideaMessage(step: Step): Message {
  const phrases = [phrase('table.idea.move', { move: movePhrase(step.before, step.move) }), ...verdictAfter(step)];
  return { tone: 'news', phrases, footnote: phrase('table.idea.unchanged') };
}

/** There is room for one, and what the review costs matters more. */
const footnoteOf = ({ mark }: Review) => mark ?? phrase('review.terms');

export function reviewMessage(): Message | null {
  if (awaited.value === 'review') return { tone: 'news', phrases: [phrase('table.review.working')] };
  const review = shownReview.value;
  if (!review) return null;
  const { at, mistakes, better, tried, replay, mark } = review;
  if (tried) return ideaMessage(tried[tried.length - 1]);
  if (better) return { tone: 'news', phrases: linePhrases(better), footnote: phrase('review.terms') };
  const mistake = mistakeShown(review);
  const isWhereItOpens = at === (mistakes[0]?.index ?? 0);
  const invitation = replay || isWon(positionShown(review)) ? null : phrase('table.idea.invite');
  return {
    tone: 'news',
    phrases: [...(mistake ? mistakePhrases(review, mistake) : playedPhrases(review)), invitation],
    footnote: isWhereItOpens ? (mistake ? footnoteOf(review) : mark) : null,
    buttons: mistake && <MistakeButtons review={review} mistake={mistake} />,
  };
}

/** Each mistake's words, unseen, so that the note is as tall as the longest needs and the cards never shift. */
export function RoomForMistakes() {
  const review = shownReview.value;
  return review?.mistakes.map((mistake) => {
    const phrases = [...mistakePhrases(review, mistake), phrase('table.idea.invite')];
    const text = sentences(...phrases.map((each) => each && tell(each)));
    return <span key={mistake.index} class="room" data-text={`${text}\n${tell(footnoteOf(review))}`} />;
  });
}
