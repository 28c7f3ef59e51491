import { type Card, suitOf } from '../rules/card.ts';
import { cellIndex, columnIndex, HOME, isCell, type Place } from '../rules/place.ts';
import { cardsAt, isWon, type Position, sourcesOf } from '../rules/position.ts';
import type { Words } from '../words/words.ts';
import { paintPile } from './cards.ts';
import { BOARD, CARD, CARD_RADIUS, cardRect, FOOTER, homeRect, stepFor } from './layout.ts';
import { paintMarks } from './marks.ts';
import { Animation } from './paint/gif.ts';
import { textWidth } from './paint/lettering.ts';
import { between, centreOf, grow, type Painter, type Point, zoomed } from './paint/painter.ts';
import { lineAt, paintText } from './paint/text.ts';
import type { BoardScene, Look } from './scene.ts';
import { paintTable } from './table.ts';

/** Cards on their way from one place to another. */
interface Flight {
  readonly cards: readonly Card[];
  readonly from: Point;
  readonly to: Point;
  /** The table while they are in the air. */
  readonly rest: Position;
}

function without(position: Position, cards: readonly Card[]): Position {
  return {
    ...position,
    columns: position.columns.map((column) => column.filter((card) => !cards.includes(card))),
    cells: position.cells.map((card) => (card !== null && cards.includes(card) ? null : card)),
  };
}

function landed(position: Position, cards: readonly Card[], place: Place): Position {
  const { columns, cells, foundations } = position;
  if (place === HOME) {
    const suit = suitOf(cards[0]);
    return { ...position, foundations: foundations.with(suit, foundations[suit] + 1) };
  }
  if (isCell(place)) return { ...position, cells: cells.with(cellIndex(place), cards[0]) };
  return { ...position, columns: columns.with(columnIndex(place), [...cardsAt(position, place), ...cards]) };
}

/** Where a card lies: in a cell or column, or else at home. */
function pointOf(position: Position, card: Card): Point {
  const source = sourcesOf(position).find((place) => cardsAt(position, place).includes(card));
  return source ? cardRect(position, source, cardsAt(position, source).indexOf(card)) : homeRect(suitOf(card));
}

/** The player's move, then each card that followed it home. */
export function flightsOf(before: Position, { lastMove }: BoardScene): Flight[] {
  if (!lastMove) return [];
  const { move, cards: moved, wentHome } = lastMove;
  const followers = move.to === HOME ? wentHome.filter((card) => card !== moved[0]) : wentHome;
  let position = before;
  return [moved, ...followers.map((card) => [card])].map((cards, index) => {
    const from = pointOf(position, cards[0]);
    const rest = without(position, cards);
    position = landed(rest, cards, index === 0 ? move.to : HOME);
    return { cards, from, to: pointOf(position, cards[0]), rest };
  });
}

const CAPTION_SIZE = 22;
const MARGIN = 14;
const WIDEST_CAPTION = 520;

export function paintProgress(painter: Painter, played: number, moves: number, words: Words): void {
  const { y } = centreOf(FOOTER);
  // Room for the widest caption of the game, so that the track stays where it is.
  const widest = words.say('picture.replay.progress', { played: moves, moves }).replace(/\d/g, '0');
  const room = lineAt(MARGIN, y, Math.min(WIDEST_CAPTION, Math.ceil(textWidth(widest, CAPTION_SIZE)) + MARGIN));
  const x = room.width + 2 * MARGIN;
  const track = { x, y: y - 6, width: FOOTER.width - x - 20, height: 12 };
  painter.box(FOOTER, 0, 'deep');
  paintText(painter, words.say('picture.replay.progress', { played, moves }), room, {
    size: CAPTION_SIZE,
    ink: 'label',
    align: 'left',
  });
  painter.box(track, 6, 'rule');
  if (played > 0) painter.box({ ...track, width: 12 + ((track.width - 12) * played) / moves }, 6, 'gold');
}

export function paintSolved(painter: Painter, moves: number, words: Words): void {
  const at = (y: number) => lineAt(MARGIN, y, BOARD.width - 2 * MARGIN);
  paintText(painter, words.say('picture.win.solved'), at(500), { size: 72, ink: 'gold' });
  paintText(painter, words.say('picture.replay.moveCount', { count: moves }), at(590), { size: 34, ink: 'label' });
}

const SCALE = 0.7;
const SIZE = { width: Math.round(BOARD.width * SCALE), height: Math.round(BOARD.height * SCALE) };

