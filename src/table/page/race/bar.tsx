import { useEffect } from 'preact/hooks';
import { DECK } from '../../../rules/card.ts';
import { clock, dotted } from '../../../words/words.ts';
import type { SeenRacer } from '../../protocol.ts';
import { nameOrSomeone } from '../core/controls.tsx';
import { Icon } from '../core/icons.tsx';
import { sounds } from '../core/sound.ts';
import { neighbours, raceTerms, say } from '../core/state.ts';
import { type OnRace, raceInView, raceOnTable, useSecondsTo, youIn } from './races.ts';
import { showRace, TimeLeft } from './sheet.tsx';

export function Countdown({ to }: { to: number }) {
  const seconds = Math.min(useSecondsTo(to), raceTerms.value.countdownMs / 1000);
  useEffect(() => sounds.home(seconds > 0 ? 4 : 9, 0), [seconds]);
  return (
    <div class="countdown" role="status">
      <p>{say('race.getReady')}</p>
      <strong key={seconds}>{seconds > 0 ? seconds : <Icon name="flag" />}</strong>
    </div>
  );
}

function Rival({ racer }: { racer: SeenRacer }) {
  const { finishMs, cardsHome, gaveUp } = racer;
  return (
    <span class={gaveUp ? 'rival out' : 'rival'}>
      <bdi>{nameOrSomeone(racer)}</bdi>
      {finishMs === null ? cardsHome : clock(finishMs)}
      <progress max={DECK.length} value={cardsHome} aria-hidden="true" />
    </span>
  );
}

function Summary({ race }: OnRace) {
  const you = youIn(race);
  const count = race.racers.length;
  if (race.phase === 'lobby')
    return (
      <>
        <b>{say(you ? 'table.race.joined' : 'table.race.invitation')}</b>
        <small>{say('race.lobbyCount', { count, most: raceTerms.value.mostRacers })}</small>
      </>
    );
  const place = you && say('race.place', { rank: you.rank, count: Math.max(you.rank, count) });
  if (race.phase === 'ended') return <b>{dotted(say('table.race.over'), place)}</b>;
  return (
    <>
      <span class="own">
        <TimeLeft race={race} />
        <small>{you?.gaveUp ? say('race.gaveUp') : place}</small>
      </span>
      <span class="rivals">
        {race.racers.map((racer, index) => !racer.isYou && <Rival key={index} racer={racer} />)}
      </span>
    </>
  );
}

function Neighbours() {
  if (neighbours.value.length === 0) return null;
  return (
    <ul class="neighbours" aria-label={say('table.neighbours')}>
      {neighbours.value.map(({ name, cardsHome }, index) => (
        <li key={index}>
          <bdi>{nameOrSomeone({ name })}</bdi>
          <span>{say('table.cardsHome', { count: cardsHome })}</span>
          <progress max={DECK.length} value={cardsHome} aria-hidden="true" />
        </li>
      ))}
    </ul>
  );
}

/** Under the header: a race, with as many of the best rivals as fit, or else who is at the Activity's other tables. */
export function Company() {
  const race = raceInView();
  if (!race || (race.phase === 'ended' && race !== raceOnTable())) return <Neighbours />;
  return (
    <button type="button" class="race-bar" data-race={race.phase} aria-haspopup="dialog" onClick={() => showRace(race)}>
      <Icon name="flag" />
      <Summary race={race} />
      <Icon name="forward" />
    </button>
  );
}
