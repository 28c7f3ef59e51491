import { setImmediate as nextTurn } from 'node:timers/promises';
import { inMemory, type Play } from './context.ts';

const lineOf = inMemory((play) => play.queue.addLine());

/** Between the slices of long work, lets others have the thread. The next slice is charged to the player, if one is given. */
export async function giveWay(play: Play, playerId: string | null = null): Promise<void> {
  // Any slice may have to wait for a checkpoint, so two never share a turn.
  await nextTurn();
  await lineOf(play).wait(playerId);
}
