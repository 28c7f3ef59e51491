import { describe, expect, test } from 'vitest';
import { solutionFor } from '../support/board.ts';
import { said } from '../support/club.ts';
import { CLIENTS } from './clients.ts';

describe.each(CLIENTS)('%s', (_, start) => {
  async function attempt() {
    const { world, ann } = await start();
    await ann.daily();
    const moves = solutionFor(world.db, world.ann).split(' ');
    const listing = () => said(world.ann.run('/freecell-admin fair-play date:today'));
    return { world, ann, moves, listing };
  }

  test('every move counts that was pasted with others, in however many pieces, and through Undo and Redo', async () => {
    const { ann, moves, listing } = await attempt();
    await ann.play(moves[0]);
    await ann.paste(moves.slice(1, 3).join(' '));
    await ann.paste(moves.slice(3, 15).join(' '));
    await ann.undo();
    await ann.redo();
    await ann.paste(moves.slice(15).join(' '));
    expect(await listing()).toContain(`${moves.length - 1} of ${moves.length} moves typed at once`);
  });

  test('a share stops claiming a win once that is struck', async () => {
    const { world, ann, moves } = await attempt();
    await ann.paste(moves.join(' '));
    await ann.shared();
    const posted = () => world.server.general.messages().map(({ text }) => text);
    expect(posted()).toEqual([expect.stringContaining('Ann won')]);
    await world.ann.press(await world.ann.run('/freecell-admin fair-play').final(), 'Strike 1').final();
    await world.pass(60_000);
    expect(posted()).toEqual([expect.stringContaining('has struck this result')]);
  });

  test('a pasted move still counts when it is played again for a shorter win', async () => {
    const { ann, moves, listing } = await attempt();
    await ann.paste(moves.join(' '));
    await ann.restart();
    // Par has a detour, in which a card goes to and fro between two cells.
    const shorter = moves
      .join(' ')
      .replace(/ ([a-d])([a-d]) \2\1/, '')
      .split(' ');
    for (const move of shorter.slice(0, 2)) await ann.play(move);
    await ann.paste(shorter.slice(2).join(' '));
    expect(await listing()).toContain(`${shorter.length} of ${shorter.length} moves typed at once`);
  });
});
