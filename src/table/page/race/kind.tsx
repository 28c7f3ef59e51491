import { clock } from '../../../words/words.ts';
import type { SeenRacer } from '../../protocol.ts';
import { Button } from '../core/controls.tsx';
import type { Kind, OnGame } from '../core/kind.ts';
import { say } from '../core/state.ts';
import { Score, Win } from '../game/win.tsx';
import { ReviewButton } from '../help/review.tsx';
import { PracticeButton } from '../practice/kind.tsx';
import { raceOnTable, winnerOf, youIn } from './races.ts';
import { showRace } from './sheet.tsx';

/** What a won board was worth in its race. Nothing until the server has placed it. */
function finishOf(you: SeenRacer | undefined): string | undefined {
  if (!you || you.isRacing) return undefined;
  if (you.finishMs !== null) return say('race.youFinished', { rank: you.rank, time: clock(you.finishMs) });
  return say(you.gaveUp ? 'race.youGaveUp' : 'race.overForYou');
}

/** Nothing here deals, so the practice game stays where it is. */
function Ending({ game }: OnGame) {
  const race = raceOnTable();
  const isRunnerUp = race && !winnerOf(race)?.isYou;
  const title = isRunnerUp ? say('table.race.finished') : undefined;
  return (
    <Win game={game}>
      <Score game={game} title={title} honour={finishOf(youIn(race))} hasTime={false} />
      <div class="choices">
        {race && (
          <Button isMain press={() => showRace(race)}>
            {say('button.standings')}
          </Button>
        )}
        <PracticeButton />
        <ReviewButton />
      </div>
    </Win>
  );
}

export const RACE_KIND: Kind = { owns: ({ race }) => Boolean(race), Ending };
