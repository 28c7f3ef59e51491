import type { Guild } from 'discord.js';
import type { Call, Subcommand } from '../../src/discord/call.ts';
import { accessIn } from '../../src/discord/posting/access.ts';
import { NOT_POSTING, scheduleView } from '../../src/discord/views/admin.ts';
import { scheduleOf } from '../../src/play/schedule.ts';
import { subcommand } from '../options.ts';
import { serverOf } from './server.ts';

export function showStatus({ play, respond }: Call, guild: Guild): Promise<unknown> {
  const schedule = scheduleOf(play, guild.id);
  return respond.reply(schedule ? scheduleView(schedule, accessIn(guild, schedule.channel), play.now()) : NOT_POSTING);
}

export const statusCommand: Subcommand = {
  definition: subcommand('status', 'Show the settings, the next post and the last error'),
  run: (call, interaction) => showStatus(call, serverOf(interaction)),
};
