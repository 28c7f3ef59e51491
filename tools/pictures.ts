import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { captionOf } from '../src/discord/help/review.ts';
import { drawBoard } from '../src/render/board.ts';
import { boardScene } from '../src/render/board-scene.ts';
import { drawHelp } from '../src/render/help.ts';
import { BOARD } from '../src/render/layout.ts';
import { drawRace } from '../src/render/race.ts';
import { drawReplay } from '../src/render/replay.ts';
import { drawReview } from '../src/render/review.ts';
import { type BoardScene, DEFAULT_LOOK, type Look } from '../src/render/scene.ts';
import { drawStats } from '../src/render/stats.ts';
import { drawWin } from '../src/render/win.ts';
import { playLine } from '../src/rules/line.ts';
import { legalMoves } from '../src/rules/move.ts';
import { isColumn } from '../src/rules/place.ts';
import { unwrap } from '../src/rules/result.ts';
import { STANDARD } from '../src/rules/ruleset.ts';
import { applyMove, type Step } from '../src/rules/step.ts';
import { analyse } from '../src/solver/analyse.ts';
import { review } from '../src/solver/review.ts';
import { ENGLISH, languageOf, languages, wordsFor } from '../src/words/languages.ts';
import { everyPicture } from './every-picture.ts';
import { sampleRace } from './sample-race.ts';
import { hintScene, pickScene, SAMPLE_STATS, SAMPLE_WIN, solvedGame } from './sample-scenes.ts';

// `npm run pictures` remakes docs/images. `npm run pictures -- --language pl --out FOLDER` writes every picture in a language.

const DEAL = 617;
const FOLDER = join(dirname(createRequire(import.meta.url).resolve('#package')), 'docs', 'images');
const OTHER_LOOKS: readonly Look[] = [
  { fourColour: true, highContrast: false },
  { fourColour: false, highContrast: true },
  { fourColour: true, highContrast: true },
];

function best<T>(items: readonly T[], score: (item: T) => number): T {
  return items.reduce((leader, item) => (score(item) > score(leader) ? item : leader));
}

/** Side by side, each as wide as a phone shows it. */
async function drawLooks(scene: BoardScene): Promise<Buffer> {
  const [width, gap] = [340, 10];
  const height = Math.round((width * BOARD.height) / BOARD.width);
  const canvas = createCanvas(OTHER_LOOKS.length * (width + gap) - gap, height);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  for (const [index, look] of OTHER_LOOKS.entries()) {
    context.drawImage(await loadImage(drawBoard(scene, look, ENGLISH)), index * (width + gap), 0, width, height);
  }
  return canvas.toBuffer('image/png');
}

/** A win with five poor moves in it, each the one that leaves the longest way home. */
function carelessGame(solution: readonly Step[]): Step[] {
  let steps = [...solution];
  for (const played of [7, 8, 17, 18, 27]) {
    const { before } = steps[played];
    const detours = legalMoves(before)
      .filter(({ from }) => isColumn(from))
      .flatMap((move) => {
        const slip = applyMove(before, move);
        const rest = analyse(slip.after, 'par');
        return rest.verdict === 'solved' ? [[slip, ...unwrap(playLine(slip.after, rest.moves))]] : [];
      });
    if (detours.length > 0) steps = [...steps.slice(0, played), ...best(detours, (detour) => detour.length)];
  }
  return steps;
}

function drawCostliestMove(solution: readonly Step[]): Buffer {
  const steps = carelessGame(solution);
  const movesOf = (line: readonly Step[]) => line.map(({ move }) => move);
  const reviewed = review(steps[0].before, movesOf(steps), movesOf(solution), () => {});
  const { movesNeeded, mistakes } = reviewed;
  if (mistakes.length === 0) throw new Error('The review found no costly move');
  const { index, better, reason } = mistakes[0];
  const { before, move } = steps[index];
  const caption = captionOf(before, reviewed, mistakes[0], ENGLISH);
  return drawReview(
    { ...boardScene(before), hint: better[0], mistake: move, marked: reason?.cards, caption },
    { movesNeeded, marked: mistakes.map((costly) => costly.index), shown: index, lostBy: null },
    DEFAULT_LOOK,
    ENGLISH,
  );
}

async function forTheDocs(): Promise<Record<string, Uint8Array>> {
  const { steps, scenes } = solvedGame(DEAL, 'par');
  const early = steps.slice(4, Math.floor(0.6 * steps.length));
  const runMoves = (step: Step): number => (isColumn(step.move.to) ? step.cards.length : 0);
  const showpiece = best(early, (step) => runMoves(step) + step.after.foundations.filter(Boolean).length);
  const statusAfter = (moves: number) => ({ moves, par: steps.length });
  const board = { ...boardScene(showpiece.after, showpiece), status: statusAfter(steps.indexOf(showpiece) + 1) };
  const hinted = best(early, runMoves);
  const picks = early.map((step) => ({ ...pickScene(step), status: statusAfter(steps.indexOf(step)) }));

  return {
    'board.png': drawBoard(board, DEFAULT_LOOK, ENGLISH),
    'hint.png': drawBoard({ ...hintScene(hinted), status: statusAfter(steps.indexOf(hinted)) }, DEFAULT_LOOK, ENGLISH),
    'pick.png': drawBoard(
      best(picks, ({ picked }) => (picked?.destinations.length ?? 0) + (picked?.count ?? 0)),
      DEFAULT_LOOK,
      ENGLISH,
    ),
    'lesson.png': everyPicture(ENGLISH)['board-lesson-cells'](),
    'win.png': drawWin(SAMPLE_WIN, DEFAULT_LOOK, ENGLISH),
    'looks.png': await drawLooks(board),
    'help.png': drawHelp(DEFAULT_LOOK, STANDARD, ENGLISH),
    'review.png': drawCostliestMove(steps),
    'stats.png': drawStats(SAMPLE_STATS, DEFAULT_LOOK, ENGLISH),
    'race.png': drawRace(sampleRace(['Ann', 'Bob', 'Cat', 'Dan', 'Eve']), DEFAULT_LOOK, wordsFor('en')),
    'replay.gif': drawReplay(scenes, DEFAULT_LOOK, ENGLISH),
  };
}

function inLanguage(locale: string): Record<string, Uint8Array> {
  const words = wordsFor(locale);
  const stills = Object.entries(everyPicture(words)).map(([name, draw]) => [`${name}.png`, draw()]);
  return {
    ...Object.fromEntries(stills),
    'replay.gif': drawReplay(solvedGame(DEAL, 'par').scenes, DEFAULT_LOOK, words),
  };
}

const { language, out } = parseArgs({ options: { language: { type: 'string' }, out: { type: 'string' } } }).values;
if (language !== undefined && (languageOf(language) === null || out === undefined)) {
  console.error(`Give --out FOLDER, and one of these as --language: ${languages().join(', ')}`);
  process.exit(2);
}
const folder = out ?? FOLDER;
mkdirSync(folder, { recursive: true });
for (const [name, bytes] of Object.entries(language === undefined ? await forTheDocs() : inLanguage(language))) {
  writeFileSync(join(folder, name), bytes);
  console.log(`${join(folder, name)}: ${Math.round(bytes.length / 1000)} KB`);
}
