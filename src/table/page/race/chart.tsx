import type { SeenRace } from '../../../play/race/index.ts';
import { chartLength, inkOf, leadChanges, stairsOf } from '../../../render/race-lead.ts';
import { DECK } from '../../../rules/card.ts';
import { clock } from '../../../words/words.ts';
import { useAnswer } from '../connection/server.ts';
import { say } from '../core/state.ts';
import type { OnRace } from './races.ts';

const WIDTH = 200;
const RIBBON = { y: DECK.length + 5, height: 7 };

export const colourOf = ({ racers }: SeenRace, place: number): string => `var(--${inkOf(racers, place)})`;

/** It keeps its room while the numbers are fetched, so that no button moves. */
export function LeadChart({ race }: OnRace) {
  const { id, racers, minutes } = race;
  // A racer who is forgotten takes their line with them.
  const progress = useAnswer({ do: 'raceChart', id }, [id, racers.length])?.progress ?? [];
  const lengthMs = chartLength(progress, minutes * 60_000);
  const x = (ms: number) => WIDTH * Math.min(1, ms / lengthMs);
  const lines = progress.map((course, place) => {
    const stairs = stairsOf(course, racers[place]?.finishMs ?? lengthMs);
    const points = stairs.map(([ms, cards]) => `${x(ms)},${DECK.length - cards}`).join(' ');
    return <polyline key={place} points={points} style={{ stroke: colourOf(race, place) }} />;
  });
  return (
    <figure class="lead">
      <svg viewBox={`0 0 ${WIDTH} ${RIBBON.y + RIBBON.height}`} aria-hidden="true">
        <path d={[0, DECK.length / 2, DECK.length].map((y) => `M0 ${y}H${WIDTH}`).join('')} />
        {lines.reverse()}
        {leadChanges(progress).map(({ ms, leader }, index) => (
          <rect key={index} {...RIBBON} x={x(ms)} width={WIDTH - x(ms)} style={{ fill: colourOf(race, leader) }} />
        ))}
      </svg>
      <figcaption>
        <small>{say('picture.race.chart')}</small>
        <small>{clock(lengthMs)}</small>
      </figcaption>
    </figure>
  );
}
