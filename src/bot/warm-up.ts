import { setTimeout as sleep } from 'node:timers/promises';
import { readDay } from '../dates/read-day.ts';
import { suggestZones } from '../dates/read-zone.ts';
import { paletteOf } from '../render/board.ts';
import { drawHelp } from '../render/help.ts';
import { drawMonth } from '../render/month.ts';
import { loadFontFor } from '../render/paint/font.ts';
import { DEFAULT_LOOK } from '../render/scene.ts';
import { STANDARD } from '../rules/ruleset.ts';
import { catalogueOf, ENGLISH, languages, wordsFor } from '../words/languages.ts';

const REST_MS = 5;
const SOME_DAY = '2026-01-01';
const LOOKS = [true, false].flatMap((fourColour) =>
  [true, false].map((highContrast) => ({ fourColour, highContrast })),
);

/** Each is work that is done once, on first use. Several in one request would hold up other players. */
function* firstUses(): Generator<() => unknown> {
  for (const language of languages()) {
    // A pattern is compiled on its first use, again on its second, and again for text beyond Latin-1.
    for (const text of ['x', 'x', 'я']) yield () => readDay(text, SOME_DAY, wordsFor(language));
  }
  yield () => suggestZones('x');
  for (const look of LOOKS) yield () => paletteOf(look);
  // Japanese is spread over dozens of font files. The letters that its texts have are also most of those in names.
  const letters = new Set<string>();
  for (const language of languages()) {
    yield () => {
      for (const letter of Object.values(catalogueOf(language)).join('')) letters.add(letter);
    };
  }
  for (const letter of letters) yield () => loadFontFor(letter);
  const places = [1, 2, 3].map((rank) => ({ rank, name: null, points: 1, wins: 1 }));
  for (const words of [ENGLISH, wordsFor('ja')]) {
    yield () => drawHelp(DEFAULT_LOOK, STANDARD, words);
    yield () => drawMonth({ month: SOME_DAY, places, players: 3, moreOnPodium: 0 }, DEFAULT_LOOK, words);
  }
}

/** In small steps, as the bot connects and begins to answer. */
export async function warmUpGradually(signal: AbortSignal): Promise<void> {
  let restAt = 0;
  for (const use of firstUses()) {
    if (performance.now() > restAt) {
      await sleep(REST_MS);
      restAt = performance.now() + REST_MS;
    }
    if (signal.aborted) return;
    use();
  }
}
