import { InAnotherRace } from '../../play/race/index.ts';
import type { DiscordFeature, Presses } from '../interactions/call.ts';
import { replyToRefusal } from '../interactions/refusal.ts';
import { RACE_BOARD } from './board.ts';
import { ownRaceButtons } from './buttons.ts';
import { RACE_POSTS } from './posts.ts';
import { runRaceAction } from './presses.ts';

/** The command behind each step. */
const STEPS = {
  join: 'joinRace',
  leave: 'leaveRace',
  start: 'startRace',
  play: 'playRace',
  standings: null,
  replay: 'replayWinner',
  rematch: 'rematch',
  /** It only asks. */
  giveUp: null,
  reallyGiveUp: 'giveUp',
  raceOn: 'playRace',
} as const;

interface RaceActions {
  race: {
    step: keyof typeof STEPS;
    id: number;
    /** The button is on the race's own message. */
    isOnPost?: true;
  };
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends RaceActions {}
}

const presses: Presses<RaceActions> = { race: { leadsTo: ({ step }) => STEPS[step], run: runRaceAction } };

export const DISCORD_RACE: DiscordFeature = {
  presses,
  boards: { race: RACE_BOARD },
  posts: RACE_POSTS,
  answerRefusal: (call, refusal) =>
    refusal instanceof InAnotherRace ? replyToRefusal(call, refusal, [ownRaceButtons(refusal.race, call.words)]) : null,
};
