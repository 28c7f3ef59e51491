import {
  ApplicationIntegrationType,
  ChannelType,
  type ChatInputCommandInteraction,
  type Guild,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
} from 'discord.js';
import { readTime } from '../src/dates/read-time.ts';
import { readZone, suggestZones } from '../src/dates/read-zone.ts';
import { exclusionText, scheduleView, threadLines, withHiddenPlayers } from '../src/discord/daily/admin-view.ts';
import { periodTitle } from '../src/discord/daily/leaderboard.ts';
import { checkNow, postNow } from '../src/discord/daily/posts.ts';
import { setUpChampion } from '../src/discord/daily/season/champion.ts';
import { championLines } from '../src/discord/daily/season/champion-view.ts';
import { mayModerate, showCases } from '../src/discord/daily/season/fair-play.ts';
import { moveRoleNow } from '../src/discord/daily/season/roles.ts';
import type { Call, Command, Subcommand } from '../src/discord/interactions/call.ts';
import { displayName } from '../src/discord/interactions/names.ts';
import { BotMissing } from '../src/discord/interactions/refusal.ts';
import { footnote, lines } from '../src/discord/interactions/words.ts';
import { accessIn } from '../src/discord/posts/access.ts';
import { waitBriefly } from '../src/discord/posts/poster.ts';
import { orRefuse, refusal } from '../src/play/core/index.ts';
import {
  type ChannelSettings,
  isOver,
  type PeriodName,
  resultsCsv,
  scheduleOf,
  storedName,
} from '../src/play/daily/index.ts';
import { AUTO, hiddenPlayers, serverWords } from '../src/play/player/index.ts';
import { phrase } from '../src/rules/phrase.ts';
import { languageName } from '../src/words/languages.ts';
import {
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

const dailyPostCommand: Subcommand = {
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

const offCommand: Subcommand = {
  definition: subcommand('off', describe('command.admin.off')),
  async run({ perform, respond, words }, interaction) {
    const wasOn = await perform({ do: 'stopPosting', guildId: serverOf(interaction).id });
    return respond.reply({ content: words.say(wasOn ? 'admin.turnedOff' : 'admin.notPosting') });
  },
};

async function showStatus(call: Call, guild: Guild, postersWork?: Promise<void>): Promise<unknown> {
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

const statusCommand: Subcommand = {
  definition: subcommand('status', describe('command.admin.status')),
  run(call, interaction) {
    const guild = serverOf(interaction);
    return showStatus(call, guild, checkNow(call.poster, guild.id));
  },
};

const excludeCommand: Subcommand = {
  definition: subcommand('exclude', describe('command.admin.exclude'))
    .addUserOption((option) => option.setName('player').setDescription(describe('command.admin.exclude.player')))
    .addBooleanOption((option) => option.setName('hidden').setDescription(describe('command.admin.exclude.hidden'))),

  async run({ play, poster, perform, respond, words }, interaction) {
    const { options } = interaction;
    const guildId = serverOf(interaction).id;
    const user = options.getUser('player');
    const hidden = options.getBoolean('hidden') ?? undefined;
    const answer = (text: string) => respond.reply(withHiddenPlayers(text, hiddenPlayers(play, guildId), words));
    if (!user && hidden !== undefined) throw refusal('refusal.excludeWhom');
    if (!user) return answer('');
    if (user.bot) throw refusal('refusal.excludeBot');
    const player = { playerId: user.id, name: displayName(user, options.getMember('player')) };
    const exclusion = await perform({ do: 'hide', guildId, player, hidden });
    void moveRoleNow(poster, guildId);
    return answer(exclusionText(player, exclusion, words));
  },
};

const languageCommand: Subcommand = {
  definition: subcommand('language', describe('command.admin.language')).addStringOption(
    languageOption(describe('command.admin.language.language')).setRequired(true),
  ),
  async run({ play, perform, respond, words }, interaction) {
    const { id, preferredLocale } = serverOf(interaction);
    const language = interaction.options.getString('language', true);
    await perform({ do: 'serverLanguage', guildId: id, language });
    const name = languageName(serverWords(play, id, preferredLocale).language);
    return respond.reply({
      content: words.say(language === AUTO ? 'admin.languageAuto' : 'admin.languageSet', { name }),
    });
  },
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
    const { play, words, respond } = call;
    const { options } = interaction;
    const name = readChoice(options, 'period', Object.keys(PERIOD_CHOICES) as PeriodName[]);
    const period = readPeriod(call, options, name, 'month');
    const { csv, players } = resultsCsv(play, serverOf(interaction).id, period);
    return respond.reply({
      content: lines(
        words.say('results.summary', { period: periodTitle(period, words), count: players }),
        period.span !== 'all' && !isOver(play, period) && words.say('results.stillOpen'),
        footnote(words.say('results.leftOut')),
      ),
      file: {
        name: `freecell-${storedName(period).replace(' ', '-')}.csv`,
        data: Buffer.from(csv),
        alt: words.say('alt.results'),
      },
    });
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
