import { phrase } from '../../rules/phrase.ts';
import { costs, destroys, type Feature, safe } from '../core/index.ts';
import { showing } from '../game/index.ts';
import { playRace, replayWinner, showWinnersLine } from './board.ts';
import { deleteLapsedLobbies, withdrawFromRace } from './ending.ts';
import { PAST_RACE_KIND, RACE_KIND } from './kind.ts';
import { giveUp, joinRace, leaveLobby, openRace, openRematch, startRace } from './lobby.ts';
import { raceRecord } from './racers.ts';
import { eraseSomeRaces, markRacesNaming } from './races.ts';
import { callOffPastRaces } from './upkeep.ts';

/** A racer's moves are those of any game. */
export const RACE = {
  kinds: { race: RACE_KIND, pastRace: PAST_RACE_KIND },
  commands: {
    openRace: safe(openRace),
    joinRace: safe(joinRace),
    leaveRace: safe(leaveLobby),
    giveUp: destroys(giveUp),
    startRace: destroys(startRace),
    playRace: safe(showing(playRace)),
    replayWinner: costs(replayWinner),
    winnersLine: costs(showWinnersLine),
    rematch: safe(openRematch),
  },
  markPostsNaming: markRacesNaming,
  record({ db }, playerId) {
    const { races, wins } = raceRecord(db, playerId);
    return races > 0
      ? { sign: '🏁', parts: [phrase('stats.races', { races }), phrase('stats.raceWins', { wins })] }
      : null;
  },
  onRestore: callOffPastRaces,
  tidy: deleteLapsedLobbies,
  eraseSome: eraseSomeRaces,
  onForget(play, playerId) {
    withdrawFromRace(play, playerId);
    return [];
  },
} satisfies Feature;
