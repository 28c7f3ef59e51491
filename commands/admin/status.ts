import type { Guild } from 'discord.js';
import { waitBriefly } from '../../src/discord/connection/wait-briefly.ts';
import { scheduleView, withHiddenPlayers } from '../../src/discord/daily/admin-view.ts';
import { checkNow } from '../../src/discord/daily/posts.ts';
import { championLines } from '../../src/discord/daily/season/champion-view.ts';
import { threadLines } from '../../src/discord/daily/thread-view.ts';
import type { Call, Subcommand } from '../../src/discord/interactions/call.ts';
import { lines } from '../../src/discord/interactions/words.ts';
import { accessIn } from '../../src/discord/posts/access.ts';
import { scheduleOf } from '../../src/play/daily/index.ts';
import { hiddenPlayers } from '../../src/play/player/index.ts';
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
    return showStatus(call, guild, checkNow(call.poster, guild.id));
  },
};
