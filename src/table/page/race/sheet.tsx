import { useState } from 'preact/hooks';
import type { SeenRace, SeenRacer } from '../../../play/race/index.ts';
import { FEWEST_RACERS, MOST_RACERS, USUAL_MINUTES } from '../../../play/race/terms.ts';
import { PODIUM_INKS } from '../../../render/race-lead.ts';
import { DECK } from '../../../rules/card.ts';
import { DIFFICULTIES, type Difficulty } from '../../../rules/par.ts';
import { clock, type Words } from '../../../words/words.ts';
import { Button } from '../core/controls.tsx';
import { Art, Icon } from '../core/icons.tsx';
import type { State } from '../core/state.ts';
import { dotted } from '../header.tsx';
import { openGame } from '../help/hint.tsx';
import { isActivity } from '../player/sign-in.ts';
import { nameOf, TimeLeft } from './bar.tsx';
import { colourOf, LeadChart } from './chart.tsx';
import { openRace, playRace, raceOnTable, replayWinner, takeStep, winnerOf, youIn } from './races.ts';

const LIMITS = [1, 3, 5, USUAL_MINUTES, 15, 30, 60];

type InRace = State & { race: SeenRace };

function NewRace({ words }: State) {
  const [difficulty, setDifficulty] = useState<Difficulty>();
  const [minutes, setMinutes] = useState(USUAL_MINUTES);
  return (
    <>
      <div class="choices">
        <select
          aria-label={words.say('table.race.difficulty')}
          value={difficulty ?? ''}
          onChange={({ currentTarget }) => setDifficulty(DIFFICULTIES[currentTarget.selectedIndex - 1])}
        >
          <option value="">{words.say('table.race.anyDifficulty')}</option>
          {DIFFICULTIES.map((each) => (
            <option key={each} value={each}>
              {words.say('difficulty.name', { difficulty: each })}
            </option>
          ))}
        </select>
        <select
          aria-label={words.say('table.race.limit')}
          value={minutes}
          onChange={({ currentTarget }) => setMinutes(Number(currentTarget.value))}
        >
          {LIMITS.map((limit) => (
            <option key={limit} value={limit}>
              {words.duration(60_000 * limit)}
            </option>
          ))}
        </select>
      </div>
      <Button isMain press={() => openRace({ difficulty, minutes })}>
        {words.say('table.race.open')}
      </Button>
    </>
  );
}

/** Leave comes last, where no second tap on Join can reach it. */
function Lobby({ words, race }: InRace) {
  const { racers, difficulty, minutes } = race;
  const you = youIn(race);
  const host = racers.find(({ isHost }) => isHost) ?? racers[0];
  const mayStart = you?.isHost && racers.length >= FEWEST_RACERS;
  return (
    <>
      <p>{words.say('table.race.about')}</p>
      {!you || mayStart ? (
        <Button isMain press={() => takeStep(race, you ? 'start' : 'join')}>
          {words.say(you ? 'button.raceStart' : 'button.raceJoin')}
        </Button>
      ) : (
        <p class="waiting" role="status">
          {you.isHost ? words.say('table.race.alone') : words.say('table.race.waiting', { name: nameOf(host, words) })}
        </p>
      )}
      <h3>
        {dotted(
          words.say('race.lobbyCount', { count: racers.length, most: MOST_RACERS }),
          difficulty && words.say('difficulty.name', { difficulty }),
          words.duration(60_000 * minutes),
        )}
      </h3>
      <ol class="standings">
        {racers.map((racer, index) => (
          <li key={index} aria-current={racer.isYou}>
            <span>{index + 1}</span>
            <bdi>{nameOf(racer, words)}</bdi>
          </li>
        ))}
      </ol>
      {you && <Button press={() => takeStep(race, 'leave')}>{words.say('button.raceLeave')}</Button>}
    </>
  );
}

const scoreOf = ({ finishMs, cardsHome }: SeenRacer) =>
  finishMs === null ? `${cardsHome}/${DECK.length}` : clock(finishMs);

function TableMark({ racer, words }: { racer: SeenRacer; words: Words }) {
  if (!racer.usedTable) return null;
  return (
    <span role="img" aria-label={words.say('picture.race.table')}>
      <Icon name="hand" />
    </span>
  );
}

