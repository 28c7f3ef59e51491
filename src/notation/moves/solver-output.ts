import { failure } from '../../rules/phrase.ts';
import { HOME } from '../../rules/place.ts';
import { ok, type Result } from '../../rules/result.ts';

const BANNER = /(?:-=){4}/;
const VERDICT = /this game is solve?able|total number of states|this scan generated/;
const GAVE_UP = /i could not solve this game|iterations count exceeded/;
const SENTENCE = /move (a|\d\d?) cards? from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations?)/g;
const BETWEEN_POSITIONS = /move: ?(\w+)/g;
const POSITION = /\bh-[\datjqk]{1,2} c-/;

/** In sentences it counts columns and cells from 0. */
function placeNamed(kind: string | undefined, index: string): string {
  if (kind === undefined) return HOME;
  return kind === 'stack' ? String(Number(index) + 1) : 'abcdefghij'[Number(index)];
}

/** The moves in Freecell Solver's output, in notation, or null for any other text. */
export function solverMoves(text: string): Result<string> | null {
  if (GAVE_UP.test(text)) return failure('read.solver.gaveUp');
  const sentences = [...text.matchAll(SENTENCE)].map(([, count, fromKind, from, toKind, to]) => {
    const exactly = fromKind === 'stack' && toKind === 'stack' ? `v${count.replace('a', '1')}` : '';
    return placeNamed(fromKind, from) + placeNamed(toKind, to) + exactly;
  });
  if (sentences.length > 0) return ok(sentences.join(' '));
  const banner = text.search(BANNER);
  if (banner < 0 && !VERDICT.test(text)) return null;
  const [body] = text.slice(Math.max(0, banner)).split(VERDICT, 1);
  if (!POSITION.test(body)) return ok(body.replace(/[-=]{4,}/g, ' '));
  const moves = [...body.matchAll(BETWEEN_POSITIONS)].map(([, move]) => move);
  return moves.length > 0 ? ok(moves.join(' ')) : failure('read.solver.noMoves');
}

const END_OF_A_POSITION = /={10}/;
/** Each cell takes four letters, in a line that has kept its last spaces or in the dashes under the cells. */
const ROOM_FOR_CELLS = /S-\w+ \nFreecells:((?: {4}| [ 1]\w\w)*)\n|S-\w+\n((?:--- ?)+)\n/;
const CELL_WIDTH = 4;

/** The position that the output starts with, and the number of cells that it shows, if it does. */
export function firstPosition(text: string): { board: string; cells?: number } | null {
  const [, output] = text.split(/(?:-=){4}[-=]*/, 2);
  if (output === undefined) return null;
  const [board] = output.split(END_OF_A_POSITION, 1);
  const room = ROOM_FOR_CELLS.exec(board);
  return room ? { board, cells: Math.ceil((room[1] ?? room[2]).length / CELL_WIDTH) } : { board };
}
