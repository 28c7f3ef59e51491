import { phrase } from '../../../rules/phrase.ts';
import { clock, dotted } from '../../../words/words.ts';
import type { AnswerTo } from '../../server/features.ts';
import { ask, openGame, useAnswer } from '../connection/server.ts';
import { Button, dealDetails } from '../core/controls.tsx';
import { Stars } from '../core/icons.tsx';
import { openSheet } from '../core/sheet.tsx';
import { say, tell, words } from '../core/state.ts';
import { stepsOf } from '../game/game.ts';
import { openReview, showReplay } from '../help/review.tsx';
import { kindOf } from '../kinds.ts';
import { askIfRunAtStake } from '../practice/run.tsx';

type Entry = AnswerTo<'pastGame'>['entry'];

/** By the player's own clock. */
const dateOf = (at: number) => new Date(at).toLocaleDateString(words.value.language, { dateStyle: 'medium' });

export function EntryFacts({ entry: { verdict, stars, assisted, at, canResume } }: { entry: Entry }) {
  return (
    <small class="facts">
      {dotted(tell(verdict), canResume && say('history.canResume'), assisted && say('label.assisted'), dateOf(at))}
      {stars !== null && <Stars count={stars} />}
    </small>
  );
}

async function review(id: number, givesUp?: number): Promise<void> {
  const answer = await ask(() => ({ do: 'pastReview', id, givesUp }));
  if (answer) openReview(answer.review, answer.past.start, answer.past);
  else askIfRunAtStake((number) => review(id, number));
}

function PastGame({ id, goBack }: { id: number; goBack(): void }) {
  const shown = useAnswer({ do: 'pastGame', id });
  if (!shown) return null;
  const { entry, past, again } = shown;
  const { title, start, moves, cursor: count, actions, bestOnDeal } = past;
  const replay = () => showReplay(stepsOf(start, moves), { title, caption: phrase('replay.yourLine', { count }) });
  const terms = actions.review.whyNot ?? actions.review.warning;
  const { Past } = kindOf({ saved: past });
  return (
    <>
      <EntryFacts entry={entry} />
      <p>
        {dotted(
          say('count.moves', { count: entry.moves }),
          entry.ms !== null && clock(entry.ms),
          ...dealDetails(past),
          bestOnDeal !== null && say('label.best', { moves: bestOnDeal }),
        )}
      </p>
      {Past && <Past saved={past} />}
      <div class="choices">
        {actions.review.isReady && <Button press={() => review(id)}>{say('button.review')}</Button>}
        {actions.replay.isReady && <Button press={replay}>{say('button.replay')}</Button>}
        {again.isReady && (
          <Button isMain press={() => openGame({ do: 'playAgain', id })}>
            {say('button.playAgain')}
          </Button>
        )}
      </div>
      {terms && <small>{tell(terms)}</small>}
      <div class="choices">
        <Button press={goBack}>{say('button.history')}</Button>
        {entry.canResume && <Button press={() => openGame({ do: 'resume', id })}>{say('button.resume')}</Button>}
      </div>
    </>
  );
}

export function showPastGame({ id, title }: Entry, goBack: () => void): void {
  openSheet(title, () => <PastGame id={id} goBack={goBack} />);
}
