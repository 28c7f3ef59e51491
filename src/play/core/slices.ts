import { inMemory, type Play } from './context.ts';

const lineOf = inMemory((play) => play.queue.addLine());

/** Between the slices of long work, lets others have the thread. The next slice is charged to the player, if one is given. */
export function giveWay(play: Play, playerId: string | null = null): Promise<unknown> {
  return lineOf(play).wait(playerId);
}
