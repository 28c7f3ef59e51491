import { useEffect, useState } from 'preact/hooks';
import type { SeenRace, SeenRacer } from '../../../play/race/index.ts';
import { COUNTDOWN_MS, MOST_RACERS } from '../../../play/race/terms.ts';
import { DECK } from '../../../rules/card.ts';
import { clock, type Words } from '../../../words/words.ts';
import { Icon } from '../core/icons.tsx';
import { sounds } from '../core/sound.ts';
import type { State } from '../core/state.ts';
import { dotted, Neighbours } from '../header.tsx';
import { raceInView, raceOnTable, serverTime, showRace, youIn } from './races.ts';

const HURRY_SECONDS = 30;

export const nameOf = ({ name }: SeenRacer, words: Words): string => name ?? words.say('table.someone');

/** Whole seconds until a time by the server's clock. Only the caller is drawn again as they pass. */
function useSecondsTo(time: number): number {
  const [, setTick] = useState(0);
  const leftMs = Math.max(0, time - serverTime());
  useEffect(() => {
    const timer = leftMs > 0 ? setTimeout(() => setTick((tick) => tick + 1), leftMs % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}

export function TimeLeft({ race, words }: { race: SeenRace; words: Words }) {
  const seconds = Math.min(useSecondsTo(race.dueAt), 60 * race.minutes);
  return (
    <time class={seconds <= HURRY_SECONDS ? 'hurry' : ''}>
      {words.say('table.race.timeLeft', { time: clock(1000 * seconds) })}
    </time>
  );
}

export function Countdown({ words, hasSound, to }: State & { to: number }) {
  const seconds = Math.min(useSecondsTo(to), COUNTDOWN_MS / 1000);
  useEffect(() => void (hasSound && sounds.home(seconds > 0 ? 4 : 9, 0)), [seconds, hasSound]);
  return (
    <div class="countdown" role="status">
      <p>{words.say('race.getReady')}</p>
      <strong key={seconds}>{seconds > 0 ? seconds : <Icon name="flag" />}</strong>
    </div>
  );
}

function Rival({ racer, words }: { racer: SeenRacer; words: Words }) {
  const { finishMs, cardsHome, gaveUp } = racer;
  return (
    <span class={gaveUp ? 'rival out' : 'rival'}>
      <bdi>{nameOf(racer, words)}</bdi>
      {finishMs === null ? cardsHome : clock(finishMs)}
      <progress max={DECK.length} value={cardsHome} aria-hidden="true" />
    </span>
  );
}

function Summary({ race, words }: { race: SeenRace; words: Words }) {
  const you = youIn(race);
  const count = race.racers.length;
  if (race.phase === 'lobby')
    return (
      <>
        <b>{words.say(you ? 'table.race.joined' : 'table.race.invitation')}</b>
        <small>{words.say('race.lobbyCount', { count, most: MOST_RACERS })}</small>
      </>
    );
  const place = you && words.say('race.place', { rank: you.rank, count: Math.max(you.rank, count) });
  if (race.phase === 'ended') return <b>{dotted(words.say('table.race.over'), place)}</b>;
  return (
    <>
      <span class="own">
        <TimeLeft race={race} words={words} />
        <small>{you?.gaveUp ? words.say('race.gaveUp') : place}</small>
      </span>
      <span class="rivals">
        {race.racers.map((racer, index) => !racer.isYou && <Rival key={index} racer={racer} words={words} />)}
      </span>
    </>
  );
}

/** Under the header: a race, with as many of the best rivals as fit, or else who is at the Activity's other tables. */
export function Company(state: State) {
  const race = raceInView(state);
  if (!race || (race.phase === 'ended' && race !== raceOnTable(state))) return <Neighbours {...state} />;
  return (
    <button type="button" class="race-bar" data-race={race.phase} aria-haspopup="dialog" onClick={() => showRace(race)}>
      <Icon name="flag" />
      <Summary race={race} words={state.words} />
      <Icon name="forward" />
    </button>
  );
}
