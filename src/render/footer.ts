import { KING } from '../rules/card.ts';
import { emptyColumns } from '../rules/position.ts';
import type { Words } from '../words/words.ts';
import { FOOTER } from './layout.ts';
import { paintCross, paintTarget } from './marks.ts';
import { sizeToFit, textWidth } from './paint/lettering.ts';
import { centreOf, ORIGIN, type Painter, type Point, rectAround, zoomed } from './paint/painter.ts';
import { lineAt, paintText, SMALLEST_TEXT } from './paint/text.ts';
import type { Ink } from './paint/theme.ts';
import type { BoardScene, BoardStatus, Notice } from './scene.ts';
import { describeCapacity } from './text-board.ts';

const { y: MIDDLE } = centreOf(FOOTER);
const MARGIN = 14;
const RIGHT = FOOTER.width - MARGIN;
const ICON = 28;
const GAP = 9;
const WIDEST_STATUS = 320;
const VERDICT = { widest: 220, height: 36, padding: 10 };

const SIZES = { status: 24, notice: 24, legend: 21, comfortable: 18 };

const TONES: Record<Notice['tone'], { fill: Ink; ink: Ink }> = {
  info: { fill: 'movedPaper', ink: 'ink' },
  good: { fill: 'gold', ink: 'ink' },
  warning: { fill: 'wrong', ink: 'ink' },
  bad: { fill: 'alarm', ink: 'label' },
};

/** A verdict lies on a notice of any tone, or on none. */
const VERDICT_TONES: typeof TONES = {
  info: { fill: 'panel', ink: 'label' },
  good: { fill: 'table', ink: 'label' },
  warning: { fill: 'dimPaper', ink: 'ink' },
  bad: { fill: 'paper', ink: 'alarm' },
};

/** The marks that the footer explains, by the key of their meaning. */
const MARKS = {
  'picture.key.nextForHome': (painter, at) => painter.box(rectAround(at, 22, ICON), 5, 'neededPaper'),
  'picture.key.goesHome': (painter, at) => {
    painter.box(rectAround(at, 24, ICON), 5, 'neededPaper');
    painter.art('up', at, 18, 'table');
  },
  'picture.key.marked': (painter, at) => {
    painter.box(rectAround(at, 24, ICON + 2), 5, 'markedPaper');
    painter.outline(rectAround(at, 24, ICON + 2), 5, 4, 'marked');
  },
  'picture.key.canGoHere': (painter, at) => paintTarget(zoomed(painter, 0.8, at), ORIGIN),
  'picture.key.playedMove': (painter, at) => paintCross(zoomed(painter, 0.8, at), ORIGIN),
  'picture.key.betterMove': (painter, at) => painter.art('up', at, 26, 'action'),
} satisfies Record<string, (painter: Painter, centre: Point) => void>;

type Mark = keyof typeof MARKS;

/** There is room to explain one thing, so it is the newest. */
function marksFor({ mistake, hint, picked, leaving, needed, marked = [] }: BoardScene): Mark[] {
  if (mistake) return hint ? ['picture.key.playedMove', 'picture.key.betterMove'] : ['picture.key.playedMove'];
  if (picked) return ['picture.key.canGoHere'];
  if (leaving.length > 0) return ['picture.key.goesHome'];
  if (marked.length > 0) return ['picture.key.marked'];
  return needed.length > 0 ? ['picture.key.nextForHome'] : [];
}

/** How many cards can move, and what the marks mean. */
interface Legend {
  readonly capacity: string;
  readonly keys: readonly { readonly mark: Mark; readonly meaning: string }[];
  readonly size: number;
}

/** The fullest legend that is easy to read in this width. */
function legendFor(scene: BoardScene, width: number, words: Words): Legend {
  const count = Math.min(scene.capacity, KING);
  const keys = marksFor(scene).map((mark) => ({ mark, meaning: words.say(mark) }));
  const legend = (capacity: string, keys: Legend['keys']): Legend => {
    const text = keys.reduce((sum, { meaning }) => sum + textWidth(meaning, 1), textWidth(capacity, 1));
    const room = width - (ICON + GAP) * (keys.length + 1) - MARGIN * keys.length;
    return { capacity, keys, size: Math.min(SIZES.legend, Math.floor(room / text)) };
  };
  const full = describeCapacity(scene, words);
  // By the time a column is empty, its lower limit is news and the coloured cards are not.
  const isOldNews = keys[0]?.mark === 'picture.key.nextForHome' || keys[0]?.mark === 'picture.key.marked';
  const mayDropKey = emptyColumns(scene.position) > 0 && isOldNews;
  const choices = [
    legend(full, keys),
    ...(mayDropKey ? [legend(full, [])] : []),
    legend(words.say('picture.board.capacityBrief', { count }), keys),
  ];
  return choices.find(({ size }) => size >= SIZES.comfortable) ?? legend(String(count), keys);
}

