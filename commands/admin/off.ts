import type { Subcommand } from '../../src/discord/call.ts';
import { NOT_POSTING, TURNED_OFF } from '../../src/discord/views/admin.ts';
import { stopPosting } from '../../src/play/schedule.ts';
import { subcommand } from '../options.ts';
import { serverOf } from './server.ts';

export const offCommand: Subcommand = {
  definition: subcommand('off', 'Stop the daily post'),
  run: ({ play, respond }, interaction) =>
    respond.reply(stopPosting(play, serverOf(interaction).id) ? TURNED_OFF : NOT_POSTING),
};
