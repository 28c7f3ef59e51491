import { writeFileSync } from 'node:fs';
import { BAND_SIZE, BANDS, fits, formatStarter } from '../../src/play/puzzle/pool.ts';
import { LAST_DEAL } from '../../src/rules/deal.ts';
import { puzzlesFrom } from '../../src/solver/puzzle/make.ts';

// Fills every band, and writes the file that a fresh installation starts from.

const rows: string[] = [];
let deal = 2 * LAST_DEAL;
for (const band of BANDS) {
  for (let count = 0; count < BAND_SIZE; deal++) {
    const puzzle = puzzlesFrom(deal, band.kind).find((found) => fits(band, found));
    if (!puzzle) continue;
    rows.push(formatStarter(puzzle, deal));
    count++;
  }
}
writeFileSync('assets/puzzles.jsonl', `${rows.join('\n')}\n`);
