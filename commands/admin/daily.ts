import { setTimeout as sleep } from 'node:timers/promises';
import { ChannelType, type ChatInputCommandInteraction, type Guild } from 'discord.js';
import type { Subcommand } from '../../src/discord/call.ts';
import { readTime } from '../../src/play/read-time.ts';
import { readZone, suggestZones } from '../../src/play/read-zone.ts';
import { orRefuse, Refusal } from '../../src/play/refusal.ts';
import { scheduleOf, startPosting } from '../../src/play/schedule.ts';
import type { ChannelSettings } from '../../src/store/channels.ts';
import { subcommand } from '../options.ts';
import { serverOf } from './server.ts';
import { showStatus } from './status.ts';

/** A thread archives itself, and then refuses edits. */
const CHANNEL_TYPES = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

/** After this the answer says that the post is still to come. */
const WAIT_FOR_POST_MS = 5000;

/** Changing only the time, from a moderators' channel, must not move the post there. */
function chosenChannel(interaction: ChatInputCommandInteraction, guild: Guild, before?: ChannelSettings): string {
  const { options, channelId: here } = interaction;
  const changesOption = ['time', 'timezone', 'role'].some((name) => options.get(name));
  const kept = changesOption && before && guild.channels.cache.has(before.channelId) ? before.channelId : null;
  const id = options.getChannel('channel')?.id ?? kept ?? here;
  if (!CHANNEL_TYPES.some((type) => type === guild.channels.cache.get(id)?.type))
    throw new Refusal(
      'The daily post needs a text or announcement channel of this server. Choose one with the channel option.',
    );
  return id;
}

export const dailyCommand: Subcommand = {
  definition: subcommand('daily', 'Post the daily deal in a channel, or change how it is posted')
    .addChannelOption((option) =>
      option
        .setName('channel')
        .setDescription('Where (here if left out at first)')
        .addChannelTypes(...CHANNEL_TYPES),
    )
    .addStringOption((option) =>
      option.setName('time').setDescription('When, such as 09:00 or 9am (as soon as it opens if never set)'),
    )
    .addStringOption((option) =>
      option.setName('timezone').setDescription('Whose clock, such as Europe/Paris or UTC+2').setAutocomplete(true),
    )
    .addRoleOption((option) => option.setName('role').setDescription('A role to ping with each post')),

  async run(call, interaction) {
    const { play, poster } = call;
    const { options } = interaction;
    const guild = serverOf(interaction);
    const before = scheduleOf(play, guild.id)?.channel;
    const time = options.getString('time');
    const timezone = options.getString('timezone');
    const role = options.getRole('role');
    if (role?.id === guild.id) throw new Refusal('I do not ping everyone. Choose a role that players can opt into.');

    startPosting(play, {
      guildId: guild.id,
      channelId: chosenChannel(interaction, guild, before),
      roleId: role?.id ?? before?.roleId ?? null,
      time: time === null ? (before?.time ?? null) : orRefuse(readTime(time)),
      timezone: timezone === null ? (before?.timezone ?? null) : orRefuse(readZone(timezone)),
    });
    await Promise.race([poster.postNow(guild.id), sleep(WAIT_FOR_POST_MS, undefined, { ref: false })]);
    return showStatus(call, guild);
  },

  suggest: (_, typed) => suggestZones(typed).map((zone) => ({ name: zone, value: zone })),
};
