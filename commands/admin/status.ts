import type { Guild } from 'discord.js';
import type { Call, Subcommand } from '../../src/discord/call.ts';
import { accessIn } from '../../src/discord/posting/access.ts';
import { scheduleView, withHiddenPlayers } from '../../src/discord/views/admin.ts';
import { championLines } from '../../src/discord/views/champion.ts';
import { threadLines } from '../../src/discord/views/threads.ts';
import { lines } from '../../src/discord/views/words.ts';
import { waitBriefly } from '../../src/discord/wait-briefly.ts';
import { scheduleOf } from '../../src/play/schedule.ts';
import { hiddenPlayers } from '../../src/play/standings.ts';
import { describe, subcommand } from '../options.ts';
import { serverOf } from './server.ts';

export async function showStatus(call: Call, guild: Guild, postersWork?: Promise<void>): Promise<unknown> {
  const { play, respond, words } = call;
  await waitBriefly(postersWork);
  const schedule = scheduleOf(play, guild.id);
  const threads = schedule ? threadLines(call, guild, schedule.channel) : '';
  const post = schedule
    ? scheduleView(schedule, accessIn(guild, schedule.channel), play.now(), words, threads).content
    : words.say('admin.notPosting');
  const clock = play.isClockInDoubt?.() && words.say('admin.clockIsWrong');
  return respond.reply(
    withHiddenPlayers(lines(clock, post, championLines(call, guild)), hiddenPlayers(play, guild.id), words),
  );
}

export const statusCommand: Subcommand = {
  definition: subcommand('status', describe('command.admin.status')),
  run(call, interaction) {
    const guild = serverOf(interaction);
    return showStatus(call, guild, call.poster.checkNow(guild.id));
  },
};
