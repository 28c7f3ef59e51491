import { expect, test } from 'vitest';
import { formatMove, parseLine } from '../../../src/notation/line.ts';
import { refillPuzzles, storePuzzle } from '../../../src/play/puzzle/pool.ts';
import { puzzleViewOf } from '../../../src/play/puzzle/progress.ts';
import { findPuzzle } from '../../../src/play/puzzle/puzzles.ts';
import { realMoves } from '../../../src/rules/choices.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { endOf, playLine } from '../../../src/rules/line.ts';
import { unwrap } from '../../../src/rules/result.ts';
import { STANDARD } from '../../../src/rules/ruleset.ts';
import { proveOwnPuzzle } from '../../../src/solver/puzzle/prove.ts';
import { decide } from '../../../src/solver/search.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { upgradeSteps } from '../../support/database.ts';
import { startPlay } from '../../support/play.ts';
import { gameNow, ONLY_MOVE, onlyPuzzles, STARTERS } from '../../support/puzzles.ts';

/** Here `58`, `5c` and `6c` lose, but each takes over 100,000 states to prove it. */
const START = endOf(numberedDeal(617), unwrap(playLine(numberedDeal(617), parseLine('1a 2b'))));
const LINE = unwrap(playLine(START, decide(START).result.moves)).map(({ move }) => move);
const movesNamed = (names: string) => realMoves(START).filter((move) => names.includes(formatMove(START, move)));

function start() {
  const { play, ann } = startPlay();
  const progress = () => puzzleViewOf(play, gameNow(play.db, '1'));
  const tryMove = async (text: string) => {
    await ann.get({ do: 'restart' });
    return (await ann.ask({ do: 'type', text })).refusal?.code ?? progress().state;
  };
  const open = async (puzzle) => {
    await ann.get({ do: 'new', wish: { ruleset: STANDARD, number: 617 } });
    await ann.get({ do: 'sharedPuzzle', id: storePuzzle(play, puzzle, 'game 1 1a 2b', '1') });
  };
  return { play, ann, progress, tryMove, open };
}

test('a puzzle from a review calls only winning moves Solved', { tags: ['slow'] }, async () => {
  const { ann, tryMove, progress } = start();
  await ann.get({ do: 'new', wish: { ruleset: STANDARD, number: 617 } });
  await ann.get({ do: 'reviewPuzzle', game: (await ann.get({ do: 'type', text: '1a 2b 3c 4d' })).game });
  expect(ENGLISH.tell(progress().note)).toBe('6 moves out of 11 keep this game winnable. Find one.');
  for (const move of ['3c', '6c', '5c', '58']) expect(await tryMove(move), move).toBe('missed');
  for (const move of ['1c', '27', '7d']) expect(await tryMove(move), move).toBe('solved');
});

test('a move that the solver cannot decide is neither Solved nor Missed', async () => {
  const { tryMove, progress, open } = start();
  await open(proveOwnPuzzle(START, LINE, movesNamed('6c'), 0));
  expect([progress().goal.code, progress().note.code]).toEqual(['puzzle.onlyMoves', 'puzzle.task.any']);
  expect(await tryMove('6d')).toBe('refusal.undecidedMove');
  expect(await tryMove(formatMove(START, LINE[0]))).toBe('solved');
});

test('a puzzle that took unproved moves as right is not trusted after the upgrade, and is proved again', {
  tags: ['slow'],
}, async () => {
  const { play, tryMove, progress, open } = start();
  const [sound] = onlyPuzzles(play.db, ONLY_MOVE);
  await open({
    start: START,
    line: LINE,
    estimate: 0,
    goal: { kind: 'only', right: movesNamed('27 6c'), choices: 11 },
  });
  await tryMove('6c');
  play.db.exec(upgradeSteps(/undecided/));
  expect(progress()).toMatchObject({ state: 'missed', note: { code: 'refusal.undecidedMove' } });
  expect(findPuzzle(play.db, sound).goal).toEqual(ONLY_MOVE.goal);

  await refillPuzzles({ ...play, workers: { ...play.workers, puzzles: async () => STARTERS } });
  expect(progress()).toMatchObject({ state: 'missed', note: { code: 'puzzle.miss.lost' } });
  expect(await tryMove('27')).toBe('solved');
});
