import { Tool } from '../core/controls.tsx';
import { type Review, say } from '../core/state.ts';
import { isAside } from '../game/in-review.ts';
import { closeReview, returnToReview, showReviewAt, stepReview } from './review.tsx';
import { showLineAt } from './review-line.ts';

/** The shortest win found from each position: it falls by one with every best move. */
function Chart({ movesNeeded, mistakes, steps }: Review) {
  const most = Math.max(1, ...movesNeeded.map((count) => count ?? 0));
  const point = (at: number) => `${(100 * at) / steps.length} ${95 - (85 * (movesNeeded[at] ?? most)) / most}`;
  const known = movesNeeded.flatMap((count, at) => (count === null ? [] : [at]));
  const line = known.map(point).join('L');
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {line && <path class="area" d={`M0 100L${line}V100Z`} />}
      {line && <path class="line" d={`M${line}`} />}
      {mistakes.map(({ index }) => (
        <path key={index} class="dot" d={`M${point(index)}h0`} />
      ))}
    </svg>
  );
}

function GameTools({ review }: { review: Review }) {
  const { at, steps, mistakes } = review;
  const indexes = mistakes.map(({ index }) => index).sort((a, b) => a - b);
  const nextMistake = indexes.find((index) => index > at) ?? indexes[0];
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
          press={() => showReviewAt(nextMistake)}
          isOff={(nextMistake ?? at) === at}
        />
      )}
      <Tool icon="close" label={say('table.button.close')} press={closeReview} />
    </div>
  );
}

/** For a better line, or for the moves tried. */
function AsideTools({ review: { better, tried } }: { review: Review }) {
  const line = tried ? undefined : better;
  const isAtEnd = line?.at === line?.steps.length;
  return (
    <div class="tools aside">
      <Tool icon="back" label={say('table.button.back')} press={() => stepReview(-1)} repeats isOff={line?.at === 0} />
      {line && (
        <>
          <Tool
            icon={line.isPlaying ? 'pause' : 'play'}
            label={say(line.isPlaying ? 'table.button.pause' : 'table.button.play')}
            press={() => showLineAt(isAtEnd ? 0 : line.at, !line.isPlaying)}
          />
          <Tool
            icon="forward"
            label={say('table.button.forward')}
            press={() => stepReview(1)}
            repeats
            isOff={isAtEnd}
          />
        </>
      )}
      <Tool icon="undo" label={say('button.toReview')} press={returnToReview} />
    </div>
  );
}

export function ReviewTools({ review }: { review: Review }) {
  return isAside(review) ? <AsideTools review={review} /> : <GameTools review={review} />;
}