function paintLegend(painter: Painter, scene: BoardScene, left: number, words: Words): void {
  const legend = legendFor(scene, RIGHT - left, words);
  const size = Math.max(SMALLEST_TEXT, legend.size);
  const capacityX = left + 22 + GAP;
  const keysLeft = capacityX + textWidth(legend.capacity, size);
  const roomForEach = (RIGHT - keysLeft) / legend.keys.length - (MARGIN + ICON + GAP);
  painter.art('run', { x: left + 10, y: MIDDLE }, ICON, 'label');
  painter.text(legend.capacity, { x: capacityX, y: MIDDLE }, { size, ink: 'label', align: 'left' });
  let right = RIGHT;
  for (const { mark, meaning } of [...legend.keys].reverse()) {
    const width = legend.size < size ? Math.min(roomForEach, textWidth(meaning, size)) : textWidth(meaning, size);
    paintText(painter, meaning, lineAt(right - width, MIDDLE, width), { size, ink: 'quiet', align: 'right' });
    right -= width + GAP + ICON;
    MARKS[mark](painter, { x: Math.round(right + ICON / 2), y: MIDDLE });
    right -= MARGIN;
  }
}

function verdictWidth({ text }: Notice): number {
  return Math.min(VERDICT.widest, Math.ceil(textWidth(text, SIZES.status))) + 2 * VERDICT.padding;
}

function paintVerdict(painter: Painter, verdict: Notice, left: number): number {
  const { fill, ink } = VERDICT_TONES[verdict.tone];
  const { height, padding } = VERDICT;
  const width = verdictWidth(verdict);
  painter.box({ x: left, y: MIDDLE - height / 2, width, height }, 8, fill);
  paintText(painter, verdict.text, lineAt(left + padding, MIDDLE, width - 2 * padding), { size: SIZES.status, ink });
  return left + width + MARGIN;
}

/** Gives where the rest of the footer may start. Digits are measured as noughts, so that it seldom shifts. */
function paintStatus(painter: Painter, status: BoardStatus, inks: readonly Ink[], words: Words): number {
  const { moves, par, verdict } = status;
  const labels = [words.say('picture.board.moves', { moves })];
  if (par !== null && !verdict) labels.push(words.say('picture.board.par', { par }));
  const widest = labels.map((label) => label.replace(/\d+/g, (digits) => '0'.repeat(Math.max(2, digits.length))));
  const size = Math.max(SMALLEST_TEXT, sizeToFit(widest.join(''), SIZES.status, WIDEST_STATUS));
  let left = MARGIN;
  labels.forEach((label, index) => {
    const width = Math.min(Math.ceil(textWidth(widest[index], size)) + 4, WIDEST_STATUS + 3 * MARGIN - left);
    paintText(painter, label, lineAt(left, MIDDLE, width), { size, ink: inks[index], align: 'left' });
    left += width + GAP;
  });
  return verdict ? paintVerdict(painter, verdict, left) : left + GAP;
}

/** A long notice needs the room more than par does, and a verdict more than the count of moves. */
function paintStatusBeside(painter: Painter, status: BoardStatus, { text, tone }: Notice, words: Words): number {
  const { ink } = TONES[tone];
  const { moves, verdict } = status;
  const statusWidth = verdict ? WIDEST_STATUS / 2 + verdictWidth(verdict) : WIDEST_STATUS;
  const isLong = textWidth(text, SIZES.comfortable) > RIGHT - statusWidth - 4 * MARGIN;
  if (isLong && verdict && textWidth(text, SMALLEST_TEXT) <= RIGHT - verdictWidth(verdict) - 2 * MARGIN)
    return paintVerdict(painter, verdict, MARGIN);
  return paintStatus(painter, isLong ? { moves, par: null } : status, [ink, ink], words);
}

export function paintFooter(painter: Painter, scene: BoardScene, words: Words): void {
  const { status, deadEnd } = scene;
  const notice: Notice | undefined =
    status?.notice ?? (deadEnd ? { text: words.say('picture.notice.deadEnd'), tone: 'bad' } : undefined);
  if (!notice) {
    painter.box(FOOTER, 0, status?.verdict?.tone === 'bad' ? 'alarm' : 'deep');
    paintLegend(painter, scene, status ? paintStatus(painter, status, ['label', 'quiet'], words) : MARGIN, words);
    return;
  }
  const { fill, ink } = TONES[notice.tone];
  painter.box(FOOTER, 0, fill);
  const left = status ? paintStatusBeside(painter, status, notice, words) : MARGIN;
  const room = lineAt(left, MIDDLE, RIGHT - left);
  paintText(painter, notice.text, room, {
    size: SIZES.notice,
    ink,
    align: status && 'right',
    coloursSuits: ink === 'ink',
  });
}
