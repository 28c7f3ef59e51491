import { setTimeout as sleep } from 'node:timers/promises';
import { readPeriod } from '../dates/read-period.ts';
import { suggestZones } from '../dates/read-zone.ts';
import { paletteOf } from '../render/board.ts';
import { boardScene } from '../render/board-scene.ts';
import { loadFontFor } from '../render/paint/font.ts';
import { drawReview } from '../render/review.ts';
import { type ChartScene, DEFAULT_LOOK } from '../render/scene.ts';
import { numberedDeal } from '../rules/deal.ts';
import { catalogueOf, ENGLISH, languages, wordsFor } from '../words/languages.ts';

/** For each millisecond of work, so that players who come at once hardly notice. */
const REST_MS = 9;
const SOME_DAY = '2026-06-01';
const CHART: ChartScene = { movesNeeded: [40, 39, 41, null], marked: [2], shown: 2, lostBy: 3 };
const LOOKS = [true, false].flatMap((fourColour) =>
  [true, false].map((highContrast) => ({ fourColour, highContrast })),
);

/** Each is work that is done once, on first use. Several in one request would hold up other players. */
function* firstUses(): Generator<() => unknown> {
  for (const language of languages()) {
    // A pattern is compiled on its first use, again on its second, and again for text beyond Latin-1.
    for (const text of ['x', 'x', 'я']) yield () => readPeriod(text, SOME_DAY, wordsFor(language));
  }
  yield () => suggestZones('x');
  for (const look of LOOKS) yield () => paletteOf(look);
  // Japanese is spread over dozens of font files.
  const letters = new Set<string>();
  for (const language of languages()) {
    yield () => {
      for (const letter of Object.values(catalogueOf(language)).join('')) letters.add(letter);
    };
  }
  for (const letter of letters) yield () => loadFontFor(letter);
  for (const words of [ENGLISH, wordsFor('ja')])
    yield () => drawReview(boardScene(numberedDeal(1)), CHART, DEFAULT_LOOK, words);
}

/** In small steps, as the bot connects and begins to answer. */
export async function warmUpGradually(signal: AbortSignal): Promise<void> {
  let owedMs = 0;
  for (const use of firstUses()) {
    if (signal.aborted) return;
    const since = performance.now();
    use();
    owedMs += REST_MS * (performance.now() - since);
    if (owedMs < REST_MS) continue;
    await sleep(owedMs, undefined, { ref: false });
    owedMs = 0;
  }
}
