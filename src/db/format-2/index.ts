import { LANGUAGES } from './languages.ts';
import { MARKS } from './marks.ts';
import { NAMES } from './names.ts';
import { POSTS } from './posts.ts';
import { PUZZLES } from './puzzles.ts';
import { RACES } from './races.ts';
import { REGISTRATION } from './registration.ts';
import { SEASONS } from './seasons.ts';
import { TABLE } from './table.ts';
import { TALLIES } from './tallies.ts';
import { UNFINISHED } from './unfinished.ts';

/** One migration, and so one transaction and one backup, kept as a file for each subject. */
export const FORMAT_2 = [
  LANGUAGES,
  NAMES,
  POSTS,
  MARKS,
  UNFINISHED,
  REGISTRATION,
  TALLIES,
  TABLE,
  RACES,
  PUZZLES,
  SEASONS,
].join('');
