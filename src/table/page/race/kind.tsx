import { clock } from '../../../words/words.ts';
import { Button } from '../core/controls.tsx';
import type { State } from '../core/state.ts';
import { review } from '../help/hint.tsx';
import { raceOnTable, showRace, winnerOf, youIn } from './races.ts';
import { PracticeButton } from './sheet.tsx';

/** The board is a race's, and winning it has not won the race. */
export function isAlsoRan(state: State): boolean {
  const race = raceOnTable(state);
  return race !== undefined && !winnerOf(race)?.isYou;
}

/** What a won board was worth in its race. Nothing for any other game, or until the server has placed it. */
export function raceFinish(state: State): string | undefined {
  const race = raceOnTable(state);
  const you = youIn(race);
  if (!you || you.isRacing) return undefined;
  if (you.finishMs !== null) return state.words.say('race.youFinished', { rank: you.rank, time: clock(you.finishMs) });
  return state.words.say(you.gaveUp ? 'race.youGaveUp' : 'race.overForYou');
}

/** Nothing here deals, so the practice game stays where it is. */
export function RaceChoices(state: State) {
  const { words } = state;
  const race = raceOnTable(state);
  return (
    <div class="choices">
      {race && (
        <Button isMain press={() => showRace(race)}>
          {words.say('button.standings')}
        </Button>
      )}
      <PracticeButton {...state} />
      {race?.phase !== 'running' && <Button press={review}>{words.say('button.review')}</Button>}
    </div>
  );
}
