import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { formatLine } from '../../notation/line.ts';
import { playLine } from '../../rules/line.ts';
import { unwrap } from '../../rules/result.ts';
import type { Puzzle } from '../../solver/puzzle/puzzle.ts';
import { replay } from '../game/game.ts';

// The puzzles that an installation has before it has made any. `npm run puzzles:starters` writes the file.

const STARTERS_FILE = '#assets/puzzles.jsonl';

export function formatStarter(deal: number, { start, goal, line, estimate }: Puzzle): string {
  return JSON.stringify({ deal, estimate, goal, start, line: formatLine(unwrap(playLine(start, line))) });
}

export function readStarters(): (Puzzle & { readonly deal: number })[] {
  const text = readFileSync(createRequire(import.meta.url).resolve(STARTERS_FILE), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((row) => {
      const puzzle = JSON.parse(row);
      return { ...puzzle, line: replay(puzzle.start, puzzle.line).map(({ move }) => move) };
    });
}
