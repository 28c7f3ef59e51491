import { phrase } from '../../../rules/phrase.ts';
import { Button } from '../core/controls.tsx';
import type { Kind, OnGame } from '../core/kind.ts';
import { say, tell } from '../core/state.ts';
import { judged } from '../game/game.ts';
import { contestHeadline, Score, Win } from '../game/win.tsx';
import { ReviewButton } from '../help/review.tsx';
import { PracticeButton } from '../practice/kind.tsx';
import { raceOnTable } from './races.ts';
import { showRace } from './sheet.tsx';

/** Nothing here deals, so the practice game stays where it is. */
function Ending({ game }: OnGame) {
  const race = raceOnTable();
  const result = judged(game) ? game.saved.race?.result : phrase('table.race.unconfirmed');
  return (
    <Win game={game}>
      <Score
        game={game}
        title={tell(contestHeadline(game))}
        honour={result ? tell(result) : undefined}
        hasTime={false}
      />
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

export const RACE_KIND: Kind = { owns: ({ race }) => Boolean(race), Ending, headline: contestHeadline };
