import { useState } from 'preact/hooks';
import { onPodium } from '../../../render/race-lead.ts';
import { DECK } from '../../../rules/card.ts';
import { DIFFICULTIES, type Difficulty } from '../../../rules/par.ts';
import { phrase } from '../../../rules/phrase.ts';
import { clock, dotted } from '../../../words/words.ts';
import type { SeenRace, SeenRacer } from '../../protocol.ts';
import { Button, nameOrSomeone, Select } from '../core/controls.tsx';
import { Art, Icon } from '../core/icons.tsx';
import { openSheet } from '../core/sheet.tsx';
import { races, raceTerms, say, tell, words } from '../core/state.ts';
import { isActivity } from '../player/sign-in.ts';
import { PracticeButton } from '../practice/kind.tsx';
import { colourOf, LeadChart } from './chart.tsx';
import {
  enterRace,
  giveUp,
  type OnRace,
  playRace,
  raceInSheet,
  raceOnTable,
  replayWinner,
  takeStep,
  useSecondsTo,
  winnerOf,
  youIn,
} from './races.ts';

const MINUTES_ON_OFFER = [1, 3, 5, 10, 15, 30, 60];
const HURRY_SECONDS = 30;

export function TimeLeft({ race }: OnRace) {
  const isStopped = useSecondsTo(race.resumesAt) > 0;
  const seconds = Math.min(
    useSecondsTo(race.dueAt),
    Math.ceil((race.dueAt - race.resumesAt) / 1000),
    60 * race.minutes,
  );
  return (
    <time class={seconds <= HURRY_SECONDS ? 'hurry' : ''}>
      {say(isStopped ? 'table.race.timeStopped' : 'table.race.timeLeft', { time: clock(1000 * seconds) })}
    </time>
  );
}

function NewRace() {
  const [difficulty, setDifficulty] = useState<Difficulty | ''>('');
  const [minutes, setMinutes] = useState(raceTerms.value.usualMinutes);
  return (
    <>
      <div class="choices">
        <Select<Difficulty | ''>
          label={say('table.race.difficulty')}
          values={['', ...DIFFICULTIES]}
          nameOf={(each) => (each ? say('difficulty.name', { difficulty: each }) : say('table.race.anyDifficulty'))}
          value={difficulty}
          set={setDifficulty}
        />
        <Select<number>
          label={say('table.race.limit')}
          values={MINUTES_ON_OFFER}
          nameOf={(limit) => words.value.duration(60_000 * limit)}
          value={minutes}
          set={setMinutes}
        />
      </div>
      <Button isMain press={() => enterRace({ do: 'openRace', difficulty: difficulty || undefined, minutes })}>
        {say('table.race.open')}
      </Button>
    </>
  );
}

/** Leave comes last, where no second tap on Join can reach it. */
function Lobby({ race }: OnRace) {
  const { racers, difficulty, minutes, startFrom } = race;
  const mayStart = useSecondsTo(startFrom ?? 0) === 0 && startFrom !== null;
  const you = youIn(race);
  const host = racers.find(({ isHost }) => isHost) ?? racers[0];
  return (
    <>
      <p>{say('table.race.about')}</p>
      {!you || mayStart ? (
        <Button isMain press={() => takeStep(race, you ? 'start' : 'join')}>
          {say(you ? 'button.raceStart' : 'button.raceJoin')}
        </Button>
      ) : (
        <p class="waiting" role="status">
          {you.isHost ? say('table.race.alone') : say('table.race.waiting', { name: nameOrSomeone(host) })}
        </p>
      )}
      <h3>
        {dotted(
          say('race.lobbyCount', { count: racers.length, most: raceTerms.value.mostRacers }),
          difficulty && say('difficulty.name', { difficulty }),
          words.value.duration(60_000 * minutes),
        )}
      </h3>
      <ol class="standings">
        {racers.map((racer, index) => (
          <li key={index} aria-current={racer.isYou}>
            <span>{index + 1}</span>
            <bdi>{nameOrSomeone(racer)}</bdi>
          </li>
        ))}
      </ol>
      {you && <Button press={() => takeStep(race, 'leave')}>{say('button.raceLeave')}</Button>}
    </>
  );
}

const scoreOf = ({ finishMs, cardsHome }: SeenRacer) =>
  finishMs === null ? `${cardsHome}/${DECK.length}` : clock(finishMs);

function TableMark({ racer }: { racer: SeenRacer }) {
  if (!racer.usedTable) return null;
  return (
    <span role="img" aria-label={say('picture.race.table')}>
      <Icon name="hand" />
    </span>
  );
}

