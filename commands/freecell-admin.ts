import {
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  type Guild,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
} from 'discord.js';
import { suggestZones } from '../src/dates/read-zone.ts';
import {
  DAILY_CHANNEL_TYPES,
  hidePlayer,
  sendResults,
  setUpDailyPost,
  showHiddenPlayers,
  showStatus,
  stopDailyPost,
} from '../src/discord/daily/admin.ts';
import { setUpChampion } from '../src/discord/daily/season/champion.ts';
import { mayModerate, showCases } from '../src/discord/daily/season/fair-play.ts';
import type { SlashCommand, Subcommand } from '../src/discord/interactions/call.ts';
import { displayName } from '../src/discord/interactions/names.ts';
import { BotMissing } from '../src/discord/interactions/refusal.ts';
import { changeServerLanguage } from '../src/discord/player/settings.ts';
import { refusal } from '../src/play/core/index.ts';
import { storedName } from '../src/play/daily/index.ts';
import { phrase } from '../src/rules/phrase.ts';
import {
  choice,
  dateOption,
  languageOption,
  named,
  PERIOD_CHOICES,
  readDate,
  readStandingsPeriod,
  subcommand,
  suggestPeriods,
  textOption,
} from './options.ts';

/** The server that an admin command is about. */
function serverOf({ guild, guildId }: ChatInputCommandInteraction): Guild {
  if (guildId === null) throw refusal('refusal.adminNeedsServer');
  if (!guild) throw new BotMissing(phrase('refusal.botNotInServer'));
  if (!guild.available) throw refusal('refusal.serverUnavailable');
  return guild;
}

const CLEAR = choice('clear', 'command.admin.daily.clear', {
  role: 'command.choice.clearRole',
  time: 'command.choice.clearTime',
  timezone: 'command.choice.clearTimezone',
});

const dailyPostCommand: Subcommand = {
  definition: subcommand('daily', 'command.admin.daily')
    .addChannelOption((option) =>
      named('channel', 'command.admin.daily.channel')(option).addChannelTypes(...DAILY_CHANNEL_TYPES),
    )
    .addStringOption(named('time', 'command.admin.daily.time'))
    .addStringOption(textOption('timezone', 'command.admin.daily.timezone').setAutocomplete(true))
    .addRoleOption(named('role', 'command.admin.daily.role'))
    .addBooleanOption(named('thread', 'command.admin.daily.thread'))
    .addStringOption(CLEAR.option)
    .addBooleanOption(named('ping-me', 'command.admin.daily.pingMe')),
  run(call, interaction) {
    const { options } = interaction;
    return setUpDailyPost(call, serverOf(interaction), {
      channelId: options.getChannel('channel')?.id ?? null,
      time: options.getString('time'),
      timezone: options.getString('timezone'),
      role: options.getRole('role')?.id ?? null,
      thread: options.getBoolean('thread'),
      pingMe: options.getBoolean('ping-me'),
      clear: CLEAR.read(options),
    });
  },

  suggest: (_, typed) => suggestZones(typed).map((zone) => ({ name: zone, value: zone })),
};

const offCommand: Subcommand = {
  definition: subcommand('off', 'command.admin.off'),
  run: (call, interaction) => stopDailyPost(call, serverOf(interaction)),
};

const statusCommand: Subcommand = {
  definition: subcommand('status', 'command.admin.status'),
  run: (call, interaction) => showStatus(call, serverOf(interaction)),
};

const excludeCommand: Subcommand = {
  definition: subcommand('exclude', 'command.admin.exclude')
    .addUserOption(named('player', 'command.admin.exclude.player'))
    .addBooleanOption(named('hidden', 'command.admin.exclude.hidden')),

  run(call, interaction) {
    const { options } = interaction;
    const guild = serverOf(interaction);
    const user = options.getUser('player');
    const hidden = options.getBoolean('hidden') ?? undefined;
    if (!user && hidden !== undefined) throw refusal('refusal.excludeWhom');
    if (!user) return showHiddenPlayers(call, guild);
    if (user.bot) throw refusal('refusal.excludeBot');
    return hidePlayer(call, guild, { playerId: user.id, name: displayName(user, options.getMember('player')) }, hidden);
  },
};

const languageCommand: Subcommand = {
  definition: subcommand('language', 'command.admin.language').addStringOption(
    languageOption('command.admin.language.language').setRequired(true),
  ),
  run: (call, interaction) =>
    changeServerLanguage(call, serverOf(interaction), interaction.options.getString('language', true)),
};

const SPAN = choice('period', 'command.admin.champion.period', {
  day: 'command.choice.day',
  week: 'command.choice.week',
  month: 'command.choice.month',
});

const championCommand: Subcommand = {
  definition: subcommand('champion', 'command.admin.champion')
    .addRoleOption(named('role', 'command.admin.champion.role'))
    .addStringOption(SPAN.option),
  run(call, interaction) {
    if (!interaction.inCachedGuild()) throw refusal('refusal.serverUnavailable');
    const { options } = interaction;
    return setUpChampion(call, options.getRole('role'), SPAN.read(options));
  },
};

const fairPlayCommand: Subcommand = {
  definition: subcommand('fair-play', 'command.admin.fairPlay')
    .addUserOption(named('player', 'command.admin.fairPlay.player'))
    .addStringOption(dateOption('command.admin.fairPlay.date')),

  run(call, { options }) {
    const date = readDate(call, options);
    return showCases(call, { playerId: options.getUser('player')?.id, period: date ? storedName(date) : undefined });
  },

  suggest: suggestPeriods,
};

const PERIOD = choice('period', 'command.admin.results.period', PERIOD_CHOICES);

const resultsCommand: Subcommand = {
  definition: subcommand('results', 'command.admin.results')
    .addStringOption(PERIOD.option)
    .addStringOption(dateOption('command.leaderboard.date')),

  run(call, interaction) {
    const { options } = interaction;
    const name = PERIOD.read(options);
    return sendResults(call, serverOf(interaction), readStandingsPeriod(call, options, name, 'month'));
  },

  suggest: suggestPeriods,
};

const FOR_MODERATORS = [excludeCommand, fairPlayCommand].map(({ definition }) => definition.name);

export const admin: SlashCommand = {
  definition: named(
    'freecell-admin',
    'command.admin',
  )(new SlashCommandBuilder())
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild),
  subcommands: [
    dailyPostCommand,
    offCommand,
    statusCommand,
    excludeCommand,
    languageCommand,
    championCommand,
    fairPlayCommand,
    resultsCommand,
  ],

  // A server can open any command to everyone, so the default permission is not enough.
  guard(interaction) {
    const { memberPermissions: held, options } = interaction;
    if (held && FOR_MODERATORS.includes(options.getSubcommand())) {
      if (!mayModerate(held)) throw refusal('refusal.needsModerator');
    } else if (held && !held.has(PermissionFlagsBits.ManageGuild)) throw refusal('refusal.needsManageServer');
    serverOf(interaction);
  },
};
