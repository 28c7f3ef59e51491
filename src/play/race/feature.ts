import { costs, destroys, type Feature, safe } from '../core/index.ts';
import { showing } from '../game/index.ts';
import { playRace, replayWinner, showWinnersLine } from './board.ts';
import { withdrawFromRace } from './ending.ts';
import { RACE_KIND } from './kind.ts';
import { joinRace, leaveRace, openRace, openRematch, type Presence, type RaceWish, startRace } from './lobby.ts';
import { markRacesNaming } from './posts.ts';

interface OnRace {
  readonly race: number;
}

/** A racer's moves are those of any game. */
export const RACE = {
  kinds: { race: RACE_KIND },
  commands: {
    openRace: safe((play, actor, { wish }: { wish: RaceWish }) => openRace(play, actor, wish)),
    joinRace: safe((play, actor, { race }: OnRace) => joinRace(play, actor, race)),
    leaveRace: safe((play, actor, { race }: OnRace) => leaveRace(play, actor, race)),
    giveUp: destroys((play, actor, { race }: OnRace) => leaveRace(play, actor, race)),
    startRace: safe((play, actor, { race, isPresent }: OnRace & { isPresent?: Presence }) =>
      startRace(play, actor, race, isPresent),
    ),
    playRace: safe(showing((play, actor, { race }: OnRace) => playRace(play, actor, race))),
    replayWinner: costs((play, actor, { race }: OnRace) => replayWinner(play, actor, race)),
    winnersLine: costs((play, actor, { race }: OnRace) => showWinnersLine(play, actor, race)),
    rematch: safe((play, actor, { race, instanceId = null }: OnRace & Pick<RaceWish, 'instanceId'>) =>
      openRematch(play, actor, race, instanceId),
    ),
  },
  markPostsNaming: markRacesNaming,
  onForget(play, playerId) {
    withdrawFromRace(play, playerId);
    return [];
  },
} satisfies Feature;
