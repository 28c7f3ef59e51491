import { ChannelType, type ChatInputCommandInteraction, type Guild } from 'discord.js';
import { readTime } from '../../src/dates/read-time.ts';
import { readZone, suggestZones } from '../../src/dates/read-zone.ts';
import { postNow } from '../../src/discord/daily/posts.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { orRefuse, refusal } from '../../src/play/core/index.ts';
import { type ChannelSettings, scheduleOf } from '../../src/play/daily/index.ts';
import { choiceOption, describe, readChoice, subcommand } from '../options.ts';
import { serverOf } from './server.ts';
import { showStatus } from './status.ts';

/** Not a thread, which archives itself. */
const CHANNEL_TYPES = [ChannelType.GuildText, ChannelType.GuildAnnouncement, ChannelType.GuildForum] as const;

const CLEARABLE = ['role', 'time', 'timezone'] as const;

/** What people type as a time when they want none. */
const NO_TIME = /^\s*(none|off|clear|default|-)\s*$/i;

/** Changing only the time, from a moderators' channel, must not move the post there. */
function chosenChannel(interaction: ChatInputCommandInteraction, guild: Guild, before?: ChannelSettings): string {
  const { options, channelId: here } = interaction;
  const changesOption = [...CLEARABLE, 'clear', 'thread'].some((name) => options.get(name));
  const kept = changesOption && before && guild.channels.cache.has(before.channelId) ? before.channelId : null;
  const id = options.getChannel('channel')?.id ?? kept ?? here;
  if (!CHANNEL_TYPES.some((type) => type === guild.channels.cache.get(id)?.type))
    throw refusal('refusal.needsTextChannel');
  return id;
}

export const dailyCommand: Subcommand = {
  definition: subcommand('daily', describe('command.admin.daily'))
    .addChannelOption((option) =>
      option
        .setName('channel')
        .setDescription(describe('command.admin.daily.channel'))
        .addChannelTypes(...CHANNEL_TYPES),
    )
    .addStringOption((option) => option.setName('time').setDescription(describe('command.admin.daily.time')))
    .addStringOption((option) =>
      option.setName('timezone').setDescription(describe('command.admin.daily.timezone')).setAutocomplete(true),
    )
    .addRoleOption((option) => option.setName('role').setDescription(describe('command.admin.daily.role')))
    .addBooleanOption((option) => option.setName('thread').setDescription(describe('command.admin.daily.thread')))
    .addStringOption(
      choiceOption('clear', describe('command.admin.daily.clear'), {
        role: describe('command.choice.clearRole'),
        time: describe('command.choice.clearTime'),
        timezone: describe('command.choice.clearTimezone'),
      }),
    ),

  async run(call, interaction) {
    const { play, perform } = call;
    const { options } = interaction;
    const guild = serverOf(interaction);
    const before = scheduleOf(play, guild.id)?.channel;
    const time = options.getString('time');
    const timezone = options.getString('timezone');
    const role = options.getRole('role');
    if (role?.id === guild.id) throw refusal('refusal.noPingEveryone');
    const clear = readChoice(options, 'clear', CLEARABLE);
    if (clear && options.get(clear)) throw refusal('refusal.setAndCleared', { option: clear });

    const settings = {
      guildId: guild.id,
      channelId: chosenChannel(interaction, guild, before),
      roleId: role?.id ?? before?.roleId ?? null,
      time: before?.time ?? null,
      timezone: before?.timezone ?? null,
      thread: options.getBoolean('thread') ?? before?.thread ?? false,
    };
    if (time !== null) settings.time = NO_TIME.test(time) ? null : orRefuse(readTime(time, call.words));
    if (timezone !== null) settings.timezone = orRefuse(readZone(timezone));
    if (clear) settings[clear === 'role' ? 'roleId' : clear] = null;
    await perform({ do: 'startPosting', settings });
    return showStatus(call, guild, postNow(call.poster, guild.id));
  },

  suggest: (_, typed) => suggestZones(typed).map((zone) => ({ name: zone, value: zone })),
};
