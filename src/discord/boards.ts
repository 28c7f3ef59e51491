import { DAILY_BOARD } from './daily/board.ts';
import { PRACTICE_BOARD } from './practice/board.ts';
import { PUZZLE_BOARD } from './puzzle/board.ts';
import { RACE_BOARD } from './race/board.ts';

export const BOARDS = { practice: PRACTICE_BOARD, daily: DAILY_BOARD, race: RACE_BOARD, puzzle: PUZZLE_BOARD };
