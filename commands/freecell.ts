import { ApplicationIntegrationType, InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { postStandings, showStandings } from '../src/discord/daily/leaderboard.ts';
import { challenge } from '../src/discord/duel/inviting.ts';
import { showBoard, showStarted, showStepped } from '../src/discord/game/board.ts';
import { playTyped, suggestTyped } from '../src/discord/game/typing.ts';
import { showHint } from '../src/discord/help/feature.ts';
import { helpView } from '../src/discord/help/guide.ts';
import { showReplay } from '../src/discord/help/replay.ts';
import { showReview } from '../src/discord/help/review.ts';
import { showHistory } from '../src/discord/history/list.ts';
import type { SlashCommand, Subcommand } from '../src/discord/interactions/call.ts';
import { displayName } from '../src/discord/interactions/names.ts';
import { showLesson } from '../src/discord/learn/feature.ts';
import { forgetView } from '../src/discord/player/forget.ts';
import { changeSettings } from '../src/discord/player/settings.ts';
import { showTableLink } from '../src/discord/player/table.ts';
import { dealAndShow, showGames } from '../src/discord/practice/games.ts';
import { importGiven, showExport } from '../src/discord/practice/importing.ts';
import { showPuzzle } from '../src/discord/puzzle/feature.ts';
import { PUZZLE_STANDINGS } from '../src/discord/puzzle/standings.ts';
import { openLobby } from '../src/discord/race/presses.ts';
import { RUN_STANDINGS } from '../src/discord/stats/feature.ts';
import { showStats } from '../src/discord/stats/stats.ts';
import { refusal } from '../src/play/core/index.ts';
import { dayToPlay, today } from '../src/play/daily/index.ts';
import { currentLine, currentRuleset, lastPlayedGame } from '../src/play/game/index.ts';
import { LESSONS } from '../src/play/learn/index.ts';
import { SETTINGS } from '../src/play/player/index.ts';
import { MOST_MINUTES } from '../src/play/race/index.ts';
import { LAST_LARGE_DEAL } from '../src/rules/deal.ts';
import {
  cellsOption,
  choice,
  countOption,
  dateOption,
  languageOption,
  named,
  numberOption,
  PERIOD_CHOICES,
  readCount,
  readDate,
  readRuleset,
  readStandingsPeriod,
  subcommand,
  suggestDates,
  suggestPeriods,
  textOption,
  VARIANT,
} from './options.ts';

const DIFFICULTY = choice('difficulty', 'command.new.difficulty', {
  easy: 'command.choice.easy',
  medium: 'command.choice.medium',
  hard: 'command.choice.hard',
});

const newCommand: Subcommand = {
  definition: subcommand('new', 'command.new')
    .addStringOption(DIFFICULTY.option)
    .addIntegerOption(numberOption('deal', 'command.new.deal', 1, LAST_LARGE_DEAL))
    .addIntegerOption(cellsOption)
    .addStringOption(VARIANT.option)
    .addBooleanOption(named('public', 'command.new.public')),

  run(call, { options }) {
    const isPublic = options.getBoolean('public') ?? false;
    call.respond.expectNewMessage(isPublic && call.isSeen);
    const difficulty = DIFFICULTY.read(options);
    const wish = { ruleset: readRuleset(options), number: options.getInteger('deal'), difficulty };
    return dealAndShow(call, wish, isPublic);
  },
};

const dailyCommand: Subcommand = {
  definition: subcommand('daily', 'command.daily').addStringOption(dateOption('command.daily.date')),
  async run(call, { options }) {
    const date = readDate(call, options);
    const day = date ? dayToPlay(call.play, call.actor.playerId, date) : today(call.play).day;
    return showStarted(call, await call.perform({ do: 'day', day }));
  },
  suggest: suggestDates,
};

const SLOTS = { practice: 'command.choice.practice', daily: 'command.choice.daily' } as const;
const GAME_TO_RESUME = choice('game', 'command.resume.game', {
  ...SLOTS,
  race: 'command.choice.race',
  duel: 'command.choice.duel',
  puzzle: 'command.choice.puzzle',
  lesson: 'command.choice.lesson',
  choose: 'command.choice.chooseGame',
});

const resumeCommand: Subcommand = {
  definition: subcommand('resume', 'command.resume').addStringOption(GAME_TO_RESUME.option),
  async run(call, { options }) {
    const slot = GAME_TO_RESUME.read(options);
    if (slot === 'choose') return showGames(call);
    return showBoard(call, await call.perform({ do: 'resume', slot }));
  },
};

const GAME_AT_TABLE = choice('game', 'command.resume.game', SLOTS);

const tableCommand: Subcommand = {
  definition: subcommand('table', 'command.table').addStringOption(GAME_AT_TABLE.option),
  run: (call, { options }) => showTableLink(call, GAME_AT_TABLE.read(options)),
};

const raceCommand: Subcommand = {
  definition: subcommand('race', 'command.race')
    .addStringOption(DIFFICULTY.option)
    .addIntegerOption(numberOption('minutes', 'command.race.minutes', 1, MOST_MINUTES)),

  run(call, { options, context }) {
    if (context === InteractionContextType.BotDM) throw refusal('refusal.raceNeedsCompany');
    return openLobby(call, { difficulty: DIFFICULTY.read(options), minutes: options.getInteger('minutes') });
  },
};

const duelCommand: Subcommand = {
  definition: subcommand('duel', 'command.duel')
    .addUserOption((option) => named('player', 'command.duel.player')(option).setRequired(true))
    .addStringOption(DIFFICULTY.option),

  run(call, { options, context }) {
    const [user, member] = [options.getUser('player', true), options.getMember('player')];
    return challenge(call, { user, member, context, difficulty: DIFFICULTY.read(options) });
  },
};

const puzzleCommand: Subcommand = {
  definition: subcommand('puzzle', 'command.puzzle'),
  run: showPuzzle,
};

const learnCommand: Subcommand = {
  definition: subcommand('learn', 'command.learn').addIntegerOption(
    numberOption('lesson', 'command.learn.lesson', 1, LESSONS.length),
  ),
  run: (call, { options }) => showLesson(call, options.getInteger('lesson') ?? undefined),
};

const moveCommand: Subcommand = {
  definition: subcommand('move', 'command.move').addStringOption(
    textOption('moves', 'command.move.moves').setRequired(true).setAutocomplete(true),
  ),

  run: (call, { options }) => playTyped(call, options.getString('moves', true)),
  suggest: suggestTyped,
};

const undoCommand: Subcommand = {
  definition: subcommand('undo', 'command.undo').addIntegerOption(countOption),
  run: (call, { options }) => showStepped(call, 'undo', readCount(options)),
};

const redoCommand: Subcommand = {
  definition: subcommand('redo', 'command.redo').addIntegerOption(countOption),
  run: (call, { options }) => showStepped(call, 'redo', readCount(options)),
};

const restartCommand: Subcommand = {
  definition: subcommand('restart', 'command.restart'),
  run: async (call) => showBoard(call, await call.perform({ do: 'restart' }), { name: 'restarted' }),
};

const hintCommand: Subcommand = {
  definition: subcommand('hint', 'command.hint'),

  run(call) {
    const game = currentLine(call.play, call.actor);
    call.respond.expectNewMessage(game.isPublic);
    return showHint(call, game);
  },
};

const PERIOD = choice('period', 'command.leaderboard.period', {
  ...PERIOD_CHOICES,
  puzzles: 'command.choice.puzzles',
  streaks: 'command.choice.streaks',
});
const LADDERS = { puzzles: PUZZLE_STANDINGS, streaks: RUN_STANDINGS };

const leaderboardCommand: Subcommand = {
  definition: subcommand('leaderboard', 'command.leaderboard')
    .addStringOption(PERIOD.option)
    .addStringOption(dateOption('command.leaderboard.date'))
    .addBooleanOption(named('public', 'command.leaderboard.public')),

  run(call, { options }) {
    const name = PERIOD.read(options);
    if (name === 'puzzles' || name === 'streaks') {
      if (options.getString('date') !== null)
        throw refusal(name === 'puzzles' ? 'refusal.ratingsHaveNoDate' : 'refusal.runsHaveNoDate');
      return options.getBoolean('public') ? LADDERS[name].post(call) : LADDERS[name].show(call);
    }
    const period = readStandingsPeriod(call, options, name, 'today');
    return options.getBoolean('public') ? postStandings(call, period) : showStandings(call, period);
  },

  suggest: suggestPeriods,
};

const statsCommand: Subcommand = {
  definition: subcommand('stats', 'command.stats').addUserOption(named('player', 'command.stats.player')),

  run(call, { options }) {
    const user = options.getUser('player');
    return user ? showStats(call, user.id, displayName(user, options.getMember('player'))) : showStats(call);
  },
};

const historyCommand: Subcommand = {
  definition: subcommand('history', 'command.history'),
  run: (call) => showHistory(call),
};

const reviewCommand: Subcommand = {
  definition: subcommand('review', 'command.review'),
  run: (call) => showReview(call, lastPlayedGame(call.play, call.actor)),
};

const LINE = choice('line', 'command.replay.line', { mine: 'command.choice.mine', solver: 'command.choice.solver' });

const replayCommand: Subcommand = {
  definition: subcommand('replay', 'command.replay').addStringOption(LINE.option),
  run(call, { options }) {
    const whose = LINE.read(options) ?? 'mine';
    return showReplay(call, lastPlayedGame(call.play, call.actor), whose);
  },
};

const importCommand: Subcommand = {
  definition: subcommand('import', 'command.import')
    .addStringOption(named('board', 'command.import.board'))
    .addAttachmentOption(named('file', 'command.import.file'))
    .addIntegerOption(cellsOption)
    .addStringOption(VARIANT.option),

  run(call, { options }) {
    const { cells, variant } = readRuleset(options);
    const rules = { ...(options.get('cells') && { cells }), ...(options.get('variant') && { variant }) };
    return importGiven(call, options.getString('board'), options.getAttachment('file'), rules);
  },
};

const exportCommand: Subcommand = {
  definition: subcommand('export', 'command.export'),
  run: showExport,
};

function settingsDefinition(): Subcommand['definition'] {
  const definition = subcommand('settings', 'command.settings');
  for (const { option } of SETTINGS) {
    if (option) definition.addBooleanOption(named(option.name, option.description));
  }
  return definition
    .addBooleanOption(named('reminder', 'command.settings.reminder'))
    .addStringOption(languageOption('command.settings.language'));
}

const settingsCommand: Subcommand = {
  definition: settingsDefinition(),

  run(call, { options }) {
    const given = SETTINGS.map(({ name, option }) => [name, option ? options.getBoolean(option.name) : null]).filter(
      ([, on]) => on !== null,
    );
    const language = options.getString('language') ?? undefined;
    const reminder = options.getBoolean('reminder') ?? undefined;
    return changeSettings(call, { change: Object.fromEntries(given), language, reminder });
  },
};

const helpCommand: Subcommand = {
  definition: subcommand('help', 'command.help'),
  run: (call) => call.respond.reply(helpView(call, 'rules', currentRuleset(call.play, call.actor))),
};

const forgetMeCommand: Subcommand = {
  definition: subcommand('forget-me', 'command.forgetMe'),
  run: ({ actor, respond, words }) => respond.reply(forgetView(actor.playerId, words)),
};

export const freecell: SlashCommand = {
  definition: named(
    'freecell',
    'command.freecell',
  )(new SlashCommandBuilder())
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel),
  subcommands: [
    newCommand,
    learnCommand,
    dailyCommand,
    resumeCommand,
    tableCommand,
    raceCommand,
    duelCommand,
    puzzleCommand,
    moveCommand,
    undoCommand,
    redoCommand,
    restartCommand,
    hintCommand,
    leaderboardCommand,
    statsCommand,
    historyCommand,
    reviewCommand,
    replayCommand,
    importCommand,
    exportCommand,
    settingsCommand,
    helpCommand,
    forgetMeCommand,
  ],
};
