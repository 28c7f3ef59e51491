// What the picture of a player's statistics and the table's sheet both show.

import { clock, dotted, type Words } from '../words/words.ts';
import type { RatingScene, StatsScene, Tile, TrendScene } from './scene.ts';

export function tilesOf({ games, winRate, crowns, streak, bestStreak }: StatsScene, words: Words): Tile[] {
  const rate = winRate === undefined ? '–' : words.say('picture.stats.winRate', { share: winRate / 100 });
  return [
    { value: words.tell(games), label: words.say('picture.stats.gamesLabel', { count: games }) },
    { value: rate, label: words.say('picture.stats.winRateLabel') },
    { value: words.tell(crowns), label: words.say('picture.stats.crownsLabel', { count: crowns }), ink: 'gold' },
    { value: words.tell(streak), label: words.say('picture.stats.streakLabel'), ink: 'gold' },
    { value: words.tell(bestStreak), label: words.say('picture.stats.bestStreakLabel') },
  ];
}

export function recordsOf({ run, times }: StatsScene, words: Words): Tile[] {
  return [
    { value: words.tell(run.wins), label: words.say('picture.inARowLabel', { count: run.wins }), ink: 'gold' },
    { value: words.tell(run.best), label: words.say('picture.stats.bestRunLabel') },
    { value: times ? clock(times.bestMs) : '–', label: words.say('picture.stats.bestTimeLabel') },
    { value: times ? clock(times.averageMs) : '–', label: words.say('picture.stats.averageTimeLabel') },
  ];
}

export interface Chart {
  readonly caption: string;
  /** Where the line ends. */
  readonly figure: string;
  readonly alt: string;
  /** From the lowest up. */
  readonly levels: readonly { readonly value: number; readonly name: string }[];
  readonly line: readonly number[];
  /** Single values, each at its place along the line. */
  readonly dots?: readonly { readonly index: number; readonly value: number }[];
  /** The days of the first value and the last. */
  readonly from: string;
  readonly to: string;
}

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const MOST_GAPS = 3;
const RATING_STEP = 50;
/** A provisional rating is drawn to a scale that takes in its doubt, so that a small step does not fill the chart. */
const DOUBT = 200;

/** Round numbers, at least `leastStep` apart, that take in all of these. */
function levelsFor(values: readonly number[], leastStep: number, nameOf: (level: number) => string): Chart['levels'] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const gapsWith = (step: number) => Math.max(1, Math.ceil(most / step) - Math.floor(least / step));
  const step = STEPS.find((each) => each >= leastStep && gapsWith(each) <= MOST_GAPS) ?? 2000;
  return Array.from({ length: gapsWith(step) + 1 }, (_, index) => {
    const value = (Math.floor(least / step) + index) * step;
    return { value, name: nameOf(value) };
  });
}

function ratingChart({ ratings, from, to, isProvisional }: RatingScene, words: Words): Chart {
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  return {
    caption: dotted(words.say('picture.stats.puzzleRating'), isProvisional && words.say('stats.findingLevel')),
    figure: `${last}${isProvisional ? '?' : ''}`,
    alt: words.say('alt.puzzleRating', { count: ratings.length - 1, first: String(first), last: String(last) }),
    levels: levelsFor(isProvisional ? [...ratings, first - DOUBT, first + DOUBT] : ratings, RATING_STEP, String),
    ...{ line: ratings, from, to },
  };
}

/** Par is always among its levels. The odd win that is far from the rest may be left off, or it would flatten the line. */
function trendChart({ overPar, averages: line, from, to }: TrendScene, words: Words): Chart {
  const signed = (moves: number) => {
    const size = Number(Math.abs(moves).toFixed(1));
    return (size === 0 ? '' : moves < 0 ? '−' : '+') + words.tell(size);
  };
  const [first, last] = [line[0], line[line.length - 1]].map(signed);
  const odd = Math.floor(overPar.length / 20);
  const usual = overPar.toSorted((a, b) => a - b).slice(odd, overPar.length - odd);
  const levels = levelsFor([0, ...line, ...usual], 1, signed);
  const dots = overPar
    .map((value, index) => ({ index, value }))
    .filter(({ value }) => value >= levels[0].value && value <= levels[levels.length - 1].value);
  return {
    caption: words.say('stats.trend'),
    figure: last,
    alt: words.say('alt.trend', { count: line.length, first, last }),
    ...{ levels, line, dots, from, to },
  };
}

export function chartsOf({ trend, puzzles }: StatsScene, words: Words): Chart[] {
  return [trend && trendChart(trend, words), puzzles && ratingChart(puzzles, words)].filter((each) => !!each);
}
