import { expect, test } from 'vitest';
import { deadEndLine } from '../support/board.ts';
import { sketchyAnalyse } from '../support/club.ts';
import { gameNow, missFor, onlyPuzzles, WIN_IN_2, WIN_IN_3 } from '../support/puzzles.ts';
import { commands } from '../support/screens.ts';
import { startWorldWithTable } from '../support/table.ts';

async function start() {
  const world = await startWorldWithTable({ workers: { analyse: sketchyAnalyse } });
  onlyPuzzles(world.db, WIN_IN_2, WIN_IN_3);
  return world;
}

test('the answer reaches a table only after the first try, which cannot be skipped', async () => {
  const { ann, db, sit } = await start();
  const table = await sit(ann);
  await table.ask({ do: 'puzzle' });
  const { id } = table.game;
  expect((await table.ask({ do: 'answer', game: table.ref() })).why.code).toBe('refusal.puzzleNotTried');
  expect((await table.ask({ do: 'nextPuzzle' })).value.game.id).toBe(id);
  await table.play(missFor(db, ann.user.id));
  expect(table.game.puzzle).toMatchObject({ state: 'missed', rating: { code: 'puzzle.ratingBeingFound' } });
  expect(JSON.stringify(table.client.heard)).not.toContain('82 56');

  expect((await table.ask({ do: 'answer', game: table.ref() })).value.moves).toBe('82 56');
  expect((await commands(ann, 'resume')).text).toContain('Missed');
  expect((await table.ask({ do: 'nextPuzzle' })).value.game.start).toEqual(WIN_IN_3.start);
});

test('two tables get the same puzzle of the day, unrated', async () => {
  const { ann, bob, sit } = await start();
  const games = [];
  for (const player of [ann, bob]) games.push((await (await sit(player)).ask({ do: 'dayPuzzle' })).value.game);
  expect(games[0].start).toEqual(games[1].start);
  expect(games[0].puzzle.rating.code).toBe('puzzle.ratingNotAtStake');
});

test("a table's review offers the losing position as a puzzle, and the practice game is kept", async () => {
  const { ann, db, sit } = await start();
  await commands(ann, 'new deal:1', `move moves:${deadEndLine(1)}`);
  const lost = gameNow(db, ann.user.id);
  const table = await sit(ann);
  const { review } = (await table.ask({ do: 'review', game: table.ref() })).value;
  expect(review.offersPuzzle).toBe(true);
  await table.ask({ do: 'reviewPuzzle', game: table.ref() });
  expect(table.game).toMatchObject({ slot: 'puzzle', start: lost.steps[review.mistakes[0].index].before });
  expect((await table.ask({ do: 'practice' })).value.game).toMatchObject({ id: lost.id, moves: lost.moves });
});

test.for(['edit', 'catchUp'])('the first try is the one that counts, within one %s', async (request) => {
  const { ann, db, sit } = await start();
  const table = await sit(ann);
  await table.ask({ do: 'puzzle' });
  const [right, last] = WIN_IN_2.line;
  const edits = [
    { do: 'move', move: { from: '1', to: 'a', count: 1 } },
    { do: 'swap', move: right },
    { do: 'move', move: last },
  ];
  await table.ask({ do: request, game: table.ref(), edits });
  expect(gameNow(db, ann.user.id).moves).toBe('82 56');
  expect(db.prepare('SELECT outcome FROM puzzle_tries').pluck().all()).toEqual(['missed']);
});
