import { clock, type Words } from '../words/words.ts';
import { fitPill, paintPill } from './labels.ts';
import { BOARD } from './layout.ts';
import { drawnName, fitName } from './names.ts';
import { type Painter, type Point, type Rect, rectAround } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import { lineAt, paintLines, paintText } from './paint/text.ts';
import { type Course, inkOf, leadChanges, onPodium, stairsOf } from './race-lead.ts';
import type { Look } from './scene.ts';

interface RaceSceneRacer {
  readonly rank: number;
  readonly name: string | null;
  readonly finishMs: number | null;
  readonly moves: number;
  readonly cardsHome: number;
  readonly usedTable: boolean;
  readonly hasMedal: boolean;
  /** In order of time. */
  readonly progress: Course;
}

export interface RaceScene {
  /** By rank. */
  readonly racers: readonly RaceSceneRacer[];
  readonly lengthMs: number;
}

const DECK_SIZE = 52;
const FLOOR = 410;
const STEP_WIDTH = 236;
const NAME_GAP = 8;
/** It is smaller over a name of two lines. */
const CROWN_SIZE = 100;
/** The first stands in the middle. */
const STEPS: readonly { readonly shift: number; readonly height: number }[] = [
  { shift: 0, height: 250 },
  { shift: -1, height: 226 },
  { shift: 1, height: 202 },
];
const PLOT: Rect = { x: 66, y: FLOOR + 70, width: BOARD.width - 106, height: 190 };
const RIBBON: Rect = { ...PLOT, y: PLOT.y + PLOT.height + 52, height: 34 };
const AXIS_TEXT = { size: 19, ink: 'quiet' } as const;

function paintStep(painter: Painter, { racers }: RaceScene, place: number, x: number, words: Words): void {
  const racer = racers[place];
  const { height } = STEPS[Math.min(racer.rank, STEPS.length) - 1];

  const top = FLOOR - height;
  const line = (y: number) => lineAt(x - STEP_WIDTH / 2 + 8, y, STEP_WIDTH - 16);
  painter.arch({ x: x - STEP_WIDTH / 2, y: top, width: STEP_WIDTH, height }, 20, inkOf(racers, place));
  const name = fitName(drawnName(racer.name, place, words), 30, STEP_WIDTH - 8);
  const nameTop = top - NAME_GAP - name.height;
  paintLines(painter, name, { x, y: nameTop + name.height / 2 }, { ink: 'label' });
  if (racer.rank === 1 && racer.finishMs !== null) {
    const size = Math.min(CROWN_SIZE, nameTop);
    painter.art('crown', { x, y: nameTop - size / 2 - 2 }, size, 'gold');
  }
  painter.text(String(racer.rank), { x, y: top + 38 }, { size: 42, ink: 'ink' });
  const result = racer.finishMs === null ? `${racer.cardsHome}/${DECK_SIZE}` : clock(racer.finishMs);
  paintText(painter, result, line(top + 92), { size: 32, ink: 'ink' });
  paintText(painter, words.say('count.moves', { count: racer.moves }), line(top + 132), { size: 21, ink: 'ink' });
  if (!racer.usedTable) return;
  const { text, size } = fitPill(words.say('picture.race.table'), 17, STEP_WIDTH - 16);
  paintPill(painter, text, { x, y: top + 174 }, { size, ink: 'label', fill: 'deep' });
}

function pointAt({ lengthMs }: RaceScene, ms: number, cards: number): Point {
  return {
    x: PLOT.x + PLOT.width * Math.min(1, ms / Math.max(1, lengthMs)),
    y: PLOT.y + PLOT.height * (1 - cards / DECK_SIZE),
  };
}

function paintAxes(painter: Painter, scene: RaceScene): void {
  for (const cards of [0, DECK_SIZE / 2, DECK_SIZE]) {
    const { y } = pointAt(scene, 0, cards);
    painter.box({ x: PLOT.x, y, width: PLOT.width, height: 2 }, 0, 'sheen');
    painter.text(String(cards), { x: PLOT.x - 16, y }, { ...AXIS_TEXT, align: 'right' });
  }
  for (const share of [0, 0.5, 1]) {
    const at = { x: PLOT.x + PLOT.width * share, y: PLOT.y + PLOT.height + 28 };
    const align = share === 0 ? 'left' : share === 1 ? 'right' : undefined;
    painter.text(clock(scene.lengthMs * share), at, { ...AXIS_TEXT, align });
  }
}

function paintLead(painter: Painter, scene: RaceScene): void {
  const changes = leadChanges(scene.racers.map(({ progress }) => progress));
  painter.box(RIBBON, 0, 'deep');
  changes.forEach(({ ms, leader }, index) => {
    const [from, to] = [ms, changes[index + 1]?.ms ?? scene.lengthMs].map((at) => pointAt(scene, at, 0).x);
    const width = Math.max(3, Math.round(to) - Math.round(from));
    painter.box({ ...RIBBON, x: Math.round(from), width }, 0, inkOf(scene.racers, leader));
    // Not by colour alone.
    const centre = { x: from + width / 2, y: RIBBON.y + RIBBON.height / 2 };
    if (width > 36) painter.text(String(scene.racers[leader].rank), centre, { size: 19, ink: 'ink' });
  });
}

function paintChart(painter: Painter, scene: RaceScene, words: Words): void {
  painter.box({ x: 0, y: FLOOR, width: BOARD.width, height: BOARD.height - FLOOR }, 0, 'panel');
  const heading = lineAt(16, FLOOR + 32, BOARD.width - 32);
  paintText(painter, words.say('picture.race.chart'), heading, { size: 22, ink: 'label', align: 'left' });
  paintAxes(painter, scene);
  for (const [place, racer] of [...scene.racers.entries()].reverse()) {
    const points = stairsOf(racer.progress, racer.finishMs ?? scene.lengthMs).map(([ms, cards]) =>
      pointAt(scene, ms, cards),
    );
    const ink = inkOf(scene.racers, place);
    const isOnPodium = onPodium(scene.racers).includes(racer);
    painter.line(points, isOnPodium ? 6 : 3, ink);
    if (isOnPodium) painter.box(rectAround(points[points.length - 1], 20), 10, ink);
  }
  paintLead(painter, scene);
}

/** The podium over a chart of the lead. It shows no card. */
export function drawRace(scene: RaceScene, look: Look, words: Words): Buffer {
  return drawPng(BOARD, new Palette(look), (painter) => {
    const podium = onPodium(scene.racers);
    const middle = BOARD.width / 2 + (podium.length === 2 ? (STEP_WIDTH + 10) / 2 : 0);
    painter.box({ x: 0, y: 0, ...BOARD }, 0, 'table');
    painter.art('rays', { x: BOARD.width / 2, y: BOARD.width / 2 - 20 }, BOARD.width, 'sheen');
    paintChart(painter, scene, words);
    for (const [step, racer] of podium.entries()) {
      const x = middle + STEPS[step].shift * (STEP_WIDTH + 10);
      paintStep(painter, scene, scene.racers.indexOf(racer), x, words);
    }
    if (podium.length === 0)
      paintText(painter, words.say('picture.race.noMedal'), lineAt(40, FLOOR / 2, BOARD.width - 80), {
        size: 44,
        ink: 'label',
      });
  });
}
