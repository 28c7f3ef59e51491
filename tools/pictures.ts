import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { boardScene } from '../src/play/scene.ts';
import { drawBoard } from '../src/render/board.ts';
import { drawHelp } from '../src/render/help.ts';
import { BOARD } from '../src/render/layout.ts';
import { drawReplay } from '../src/render/replay.ts';
import { drawReview } from '../src/render/review.ts';
import { type BoardScene, DEFAULT_LOOK, type Look } from '../src/render/scene.ts';
import { drawStats } from '../src/render/stats.ts';
import { drawWin } from '../src/render/win.ts';
import { playLine } from '../src/rules/line.ts';
import { legalMoves } from '../src/rules/move.ts';
import { isColumn } from '../src/rules/place.ts';
import { unwrap } from '../src/rules/result.ts';
import { applyMove, type Step } from '../src/rules/step.ts';
import { analyse } from '../src/solver/analyse.ts';
import { review } from '../src/solver/review.ts';
import { hintScene, pickScene, SAMPLE_STATS, SAMPLE_WIN, solvedGame } from './sample-scenes.ts';

// Remakes docs/images. Run it with `npm run pictures`.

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
    context.drawImage(await loadImage(drawBoard(scene, look)), index * (width + gap), 0, width, height);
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
  const { movesNeeded, finding } = review(steps[0].before, movesOf(steps), movesOf(solution), () => {});
  if (finding.kind !== 'won' || finding.costliest.length === 0) throw new Error('The review found no costly move');
  const { index, better } = finding.costliest[0];
  return drawReview(
    { ...boardScene(steps[index].before), hint: better, mistake: steps[index].move },
    { movesNeeded, marked: finding.costliest.map((costly) => costly.index), shown: index, lostBy: null },
    DEFAULT_LOOK,
  );
}

const { steps, scenes } = solvedGame(DEAL, 'par');
const early = steps.slice(4, Math.floor(0.6 * steps.length));
const runMoves = (step: Step): number => (isColumn(step.move.to) ? step.cards.length : 0);
const showpiece = best(early, (step) => runMoves(step) + step.after.foundations.filter(Boolean).length);
const board = boardScene(showpiece.after, showpiece);

const pictures = {
  'board.png': drawBoard(board, DEFAULT_LOOK),
  'hint.png': drawBoard(hintScene(best(early, runMoves)), DEFAULT_LOOK),
  'pick.png': drawBoard(
    best(early.map(pickScene), ({ picked }) => (picked?.destinations.length ?? 0) + (picked?.count ?? 0)),
    DEFAULT_LOOK,
  ),
  'win.png': drawWin(SAMPLE_WIN, DEFAULT_LOOK),
  'looks.png': await drawLooks(board),
  'help.png': drawHelp(DEFAULT_LOOK),
  'review.png': drawCostliestMove(steps),
  'stats.png': drawStats(SAMPLE_STATS, DEFAULT_LOOK),
  'replay.gif': drawReplay(scenes, DEFAULT_LOOK),
};

mkdirSync(FOLDER, { recursive: true });
for (const [name, bytes] of Object.entries(pictures)) {
  writeFileSync(join(FOLDER, name), bytes);
  console.log(`docs/images/${name}: ${Math.round(bytes.length / 1000)} KB`);
}
