import type { Subcommand } from '../../src/discord/call.ts';
import { showReview } from '../../src/discord/flows.ts';
import { lastPlayedGame } from '../../src/play/access.ts';
import { describe, subcommand } from '../options.ts';

export const reviewCommand: Subcommand = {
  definition: subcommand('review', describe('command.review')),
  run: (call) => showReview(call, lastPlayedGame(call.play, call.actor)),
};