/** Without those on the podium. */
function Field({ words, race, from = 0 }: InRace & { from?: number }) {
  const { racers, phase } = race;
  return (
    <>
      {racers.length > from && (
        <ol class="standings racers">
          {racers.slice(from).map((racer, index) => (
            <li key={index} aria-current={racer.isYou}>
              <span>{racer.rank}</span>
              <bdi>{nameOf(racer, words)}</bdi>
              <TableMark racer={racer} words={words} />
              {dotted(
                racer.gaveUp && words.say('race.gaveUp'),
                (phase === 'ended' || racer.finishMs !== null) && words.say('count.moves', { count: racer.moves }),
                scoreOf(racer),
              )}
              {phase === 'running' && <progress max={DECK.length} value={racer.cardsHome} aria-hidden="true" />}
            </li>
          ))}
        </ol>
      )}
      {racers.some(({ usedTable }) => usedTable) && (
        <small>
          <Icon name="hand" /> {words.say('race.usedTable')}
        </small>
      )}
    </>
  );
}

export function PracticeButton({ words }: State) {
  return <Button press={() => openGame({ do: 'practice' })}>{words.say('button.racePractice')}</Button>;
}

function Running(state: InRace) {
  const { words, race } = state;
  const you = youIn(race);
  const isOnTable = raceOnTable(state) === race;
  return (
    <>
      <p class="honours">
        <TimeLeft race={race} words={words} />
      </p>
      {you?.isRacing && !isOnTable && (
        <Button isMain press={() => playRace(race)}>
          {words.say('button.racePlay')}
        </Button>
      )}
      <Field {...state} />
      <div class="choices">
        {isOnTable && <PracticeButton {...state} />}
        {you?.isRacing && <Button press={() => takeStep(race, 'leave')}>{words.say('button.raceGiveUp')}</Button>}
      </div>
    </>
  );
}

function Podium({ words, race }: InRace) {
  return (
    <ol class="podium">
      {race.racers.slice(0, PODIUM_INKS.length).map((racer, place) => (
        <li key={place} data-rank={racer.rank} aria-current={racer.isYou}>
          {racer === winnerOf(race) && <Art name="crown" />}
          <bdi>{nameOf(racer, words)}</bdi>
          <div style={{ background: colourOf(place) }}>
            <b>{racer.rank}</b>
            <span>
              {scoreOf(racer)} <TableMark racer={racer} words={words} />
            </span>
            <span>{words.say('count.moves', { count: racer.moves })}</span>
          </div>
        </li>
      ))}
    </ol>
  );
}

function Ended(state: InRace) {
  const { words, race, races } = state;
  const winner = winnerOf(race);
  const isNextOpen = races.some(({ phase }) => phase === 'lobby');
  return (
    <>
      {!winner && <p>{words.say(race.racers[0]?.rank === 1 ? 'race.nobodyFinished' : 'race.over')}</p>}
      <Podium {...state} />
      <LeadChart race={race} words={words} />
      <Field {...state} from={PODIUM_INKS.length} />
      <div class="choices">
        <Button isMain press={() => takeStep(race, 'rematch')}>
          {words.say('button.raceRematch')}
        </Button>
        {winner && (
          <Button press={() => replayWinner(race, nameOf(winner, words))}>{words.say('button.raceReplay')}</Button>
        )}
        {raceOnTable(state) === race && <PracticeButton {...state} />}
      </div>
      {isActivity() && !isNextOpen && (
        <details>
          <summary>{words.say('table.race.other')}</summary>
          <NewRace {...state} />
        </details>
      )}
    </>
  );
}

/** One race, from its lobby to its result. */
export function RaceSheet(state: State & { id?: number }) {
  const { words, races, id } = state;
  const race = races.find((each) => each.id === id) ?? races.find(({ phase }) => phase === 'lobby');
  if (!race)
    return (
      <>
        <p>{words.say('table.race.about')}</p>
        {isActivity() ? <NewRace {...state} /> : <p>{words.say('table.race.byCommand')}</p>}
      </>
    );
  const Phase = { lobby: Lobby, running: Running, ended: Ended }[race.phase];
  return <Phase {...state} race={race} />;
}
