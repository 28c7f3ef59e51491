import type { Words } from '../words/words.ts';
import { paintConfetti } from './confetti.ts';
import { BOARD } from './layout.ts';
import { drawnName, fitName, NAME_HEIGHT } from './names.ts';
import type { Painter } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import { lineAt, paintLines, paintText } from './paint/text.ts';
import type { Ink } from './paint/theme.ts';
import type { Look } from './scene.ts';

export interface MonthPlace {
  /** 1 to 3. */
  readonly rank: number;
  readonly name: string | null;
  readonly points: number;
  readonly wins: number;
}

export interface MonthScene {
  /** Any day of it. */
  readonly month: string;
  /** One to three, by rank. */
  readonly places: readonly MonthPlace[];
  /** Those whom a tie puts on the podium too. */
  readonly moreOnPodium: number;
  readonly players: number;
}

const MIDDLE = BOARD.width / 2;
const FLOOR = BOARD.height - 70;
const STEP_WIDTH = 244;
const STEP_GAP = 10;
const NAME_GAP = 6;
const STEPS: readonly { readonly height: number; readonly ink: Ink }[] = [
  { height: 290, ink: 'gold' },
  { height: 232, ink: 'silver' },
  { height: 192, ink: 'bronze' },
];
/** How many steps right of the middle each place stands, by how many there are. */
const SHIFTS = [[0], [0.5, -0.5], [0, -1, 1]];

function paintPlace(painter: Painter, place: MonthPlace, name: string, x: number, words: Words): void {
  const { height, ink } = STEPS[place.rank - 1];
  const top = FLOOR - height;
  const left = x - STEP_WIDTH / 2;
  const line = (y: number) => lineAt(left + 8, y, STEP_WIDTH - 16);
  painter.arch({ x: left, y: top, width: STEP_WIDTH, height }, 22, ink);
  if (place.rank === 1) painter.art('crown', { x, y: top - 160 }, 170, 'gold');
  const fitted = fitName(name, place.rank === 1 ? 40 : 32, STEP_WIDTH - 8);
  paintLines(painter, fitted, { x, y: top - NAME_GAP - NAME_HEIGHT / 2 }, { ink: 'label' });
  const figures = top + height / 2;
  painter.text(String(place.rank), { x, y: figures - 46 }, { size: 56, ink: 'ink' });
  paintText(painter, words.say('picture.month.points', { count: place.points }), line(figures + 22), {
    size: 29,
    ink: 'ink',
  });
  paintText(painter, words.say('picture.month.wins', { count: place.wins }), line(figures + 64), {
    size: 22,
    ink: 'ink',
  });
}

/** The podium of a month that has closed. */
export function drawMonth({ month, places, moreOnPodium, players }: MonthScene, look: Look, words: Words): Buffer {
  return drawPng(BOARD, new Palette(look), (painter) => {
    const line = (y: number) => lineAt(70, y, BOARD.width - 140);
    painter.box({ x: 0, y: 0, ...BOARD }, 0, 'table');
    painter.art('rays', { x: MIDDLE, y: MIDDLE - 20 }, BOARD.width, 'sheen');
    paintConfetti(painter, FLOOR - STEPS[0].height - NAME_GAP - NAME_HEIGHT);
    painter.box({ x: 50, y: 24, width: BOARD.width - 100, height: 148 }, 32, 'deep');
    const champions = places.filter(({ rank }) => rank === 1).length;
    paintText(painter, words.say('picture.month.heading', { count: champions }), line(62), { size: 24, ink: 'gold' });
    paintText(painter, words.tell({ month }), line(120), { size: 50, ink: 'label' });
    places.forEach((place, index) => {
      const x = MIDDLE + SHIFTS[places.length - 1][index] * (STEP_WIDTH + STEP_GAP);
      paintPlace(painter, place, drawnName(place.name, index, words), x, words);
    });
    painter.box({ x: 0, y: FLOOR, width: BOARD.width, height: BOARD.height - FLOOR }, 0, 'deep');
    const footer = [words.say('picture.month.players', { count: players })];
    if (moreOnPodium > 0) footer.push(words.say('picture.month.moreTied', { count: moreOnPodium }));
    paintText(painter, footer.join(' · '), line((FLOOR + BOARD.height) / 2), { size: 24, ink: 'quiet' });
  });
}
