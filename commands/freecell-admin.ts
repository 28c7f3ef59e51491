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
  CLEARABLE,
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
import type { Command, Subcommand } from '../src/discord/interactions/call.ts';
import { displayName } from '../src/discord/interactions/names.ts';
import { BotMissing } from '../src/discord/interactions/refusal.ts';
import { changeServerLanguage } from '../src/discord/player/settings.ts';
import { refusal } from '../src/play/core/index.ts';
import type { PeriodName } from '../src/play/daily/index.ts';
import { phrase } from '../src/rules/phrase.ts';
import {
  booleanOption,
  choiceOption,
  dateOption,
  describe,
  languageOption,
  PERIOD_CHOICES,
  readChoice,
  readDate,
  readPeriod,
  subcommand,
  suggestDates,
  suggestPeriods,
} from './options.ts';

/** The server that an admin command is about. */
function serverOf({ guild, guildId }: ChatInputCommandInteraction): Guild {
  if (guildId === null) throw refusal('refusal.adminNeedsServer');
  if (!guild) throw new BotMissing(phrase('refusal.botNotInServer'));
  if (!guild.available) throw refusal('refusal.serverUnavailable');
  return guild;
}

const dailyPostCommand: Subcommand = {
  definition: subcommand('daily', describe('command.admin.daily'))
    .addChannelOption((option) =>
      option
        .setName('channel')
        .setDescription(describe('command.admin.daily.channel'))
        .addChannelTypes(...DAILY_CHANNEL_TYPES),
    )
    .addStringOption((option) => option.setName('time').setDescription(describe('command.admin.daily.time')))
    .addStringOption((option) =>
      option.setName('timezone').setDescription(describe('command.admin.daily.timezone')).setAutocomplete(true),
    )
    .addRoleOption((option) => option.setName('role').setDescription(describe('command.admin.daily.role')))
    .addBooleanOption(booleanOption('thread', describe('command.admin.daily.thread')))
    .addStringOption(
      choiceOption('clear', describe('command.admin.daily.clear'), {
        role: describe('command.choice.clearRole'),
        time: describe('command.choice.clearTime'),
        timezone: describe('command.choice.clearTimezone'),
      }),
    ),

  run(call, interaction) {
    const { options } = interaction;
    return setUpDailyPost(call, serverOf(interaction), {
      channelId: options.getChannel('channel')?.id ?? null,
      time: options.getString('time'),
      timezone: options.getString('timezone'),
      role: options.getRole('role')?.id ?? null,
      thread: options.getBoolean('thread'),
      clear: readChoice(options, 'clear', CLEARABLE),
    });
  },

  suggest: (_, typed) => suggestZones(typed).map((zone) => ({ name: zone, value: zone })),
};

const offCommand: Subcommand = {
  definition: subcommand('off', describe('command.admin.off')),
  run: (call, interaction) => stopDailyPost(call, serverOf(interaction)),
};

const statusCommand: Subcommand = {
  definition: subcommand('status', describe('command.admin.status')),
  run: (call, interaction) => showStatus(call, serverOf(interaction)),
};

const excludeCommand: Subcommand = {
  definition: subcommand('exclude', describe('command.admin.exclude'))
    .addUserOption((option) => option.setName('player').setDescription(describe('command.admin.exclude.player')))
    .addBooleanOption(booleanOption('hidden', describe('command.admin.exclude.hidden'))),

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
  definition: subcommand('language', describe('command.admin.language')).addStringOption(
    languageOption(describe('command.admin.language.language')).setRequired(true),
  ),
  run: (call, interaction) =>
    changeServerLanguage(call, serverOf(interaction), interaction.options.getString('language', true)),
};

const SPANS = ['day', 'week', 'month'] as const;

const championCommand: Subcommand = {
  definition: subcommand('champion', describe('command.admin.champion'))
    .addRoleOption((option) => option.setName('role').setDescription(describe('command.admin.champion.role')))
    .addStringOption(
      choiceOption('period', describe('command.admin.champion.period'), {
        day: describe('command.choice.day'),
        week: describe('command.choice.week'),
        month: describe('command.choice.month'),
      }),
    ),

  run(call, interaction) {
    if (!interaction.inCachedGuild()) throw refusal('refusal.serverUnavailable');
    const { options } = interaction;
    return setUpChampion(call, options.getRole('role'), readChoice(options, 'period', SPANS));
  },
};

const fairPlayCommand: Subcommand = {
  definition: subcommand('fair-play', describe('command.admin.fairPlay'))
    .addUserOption((option) => option.setName('player').setDescription(describe('command.admin.fairPlay.player')))
    .addStringOption(dateOption(describe('command.admin.fairPlay.date'))),

  run: (call, { options }) =>
    showCases(call, { playerId: options.getUser('player')?.id, day: readDate(call, options) ?? undefined }),

  suggest: suggestDates,
};

const resultsCommand: Subcommand = {
  definition: subcommand('results', describe('command.admin.results'))
    .addStringOption(choiceOption('period', describe('command.admin.results.period'), PERIOD_CHOICES))
    .addStringOption(dateOption(describe('command.leaderboard.date'))),

  run(call, interaction) {
    const { options } = interaction;
    const name = readChoice(options, 'period', Object.keys(PERIOD_CHOICES) as PeriodName[]);
    return sendResults(call, serverOf(interaction), readPeriod(call, options, name, 'month'));
  },

  suggest: suggestPeriods,
};

const FOR_MODERATORS = [excludeCommand, fairPlayCommand].map(({ definition }) => definition.name);

export const admin: Command = {
  definition: new SlashCommandBuilder()
    .setName('freecell-admin')
    .setDescription(describe('command.admin'))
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
