import type { Actor, Play } from '../core/context.ts';
import { playRace, replayWinner, showWinnersLine } from './board.ts';
import { joinRace, leaveRace, openRace, openRematch, type RaceWish, startRace } from './lobby.ts';

interface OnRace {
  readonly race: number;
}

/** A racer's moves are those of any game. */
export const RACE_COMMANDS = {
  openRace: (play: Play, actor: Actor, { wish }: { wish: RaceWish }) => openRace(play, actor, wish),
  joinRace: (play: Play, actor: Actor, { race }: OnRace) => joinRace(play, actor, race),
  leaveRace: (play: Play, actor: Actor, { race }: OnRace) => leaveRace(play, actor, race),
  startRace: (play: Play, actor: Actor, { race, away }: OnRace & { away?: readonly string[] }) =>
    startRace(play, actor, race, away),
  playRace: (play: Play, actor: Actor, { race }: OnRace) => playRace(play, actor, race),
  replayWinner: (play: Play, actor: Actor, { race }: OnRace) => replayWinner(play, actor, race),
  winnersLine: (play: Play, actor: Actor, { race }: OnRace) => showWinnersLine(play, actor, race),
  rematch: (play: Play, actor: Actor, { race, instanceId = null }: OnRace & Pick<RaceWish, 'instanceId'>) =>
    openRematch(play, actor, race, instanceId),
};
