import { writeFileSync } from 'node:fs';
import { fits, formatStarter, SHELF_SIZE, SHELVES } from '../../src/play/puzzle/pool.ts';
import { LAST_DEAL } from '../../src/rules/deal.ts';
import { puzzlesFrom } from '../../src/solver/puzzle/make.ts';

// Fills every shelf, and writes the file that a fresh installation starts from.

const rows: string[] = [];
let deal = 2 * LAST_DEAL;
for (const shelf of SHELVES) {
  for (let count = 0; count < SHELF_SIZE; deal++) {
    const puzzle = puzzlesFrom(deal, shelf.kind).find((found) => fits(shelf, found));
    if (!puzzle) continue;
    rows.push(formatStarter(deal, puzzle));
    count++;
  }
}
writeFileSync('assets/puzzles.jsonl', `${rows.join('\n')}\n`);
