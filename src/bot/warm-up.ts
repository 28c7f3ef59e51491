import { setTimeout as sleep } from 'node:timers/promises';
import { readDay } from '../dates/read-day.ts';
import { vocabulariesOf } from '../dates/vocabulary.ts';
import { paletteOf } from '../render/board.ts';
import { drawHelp } from '../render/help.ts';
import { drawMonth } from '../render/month.ts';
import { loadFontFor } from '../render/paint/font.ts';
import { DEFAULT_LOOK } from '../render/scene.ts';
import { STANDARD } from '../rules/ruleset.ts';
import { catalogueOf, ENGLISH, languages } from '../words/languages.ts';

const REST_MS = 5;
const LOOKS = [true, false].flatMap((fourColour) =>
  [true, false].map((highContrast) => ({ fourColour, highContrast })),
);

/** Each is work that is done once, on first use. Several in one request would hold up other players. */
function* firstUses(): Generator<() => unknown> {
  for (const look of LOOKS) yield () => paletteOf(look);
  yield () => drawHelp(DEFAULT_LOOK, STANDARD, ENGLISH);
  const places = [1, 2, 3].map((rank) => ({ rank, name: null, points: 1, wins: 1 }));
  yield () => drawMonth({ month: '2026-01-01', places, players: 3, moreOnPodium: 0 }, DEFAULT_LOOK, ENGLISH);
  yield () => vocabulariesOf(ENGLISH);
  yield () => readDay('three days ago', '2026-01-01', ENGLISH);
  // Japanese is spread over dozens of font files. The letters that its texts have are also most of those in names.
  const letters = new Set<string>();
  for (const language of languages()) {
    yield () => {
      for (const letter of Object.values(catalogueOf(language)).join('')) letters.add(letter);
    };
  }
  for (const letter of letters) yield () => loadFontFor(letter);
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
