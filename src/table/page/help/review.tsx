import { formatLine } from '../../../notation/line.ts';
import { movePhrase } from '../../../rules/describe.ts';
import { sameMove } from '../../../rules/move.ts';
import { phrase } from '../../../rules/phrase.ts';
import type { Phrase } from '../../../rules/result.ts';
import type { Step } from '../../../rules/step.ts';
import { pause } from '../connection/http.ts';
import { openGame } from '../connection/server.ts';
import { Button, Tool } from '../core/controls.tsx';
import type { Message } from '../core/kind.ts';
import { sheet, showOnBoard } from '../core/sheet.tsx';
import { awaited, type Review, say, shownGame, shownReview } from '../core/state.ts';
import { judged, offerOn, stepsOf } from '../game/game.ts';
import { askForHelp } from './ask.tsx';

function showReview(review: Review): void {
  showOnBoard(() => {
    shownReview.value = review;
  });
}

export async function askForReview(): Promise<void> {
  const answer = await askForHelp('review', (game) => ({ do: 'review', game }));
  if (!answer) return;
  const { game, review } = answer;
  showReview({ ...review, steps: stepsOf(game.start, review.moves), at: review.lessons[0]?.index ?? 0 });
}

export function showReviewAt(at: number): void {
  const review = shownReview.value;
  if (review) shownReview.value = { ...review, at: Math.min(Math.max(at, 0), review.steps.length) };
}

export function closeReview(): void {
  shownReview.value = null;
}

/** Someone else's line. It plays by itself, until the viewer steps through it or closes it. */
export async function showReplay(steps: readonly Step[], replay: Review['replay'], moveMs = 700): Promise<void> {
  const movesNeeded = [...steps.keys(), steps.length].reverse();
  const review = { kind: 'won', moves: formatLine(steps), lessons: [], canRetry: false, offersPuzzle: false } as const;
  showReview({ ...review, movesNeeded, steps, at: 0, replay });
  for (let at = 0; at < steps.length; at++) {
    await pause(moveMs);
    if (shownReview.value?.steps !== steps || shownReview.value.at !== at) return;
    showReviewAt(at + 1);
  }
}

export function ReviewButton() {
  const game = shownGame.value;
  if (!game || !offerOn(game, 'review', game.cursor > 0).isReady) return null;
  const start = () => {
    sheet.value = null;
    void askForReview();
  };
  return <Button press={start}>{say('button.review')}</Button>;
}

function summary({ kind, steps, movesNeeded, lessons, replay }: Review): Phrase[] {
  if (replay) return [replay.caption];
  if (kind === 'never-winnable') return [phrase('table.review.neverWinnable')];
  if (kind === 'lost') return [phrase('table.review.lostAt', { number: lessons[0].index + 1 })];
  if (kind === 'unsure') return [phrase('table.review.unsure')];
  const [count, best] = [steps.length, movesNeeded[0] ?? steps.length];
  const isOnlyFinished = shownGame.value && judged(shownGame.value)?.outcome?.isOnlyFinished;
  const won = isOnlyFinished
    ? phrase('review.finished', { count, best })
    : phrase('table.review.won', { moves: count, best });
  const verdict = kind === 'won' ? won : phrase('table.review.winnable', { count: movesNeeded.at(-1) ?? 0 });
  return lessons.length > 0 ? [verdict] : [verdict, phrase('table.review.flawless')];
}

/** About the position on the board: the lesson that starts from it, or else the move that led to it. */
function reviewPhrases(review: Review): Phrase[] {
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
  if (review.replay) return [played];
  const count = movesNeeded[at];
  return [played, count === null ? phrase('table.review.noWin') : phrase('table.review.left', { count })];
}

/** The player may have played on while the solver thought. */
function isStillPlayed(steps: readonly Step[]): boolean {
  const own = shownGame.value?.steps ?? [];
  return steps.length <= own.length && steps.every(({ move }, index) => sameMove(move, own[index].move));
}

export function reviewMessage(): Message | null {
  if (awaited.value === 'review') return { tone: 'news', phrases: [phrase('table.review.working')] };
  if (!shownReview.value) return null;
  const { at, canRetry, offersPuzzle, lessons, steps, line, mark } = shownReview.value;
  const lesson = lessons.find(({ index }) => index === at);
  const retry = () => openGame((game) => ({ do: 'retry', game: { ...game, line: lesson?.line }, played: at }));
  const solveAsPuzzle = () => openGame((game) => ({ do: 'reviewPuzzle', game: { ...game, line } }));
  const buttons = lesson && (
    <div class="offers">
      {canRetry && isStillPlayed(steps.slice(0, at)) && (
        <Button isMain press={retry}>
          {say('table.button.retry')}
        </Button>
      )}
      {offersPuzzle && <Button press={solveAsPuzzle}>{say('button.asPuzzle')}</Button>}
    </div>
  );
  const isWhereItOpens = at === (lessons[0]?.index ?? 0);
  return { tone: 'news', phrases: reviewPhrases(shownReview.value), footnote: isWhereItOpens ? mark : null, buttons };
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

export function ReviewTools({ review }: { review: Review }) {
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
          aria-label={say('table.review.slider')}
          onInput={({ currentTarget }) => showReviewAt(currentTarget.valueAsNumber)}
        />
      </div>
      <Tool icon="back" label={say('table.button.back')} press={() => showReviewAt(at - 1)} repeats isOff={at === 0} />
      <Tool
        icon="forward"
        label={say('table.button.forward')}
        press={() => showReviewAt(at + 1)}
        repeats
        isOff={at === steps.length}
      />
      {!review.replay && (
        <Tool
          icon="hint"
          label={say('table.button.nextMistake')}
          press={() => showReviewAt(nextLesson)}
          isOff={(nextLesson ?? at) === at}
        />
      )}
      <Tool icon="close" label={say('table.button.close')} press={closeReview} />
    </div>
  );
}
