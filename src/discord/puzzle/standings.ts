import { PUZZLE_LADDER, ratingText } from '../../play/puzzle/index.ts';
import { ladderViews } from '../daily/ladder.ts';
import { openPuzzleButton } from './buttons.ts';

export const PUZZLE_STANDINGS = ladderViews(PUZZLE_LADDER, {
  title: 'puzzle.standings.title',
  nobody: 'puzzle.standings.nobody',
  figures: (row, words) => [ratingText(row), words.say('puzzle.standings.solved', { count: row.solved })],
  rule: (rows, words) => rows.some(({ isProvisional }) => isProvisional) && words.say('puzzle.standings.provisional'),
  turnTo: (page) => ({ do: 'puzzle', step: 'ratings', page }),
  playButton: openPuzzleButton,
});
