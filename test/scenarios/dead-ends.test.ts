import { describe, expect, test } from 'vitest';
import { CLIENTS } from './clients.ts';

describe.each(CLIENTS)('%s', (_, start) => {
  test('a loop is a dead end all the way round, and marks nothing', async () => {
    const { world, ann } = await start();
    await ann.deal(28);
    expect((await ann.play('2a 5c 6d 2b d6 24 bd db')).state).toBe('playing');
    expect(await ann.play('1d')).toMatchObject({
      state: 'dead end',
      says: expect.not.stringMatching(/legal|Assisted/),
    });
    expect(await ann.play('48')).toMatchObject({ state: 'dead end', moves: 10 });
    await ann.undo();
    expect((await ann.undo()).state).toBe('playing');
    expect(world.db.prepare('SELECT * FROM help_seen').all()).toEqual([]);
  });
});
