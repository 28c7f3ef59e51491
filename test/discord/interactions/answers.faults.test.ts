import { describe, expect, test } from 'vitest';
import type { Failure } from '../../../src/playground/api/faults.ts';
import { InteractionFailed } from '../../../src/playground/stand-in.ts';
import { signal } from '../../../src/playground/wait.ts';
import { movesOn } from '../../support/board.ts';
import { watchedWorld } from '../../support/faults.ts';
import { realWorkers } from '../../support/workers.ts';

const PASSING_FAILURES: Failure[] = [
  { status: 429 },
  { status: 429, global: true },
  ...([502, 'reset'] as const).flatMap((status) => [false, true].map((after) => ({ status, after, times: 2 }))),
];

type World = Awaited<ReturnType<typeof watchedWorld>>;

/** A world in which searches for a hint wait until `finish` is called. Ann has left the stored solution. */
async function slowWorld() {
  let gate = signal();
  const world = await watchedWorld({
    workers: { hint: (position) => gate.promise.then(() => realWorkers.hint(position)) },
  });
  await world.ann.press(world.board, '1');
  return Object.assign(world, {
    finish() {
      gate.resolve();
      gate = signal();
    },
  });
}

/** The bot stops only when all its work is done, so nothing can land afterwards. */
async function expectSettledAt(world: World, moves: number, revision = moves): Promise<void> {
  await world.stop();
  expect(world.ann.messages().map(movesOn)).toEqual([moves]);
  expect(world.stored()).toEqual({ cursor: moves, revision });
  expect(world.errors()).toEqual([]);
}

describe.each(PASSING_FAILURES)('a passing failure, %o,', (failure) => {
  test('of a first answer costs the player nothing', async () => {
    const world = await watchedWorld();
    const fault = world.discord.faults.fail('callback', failure);
    expect(movesOn(await world.ann.press(world.board, '1').final())).toBe(1);
    await expectSettledAt(world, 1);
    expect(fault.caught).toHaveLength(failure.times ?? 1);
  });

  test('of a deferral, and again of the edit that follows, costs the player nothing', async () => {
    const world = await slowWorld();
    const faults = (['callback', 'edit-reply'] as const).map((route) => world.discord.faults.fail(route, failure));
    const outcome = await world.ann.press(world.board, 'Hint');
    expect(outcome.kind).toBe('deferred-update');
    world.finish();
    expect((await outcome.final()).text).toContain('Hint:');
    await expectSettledAt(world, 1);
    for (const fault of faults) expect(fault.caught).toHaveLength(failure.times ?? 1);
  });
});

describe('an answer that never lands', () => {
  test.each<Failure>([
    { status: 404, code: 10062 },
    { status: 400, code: 40060 },
    { status: 429, retryAfter: 3600 },
    { status: 502, times: 6 },
  ])('%o: the same press again shows the move, and does not double it', async (failure) => {
    const world = await watchedWorld();
    const { discord, ann, board } = world;
    const fault = discord.faults.fail('callback', failure);
    await expect(ann.press(board, '1')).rejects.toThrow(InteractionFailed);
    await discord.waitFor('every try', () => fault.caught.length === (failure.times ?? 1));
    expect(movesOn(await ann.press(board, '1').final())).toBe(1);
    await expectSettledAt(world, 1);
    expect(discord.requests.filter(({ params }) => params.token === fault.caught[0].params.token)).toEqual(
      fault.caught,
    );
  });

  test('an expired token is not used again', async () => {
    const world = await slowWorld();
    const fault = world.discord.faults.fail('callback', { status: 404, code: 10062 });
    const failed = expect(world.ann.press(world.board, 'Hint')).rejects.toThrow(InteractionFailed);
    const { params } = await fault.reached;
    world.finish();
    await failed;
    await expectSettledAt(world, 1);
    expect(world.discord.requests.filter((request) => request.params.token === params.token)).toHaveLength(1);
  });

  test('a board that is dismissed during a search stays dismissed', async () => {
    const world = await slowWorld();
    await world.ann.press(world.board, 'Hint');
    world.ann.dismiss(world.board);
    world.finish();
    await world.stop();
    expect([world.ann.messages(), world.errors()]).toEqual([[], []]);
  });
});

describe('an answer that Discord objects to', () => {
  test('is logged, and the player is told where the game is', async () => {
    const { discord, ann, board, errors } = await watchedWorld();
    discord.faults.fail('callback', { status: 400, code: 50035 });
    expect((await ann.press(board, '1').final()).text).toContain('/freecell resume');
    expect(errors()).toHaveLength(1);
  });

  test('for its picture comes in words instead', async () => {
    const { discord, ann, board } = await watchedWorld();
    discord.faults.fail('callback', { status: 403, code: 400001 });
    const answer = await ann.press(board, '1').final();
    expect([movesOn(answer), answer.attachments]).toEqual([1, []]);
    expect(answer.text).toContain('hearts');
  });
});

describe('the newest board ends on top', () => {
  /** Ann's first press is held up, her client repeats it, and she plays on. */
  async function overtake({ discord, ann, board }: World) {
    const hold = discord.faults.hold('callback');
    const slow = ann.press(board, '1');
    await hold.reached;
    await ann.press(board, '1');
    return { hold, slow };
  }

  test('when an older answer lands last', async () => {
    const world = await watchedWorld();
    const { hold, slow } = await overtake(world);
    await world.ann.press(world.board, '2');
    hold.release();
    await slow;
    await expectSettledAt(world, 2);
  });

  test('when an older answer lands last, and is confirmed first', async () => {
    const world = await watchedWorld();
    const { hold, slow } = await overtake(world);
    const confirmation = world.discord.faults.hold('callback', { after: true });
    await world.ann.press(world.board, '2');
    hold.release();
    await slow;
    // The bot has read the older confirmation by the time that it answers this.
    await world.bob.run('/freecell settings');
    confirmation.release();
    await expectSettledAt(world, 2);
  });

  test('when an edit is sent again after it had taken effect', async () => {
    const world = await slowWorld();
    const hold = world.discord.faults.hold('edit-reply', { after: true });
    const hint = await world.ann.press(world.board, 'Hint');
    world.finish();
    await hint.final();
    await world.ann.press(world.board, '2');
    hold.drop();
    await expectSettledAt(world, 2);
  });

  test('when a hint is found for a position that the player has left', async () => {
    const world = await slowWorld();
    await world.ann.press(world.board, 'Hint');
    await world.ann.press(world.board, '2');
    world.finish();
    await expectSettledAt(world, 2);
    expect(world.ann.current(world.board).text).not.toMatch(/Hint:|out of date/);
  });
});

test('an edit does not wait for a global limit that a post has met', async () => {
  const world = await slowWorld();
  const { discord, server, ann } = world;
  const limit = discord.faults.fail('post', { status: 429, global: true, retryAfter: 4 });
  await ann.run('/freecell-admin daily', { channel: server.general });
  await limit.reached;
  const hint = await ann.press(world.board, 'Hint');
  world.finish();
  await hint.final();
  expect(server.general.messages()).toEqual([]);
});
