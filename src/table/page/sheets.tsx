import { starLimits } from '../../rules/par.ts';
import { phrase } from '../../rules/phrase.ts';
import { lookAgain } from './connection/server.ts';
import { Button } from './core/controls.tsx';
import type { OnGame } from './core/kind.ts';
import { openSheet } from './core/sheet.tsx';
import { connection, hasHomeMarks, picksFirst, say, shownGame, tell } from './core/state.ts';
import { CalendarButton } from './daily/calendar.tsx';
import { showStandings } from './daily/standings.tsx';
import { judged } from './game/game.ts';
import { Unfinished } from './game/unfinished.tsx';
import { ReviewButton } from './help/review.tsx';
import { showHistory } from './history/list.tsx';
import { KINDS, kindOf } from './kinds.ts';
import { LearnButtons } from './learn/list.tsx';
import { Settings } from './player/settings.tsx';
import { raceInView } from './race/races.ts';
import { showRace } from './race/sheet.tsx';
import { showStatistics } from './stats/stats.tsx';

export function showNewGames(): void {
  // Only the unfinished games open with no connection. They stay put if it comes back.
  const isOffline = connection.value !== 'up';
  openSheet(phrase('button.newGame'), () => (
    <>
      {isOffline && <Unfinished />}
      {KINDS.map(({ NewGames }, index) => NewGames && <NewGames key={index} />)}
      {!isOffline && <Unfinished />}
    </>
  ));
}

const KEYS = [
  ['3a 72 5h', 'table.keys.move'],
  ['33', 'table.keys.tap'],
  ['26v3', 'table.keys.count'],
  ['U', 'button.undo'],
  ['R', 'button.redo'],
  ['?', 'table.keys.hint'],
  ['N', 'button.newGame'],
] as const;

function HowToPlay() {
  const game = shownGame.value;
  const par = game?.saved.par;
  return (
    <>
      <p>{say('table.help.goal', { variant: game?.saved.start.ruleset.variant ?? 'freecell' })}</p>
      <p>{say('table.help.runs')}</p>
      {hasHomeMarks.value && <p>{say('table.help.yellow')}</p>}
      <p>{say(picksFirst.value ? 'table.help.pick' : 'table.help.touch')}</p>
      {par ? <p>{say('table.help.stars', { par, ...starLimits(par) })}</p> : null}
      <LearnButtons />
      <h3>{say('table.keys.title')}</h3>
      <dl class="keys">
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{say(meaning)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function More({ game }: OnGame) {
  const { MoreButton, standings } = kindOf(game);
  const { review, share } = judged(game)?.actions ?? {};
  const { coach } = game.saved;
  const barred = [!MoreButton && review?.whyNot, share?.whyNot, coach?.state === 'barred' && coach.whyNot].filter(
    (why) => !!why,
  );
  return (
    <>
      <div class="choices">
        <Button press={() => showRace(raceInView())}>{say('title.race')}</Button>
        <Button press={() => showStandings(standings)}>{say('button.standings')}</Button>
        {MoreButton ? <MoreButton /> : <ReviewButton />}
        <CalendarButton />
        <Button press={() => openSheet(phrase('table.help.title'), () => <HowToPlay />)}>
          {say('table.help.title')}
        </Button>
      </div>
      <div class="choices">
        <Button press={showStatistics}>{say('table.stats.title')}</Button>
        <Button press={showHistory}>{say('button.history')}</Button>
      </div>
      {barred.map((why) => (
        <p key={why.code}>{tell(why)}</p>
      ))}
      <Settings />
    </>
  );
}

export function showMore(): void {
  lookAgain();
  openSheet(phrase('button.more'), () => shownGame.value && <More game={shownGame.value} />);
}
