import { atomically } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { isInActivity } from '../player/index.ts';
import { noteRaceChanged } from './ending.ts';
import { latestRacer, type Racer, racersIn } from './racers.ts';

/** They joined the lobby in an Activity, and have left that. Their seat waits for them, but only until the start. */
export function isAway(play: Play, { instanceId, playerId }: Racer): boolean {
  return instanceId !== null && !isInActivity(play, instanceId, playerId);
}

/** In the order that they joined. The first is a lobby's host. */
export function racersPresent(play: Play, raceId: number): Racer[] {
  return racersIn(play.db, raceId).filter((racer) => !isAway(play, racer));
}

/** For when one of a player's tables in an Activity has opened or closed. */
export function notePresenceChanged(play: Play, playerId: string): void {
  const racer = latestRacer(play.db, playerId);
  if (racer?.instanceId) atomically(play.db, () => noteRaceChanged(play, racer.raceId));
}
