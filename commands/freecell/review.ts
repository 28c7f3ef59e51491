import type { Subcommand } from '../../src/discord/call.ts';
import { showReview } from '../../src/discord/flows.ts';
import { lastPlayedGame } from '../../src/play/access.ts';
import { subcommand } from '../options.ts';

export const reviewCommand: Subcommand = {
  definition: subcommand('review', 'Find the move that lost, or those that cost most (counts as a hint if unfinished)'),
  run: (call) => showReview(call, lastPlayedGame(call.play, call.actor)),
};
