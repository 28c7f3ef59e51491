import { movePhrase } from '../../../rules/describe.ts';
import { phrase } from '../../../rules/phrase.ts';
import type { Phrase } from '../../../rules/result.ts';
import { Tool } from '../core/controls.tsx';
import { type Review, type State, update } from '../core/state.ts';
import { showReviewAt } from './hint.tsx';

function summary({ kind, steps, movesNeeded, lessons, film }: Review): Phrase[] {
  if (film) return [film.caption];
  if (kind === 'never-winnable') return [phrase('table.review.neverWinnable')];
  if (kind === 'lost') return [phrase('table.review.lostAt', { number: lessons[0].index + 1 })];
  if (kind === 'unsure') return [phrase('table.review.unsure')];
  const verdict =
    kind === 'won'
      ? phrase('table.review.won', { moves: steps.length, best: movesNeeded[0] ?? steps.length })
      : phrase('table.review.winnable', { count: movesNeeded.at(-1) ?? 0 });
  return lessons.length > 0 ? [verdict] : [verdict, phrase('table.review.flawless')];
}

/** About the position on the board: the lesson that starts from it, or else the move that led to it. */
export function reviewPhrases(review: Review): Phrase[] {
  const { steps, at, lessons, movesNeeded, kind } = review;
  const lesson = lessons.find(({ index }) => index === at);
  if (lesson) {
    const { before, move } = steps[at];
    const values = { number: at + 1, move: movePhrase(before, move) };
    const played =
      lesson.cost === null
        ? phrase(kind === 'lost' ? 'table.review.lost' : 'table.review.doubtful', values)
        : phrase('table.review.cost', { ...values, cost: lesson.cost });
    return [played, phrase('table.review.better', { move: movePhrase(before, lesson.better) })];
  }
  if (at === 0 || at === steps.length) return summary(review);
  const { before, move } = steps[at - 1];
  const played = phrase('table.moveNumbered', { number: at, move: movePhrase(before, move) });
  if (review.film) return [played];
  const count = movesNeeded[at];
  return [played, count === null ? phrase('table.review.noWin') : phrase('table.review.left', { count })];
}

/** The shortest win found from each position: it falls by one with every best move. */
function Chart({ movesNeeded, lessons, steps }: Review) {
  const most = Math.max(1, ...movesNeeded.map((count) => count ?? 0));
  const point = (at: number) => `${(100 * at) / steps.length} ${95 - (85 * (movesNeeded[at] ?? most)) / most}`;
  const known = movesNeeded.flatMap((count, at) => (count === null ? [] : [at]));
  const line = known.map(point).join('L');
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {line && <path class="area" d={`M0 100L${line}V100Z`} />}
      {line && <path class="line" d={`M${line}`} />}
      {lessons.map(({ index }) => (
        <path key={index} class="lesson" d={`M${point(index)}h0`} />
      ))}
    </svg>
  );
}

export function ReviewTools({ words, review }: State & { review: Review }) {
  const { at, steps, lessons } = review;
  const indexes = lessons.map(({ index }) => index).sort((a, b) => a - b);
  const nextLesson = indexes.find((index) => index > at) ?? indexes[0];
  return (
    <div class="tools reviewing">
      <div class="chart">
        <Chart {...review} />
        <input
          type="range"
          max={steps.length}
          value={at}
          aria-label={words.say('table.review.slider')}
          onInput={({ currentTarget }) => showReviewAt(currentTarget.valueAsNumber)}
        />
      </div>
      <Tool icon="back" label={words.say('table.button.back')} press={() => showReviewAt(at - 1)} isOff={at === 0} />
      <Tool
        icon="forward"
        label={words.say('table.button.forward')}
        press={() => showReviewAt(at + 1)}
        isOff={at === steps.length}
      />
      {!review.film && (
        <Tool
          icon="hint"
          label={words.say('table.button.nextMistake')}
          press={() => showReviewAt(nextLesson)}
          isOff={(nextLesson ?? at) === at}
        />
      )}
      <Tool icon="close" label={words.say('table.button.close')} press={() => update({ review: null })} />
    </div>
  );
}