const BYTES_FOR_100_MOVES = 2_000_000;
const MOST_BYTES = 7_500_000;

/** More than a frame takes even when all of it changes. */
const FRAME_BYTES = 60_000;

/** Longer games play faster, with no gliding. */
const MOST_MOVES_GLIDING = 200;

/** Longer games show every second move, or third, and so on: nobody would watch more. */
const MOST_MOVES_SHOWN = 500;

/** Browsers slow down a frame of under 20 ms. */
const MILLISECONDS = { start: 1480, progress: 20, glide: 40, rest: 500, hurriedRest: 220, end: 4000 };

/** How far along its way a card is in each frame. The player's move eases in and out; auto-play is brisk. */
const GLIDES = { move: [0.14, 0.42, 0.72, 0.92], home: [0.35, 0.75] };

/** Marks that help a player to choose only distract a viewer, and each costs bytes whenever it changes. */
function plain({ position, capacity }: BoardScene): BoardScene {
  return { position, capacity, needed: [], leaving: [] };
}

function paintFlight(
  painter: Painter,
  scene: BoardScene,
  { cards, from, to, rest }: Flight,
  share: number,
  words: Words,
): void {
  const top = between(from, to, share);
  const step = stepFor(cards.length);
  const pile = { ...top, width: CARD.width, height: CARD.height + (cards.length - 1) * step };
  paintTable(painter, { ...plain(scene), position: rest }, words);
  painter.box(grow(pile, 3), CARD_RADIUS + 3, 'deep');
  paintPile(painter, cards, top, step, () => ({ paper: 'movedPaper' }));
}

function paintRest(painter: Painter, scene: BoardScene, played: number, words: Words): void {
  const isOver = isWon(scene.position);
  const shown = { ...plain(scene), lastMove: isOver ? undefined : scene.lastMove };
  paintTable(painter, shown, words);
  paintMarks(painter, shown);
  if (isOver) paintSolved(painter, played, words);
}

/** A game as an animated GIF. The first scene is the start, and each of the others follows one move. */
export function drawReplay(scenes: readonly BoardScene[], look: Look, words: Words): Uint8Array {
  if (scenes.length === 0) throw new RangeError('A replay needs at least the opening position');
  const moves = scenes.length - 1;
  const stride = Math.ceil(moves / MOST_MOVES_SHOWN);
  const glides = moves <= MOST_MOVES_GLIDING;
  const budget = Math.min(MOST_BYTES, BYTES_FOR_100_MOVES * Math.max(1, moves / 100));
  const animation = new Animation(SIZE, look, budget);

  let counted = 0;
  const addFrame = (played: number, milliseconds: number, paint: (painter: Painter) => void): void => {
    if (played > counted) {
      counted = played;
      // The footer changes in a frame of its own, or the next would span it and the cards, and cost twice as much.
      addFrame(played, MILLISECONDS.progress, () => {});
    }
    animation.addFrame(milliseconds, (frame) => {
      const painter = zoomed(frame, SCALE);
      paint(painter);
      paintProgress(painter, played, moves, words);
    });
  };
  const addRest = (played: number, milliseconds: number): void =>
    addFrame(played, milliseconds, (painter) => paintRest(painter, scenes[played], played, words));

  /** Bytes are spent little faster than the game goes, and there is always room for the last frame. */
  const hasRoom = (played: number, frames: number): boolean =>
    animation.bytes + (frames + 1) * FRAME_BYTES <= budget * (0.2 + (0.8 * played) / moves);

  const addGlides = (played: number): void => {
    flightsOf(scenes[played - 1].position, scenes[played]).forEach((flight, index) => {
      for (const share of index === 0 ? GLIDES.move : GLIDES.home) {
        // Asking for more room than a frame needs makes gliding give way before any move is left out.
        if (!hasRoom(played, 3)) return;
        addFrame(played, MILLISECONDS.glide, (painter) => paintFlight(painter, scenes[played], flight, share, words));
      }
    });
  };

  if (moves > 0) addRest(0, MILLISECONDS.start);
  for (let played = 1; played <= moves; played++) {
    if (glides) addGlides(played);
    const isShown = played < moves && played % stride === 0 && hasRoom(played, 1);
    if (isShown) addRest(played, glides ? MILLISECONDS.rest : MILLISECONDS.hurriedRest);
  }
  addRest(moves, MILLISECONDS.end);
  return animation.finish();
}