/** Without those on the podium. */
function Field({ race }: OnRace) {
  const { racers, phase } = race;
  const podium = phase === 'ended' ? onPodium(racers) : [];
  const field = racers.filter((racer) => !podium.includes(racer));
  return (
    <>
      {field.length > 0 && (
        <ol class="standings racers">
          {field.map((racer, index) => (
            <li key={index} aria-current={racer.isYou}>
              <span>{racer.rank}</span>
              <bdi>{nameOrSomeone(racer)}</bdi>
              <TableMark racer={racer} />
              {dotted(
                racer.gaveUp && say('race.gaveUp'),
                (phase === 'ended' || racer.finishMs !== null) && say('count.moves', { count: racer.moves }),
                scoreOf(racer),
              )}
              {phase === 'running' && <progress max={DECK.length} value={racer.cardsHome} aria-hidden="true" />}
            </li>
          ))}
        </ol>
      )}
      {racers.some(({ usedTable }) => usedTable) && (
        <small>
          <Icon name="hand" /> {say('race.usedTable')}
        </small>
      )}
    </>
  );
}

/** The question lies over the standings, so nothing moves, and a second tap on Give up finds Cancel. */
function Running({ race }: OnRace) {
  const [isAsked, setAsked] = useState(false);
  const you = youIn(race);
  const isOnTable = raceOnTable() === race;
  const isAsking = isAsked && you?.isRacing;
  return (
    <>
      <p class="honours">
        <TimeLeft race={race} />
      </p>
      {you?.isRacing && !isOnTable && (
        <Button isMain press={() => playRace(race.id)}>
          {say('button.racePlay')}
        </Button>
      )}
      <div class={isAsking ? 'over-field asking' : 'over-field'}>
        <div>
          <Field race={race} />
        </div>
        {you?.isRacing && (
          <div class="question">
            <p role="alert">{say('race.giveUpWarning')}</p>
            <Button press={() => giveUp(race)}>{say('button.raceGiveUp')}</Button>
          </div>
        )}
      </div>
      <div class="choices">
        {isOnTable && <PracticeButton />}
        {you?.isRacing && (
          <Button press={() => setAsked(!isAsked)}>{say(isAsked ? 'button.cancel' : 'button.raceGiveUp')}</Button>
        )}
      </div>
    </>
  );
}

function Podium({ race }: OnRace) {
  const podium = onPodium(race.racers);
  if (podium.length === 0) return null;
  return (
    <ol class="podium">
      {podium.map((racer, place) => (
        <li key={place} data-rank={racer.rank} aria-current={racer.isYou}>
          {racer === winnerOf(race) && <Art name="crown" />}
          <bdi>{nameOrSomeone(racer)}</bdi>
          <div style={{ background: colourOf(race, race.racers.indexOf(racer)) }}>
            <b>{racer.rank}</b>
            <span>
              {scoreOf(racer)} <TableMark racer={racer} />
            </span>
            <span>{say('count.moves', { count: racer.moves })}</span>
          </div>
        </li>
      ))}
    </ol>
  );
}

function Ended({ race }: OnRace) {
  const winner = winnerOf(race);
  const isNextOpen = races.value.some(({ phase }) => phase === 'lobby');
  return (
    <>
      {race.noWinner && <p>{tell(race.noWinner)}</p>}
      <Podium race={race} />
      <LeadChart race={race} />
      <Field race={race} />
      <div class="choices">
        <Button isMain press={() => takeStep(race, 'rematch')}>
          {say('button.raceRematch')}
        </Button>
        {winner && <Button press={() => replayWinner(race, nameOrSomeone(winner))}>{say('button.raceReplay')}</Button>}
        {raceOnTable() === race && <PracticeButton />}
      </div>
      {isActivity() && !isNextOpen && (
        <details>
          <summary>{say('table.race.other')}</summary>
          <NewRace />
        </details>
      )}
    </>
  );
}

/** One race, from its lobby to its result. */
function RaceSheet() {
  const all = races.value;
  const race = all.find(({ id }) => id === raceInSheet.value) ?? all.find(({ phase }) => phase === 'lobby');
  if (!race)
    return (
      <>
        <p>{say('table.race.about')}</p>
        {isActivity() ? <NewRace /> : <p>{say('table.race.byCommand')}</p>}
      </>
    );
  const Phase = { lobby: Lobby, running: Running, ended: Ended }[race.phase];
  return <Phase race={race} />;
}

export function showRace(race?: SeenRace): void {
  raceInSheet.value = race?.id;
  openSheet(phrase('title.race'), () => <RaceSheet />);
}
