import { showReview } from '../../src/discord/help/review.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { lastPlayedGame } from '../../src/play/game/index.ts';
import { describe, subcommand } from '../options.ts';

export const reviewCommand: Subcommand = {
  definition: subcommand('review', describe('command.review')),
  run: (call) => showReview(call, lastPlayedGame(call.play, call.actor)),
};
