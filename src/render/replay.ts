import { isWon } from '../rules/position.ts';
import { paintPile } from './cards.ts';
import { type Flight, flightsOf } from './flights.ts';
import { BOARD, FOOTER, stepFor } from './layout.ts';
import { paintMarks } from './marks.ts';
import { Animation } from './paint/gif.ts';
import { between, centreOf, type Painter, zoomed } from './paint/painter.ts';
import { themeOf } from './paint/theme.ts';
import type { BoardScene, Look } from './scene.ts';
import { paintTable } from './table.ts';

const SCALE = 0.7;
const SIZE = { width: Math.round(BOARD.width * SCALE), height: Math.round(BOARD.height * SCALE) };

const BYTES_FOR_100_MOVES = 2_000_000;
const MOST_BYTES = 7_500_000;

/** Kept back from the budget: more than one move's frames and the last frame can take. */
const SPARE_BYTES = 250_000;

/** Longer games show every second move, or third, and so on: nobody would watch more. */
const MOST_MOVES_SHOWN = 500;

/** Longer games play faster, with no gliding. */
const MOST_MOVES_GLIDING = 200;

const MILLISECONDS = { start: 1500, glide: 40, rest: 520, hurriedRest: 240, end: 4000 };

/** How far along its way a card is in each frame. The player's move eases in and out; auto-play is brisk. */
const GLIDES = { move: [0.14, 0.42, 0.72, 0.92], home: [0.35, 0.75], brief: [0.5] };

function paintProgress(painter: Painter, played: number, moves: number): void {
  const { y } = centreOf(FOOTER);
  const track = { x: 270, y: y - 6, width: FOOTER.width - 290, height: 12 };
  painter.box(FOOTER, 0, 'deep');
  painter.text(`Move ${played} of ${moves}`, { x: 14, y }, { size: 22, ink: 'label', align: 'left' });
  painter.box(track, 6, 'sheen');
  if (played > 0) painter.box({ ...track, width: 12 + ((track.width - 12) * played) / moves }, 6, 'gold');
}

function paintFinish(painter: Painter, moves: number): void {
  const x = BOARD.width / 2;
  painter.text('Solved!', { x, y: 500 }, { size: 72, ink: 'gold' });
  painter.text(`in ${moves} ${moves === 1 ? 'move' : 'moves'}`, { x, y: 590 }, { size: 34, ink: 'label' });
}

/** Marks that help a player to choose only distract a viewer, and each costs bytes whenever it changes. */
function plain({ position, capacity }: BoardScene): BoardScene {
  return { position, capacity, needed: [], leaving: [] };
}

/** A game as an animated GIF. The first scene is the start, and each of the others follows one move. */
export function drawReplay(scenes: readonly BoardScene[], look: Look): Uint8Array {
  if (scenes.length === 0) throw new RangeError('A replay needs at least the opening position');
  const moves = scenes.length - 1;
  const budget = Math.min(MOST_BYTES, BYTES_FOR_100_MOVES * Math.max(1, moves / 100));
  const animation = new Animation(SIZE, themeOf(look), budget);

  const addFrame = (played: number, milliseconds: number, scene: BoardScene, extra: (painter: Painter) => void) =>
    animation.addFrame(milliseconds, (frame) => {
      const painter = zoomed(frame, SCALE);
      paintTable(painter, scene);
      extra(painter);
      paintProgress(painter, played, moves);
    });

  const addRest = (played: number, milliseconds: number): void => {
    const scene = { ...plain(scenes[played]), lastMove: scenes[played].lastMove };
    if (isWon(scene.position)) addFrame(played, milliseconds, plain(scene), (painter) => paintFinish(painter, moves));
    else addFrame(played, milliseconds, scene, (painter) => paintMarks(painter, scene));
  };

  const addGlide = (played: number, { cards, from, to, rest }: Flight, shares: readonly number[]): void => {
    for (const share of shares) {
      addFrame(played, MILLISECONDS.glide, { ...plain(scenes[played]), position: rest }, (painter) =>
        paintPile(painter, cards, between(from, to, share), stepFor(cards.length)),
      );
    }
  };

  addRest(0, moves === 0 ? MILLISECONDS.end : MILLISECONDS.start);
  const stride = Math.ceil(moves / MOST_MOVES_SHOWN);
  const glides = moves <= MOST_MOVES_GLIDING;
  for (let played = 1; played <= moves; played++) {
    // Spending no faster than the game goes keeps any game within the budget: gliding gives way first, then moves.
    const allowance = (budget - SPARE_BYTES) * (0.1 + (0.9 * played) / moves);
    const canAfford = (reserve: number): boolean => animation.bytes + reserve < allowance;
    const flights = glides ? flightsOf(scenes[played - 1].position, scenes[played]) : [];
    flights.forEach((flight, index) => {
      if (canAfford(60_000)) addGlide(played, flight, index === 0 ? GLIDES.move : GLIDES.home);
      else if (canAfford(30_000)) addGlide(played, flight, GLIDES.brief);
    });
    if (played === moves) addRest(played, MILLISECONDS.end);
    else if (played % stride === 0 && canAfford(0))
      addRest(played, glides ? MILLISECONDS.rest : MILLISECONDS.hurriedRest);
  }
  return animation.finish();
}
