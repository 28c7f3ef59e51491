import { useLayoutEffect, useRef } from 'preact/hooks';
import { type ArtName, drawing } from './art.ts';
import { say } from './state.ts';

/** Strokes in a square of 24. */
const ICONS = {
  undo: 'M8 4 3 9l5 5M3 9h11.5a5.5 5.5 0 0 1 0 11H10',
  redo: 'm16 4 5 5-5 5M21 9H9.5a5.5 5.5 0 0 0 0 11H14',
  hint: 'M9.5 21h5M9 17v-1.2c0-1.5-3.5-3-3.5-6.8a6.5 6.5 0 0 1 13 0c0 3.8-3.5 5.3-3.5 6.8V17Z',
  restart: 'M5 5v14M19 5v14L9 12Z',
  new: 'M7.5 3h9A2.5 2.5 0 0 1 19 5.5v13a2.5 2.5 0 0 1-2.5 2.5h-9A2.5 2.5 0 0 1 5 18.5v-13A2.5 2.5 0 0 1 7.5 3ZM12 9v6M9 12h6',
  more: 'M4 6h16M4 12h16M4 18h16',
  close: 'm6 6 12 12M18 6 6 18',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  play: 'M7 5v14l12-7Z',
  pause: 'M8 5v14M16 5v14',
  flag: 'M5 21V4h14l-3.5 4.5L19 13H5',
  hand: 'M7 13V6m3.5 5V3.5M14 11V4.5M17.5 13V7.5 15a6 6 0 0 1-11 3.3L3.5 13',
  saved: 'm5 13 4.5 4.5L19 7',
  saving: 'M12 4a8 8 0 1 1-8 8',
  question: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.3-2 3M12 20v.1',
  offline: 'M12 5v9M12 19v.1',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function Art({ name, isDim }: { name: ArtName; isDim?: boolean }) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(drawing(name)), [name]);
  return <span ref={holder} class={isDim ? 'art dim' : 'art'} />;
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={say('count.stars', { count })}>
      {[1, 2, 3].map((star) => (
        <Art key={star} name="star" isDim={star > count} />
      ))}
    </span>
  );
}
