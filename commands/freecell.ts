import { ApplicationIntegrationType, InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { postStandings, showStandings } from '../src/discord/daily/leaderboard.ts';
import { showBoard, showStarted, showStepped } from '../src/discord/game/board.ts';
import { playTyped, suggestTyped } from '../src/discord/game/typing.ts';
import { showHint } from '../src/discord/help/feature.ts';
import { helpView } from '../src/discord/help/guide.ts';
import { showReplay } from '../src/discord/help/replay.ts';
import { showReview } from '../src/discord/help/review.ts';
import type { Command, Subcommand } from '../src/discord/interactions/call.ts';
import { displayName } from '../src/discord/interactions/names.ts';
import { forgetView } from '../src/discord/player/forget.ts';
import { changeSettings } from '../src/discord/player/settings.ts';
import { showTableLink } from '../src/discord/player/table.ts';
import { dealAndShow, gamesView } from '../src/discord/practice/games.ts';
import { importGiven, showExport } from '../src/discord/practice/importing.ts';
import { showPuzzle } from '../src/discord/puzzle/feature.ts';
import { postPuzzleStandings, showPuzzleStandings } from '../src/discord/puzzle/standings.ts';
import { openLobby } from '../src/discord/race/presses.ts';
import { showStats } from '../src/discord/stats/stats.ts';
import { refusal } from '../src/play/core/index.ts';
import { today } from '../src/play/daily/index.ts';
import { currentRuleset, currentView, lastPlayedGame } from '../src/play/game/index.ts';
import { SETTINGS } from '../src/play/player/index.ts';
import { MOST_MINUTES } from '../src/play/race/index.ts';
import { LAST_LARGE_DEAL } from '../src/rules/deal.ts';
import { DIFFICULTIES } from '../src/rules/par.ts';
import {
  booleanOption,
  cellsOption,
  choiceOption,
  countOption,
  dateOption,
  describe,
  difficultyOption,
  languageOption,
  numberOption,
  PERIOD_CHOICES,
  readChoice,
  readCount,
  readDate,
  readPeriod,
  readRuleset,
  subcommand,
  suggestDates,
  suggestPeriods,
  variantOption,
} from './options.ts';

const newCommand: Subcommand = {
  definition: subcommand('new', describe('command.new'))
    .addStringOption(difficultyOption)
    .addIntegerOption(numberOption('deal', describe('command.new.deal'), 1, LAST_LARGE_DEAL))
    .addIntegerOption(cellsOption)
    .addStringOption(variantOption)
    .addBooleanOption(booleanOption('public', describe('command.new.public'))),

  run(call, { options }) {
    const isPublic = options.getBoolean('public') ?? false;
    call.respond.expectNewMessage(isPublic);
    const difficulty = readChoice(options, 'difficulty', DIFFICULTIES);
    return dealAndShow(
      call,
      { ruleset: readRuleset(options), number: options.getInteger('deal'), difficulty },
      isPublic,
    );
  },
};

const dailyCommand: Subcommand = {
  definition: subcommand('daily', describe('command.daily')).addStringOption(
    dateOption(describe('command.daily.date')),
  ),
  async run(call, { options }) {
    const day = readDate(call, options) ?? today(call.play).day;
    return showStarted(call, await call.perform({ do: 'day', day }));
  },
  suggest: suggestDates,
};

const resumeCommand: Subcommand = {
  definition: subcommand('resume', describe('command.resume')).addStringOption(
    choiceOption('game', describe('command.resume.game'), {
      practice: describe('command.choice.practice'),
      daily: describe('command.choice.daily'),
      choose: describe('command.choice.chooseGame'),
    }),
  ),

  async run(call, { options }) {
    const slot = readChoice(options, 'game', ['practice', 'daily', 'choose']);
    if (slot === 'choose') return call.respond.reply(gamesView(call));
    return showBoard(call, await call.perform({ do: 'resume', slot }));
  },
};

const tableCommand: Subcommand = {
  definition: subcommand('table', describe('command.table')).addStringOption(
    choiceOption('game', describe('command.resume.game'), {
      practice: describe('command.choice.practice'),
      daily: describe('command.choice.daily'),
    }),
  ),
  run: (call, { options }) => showTableLink(call, readChoice(options, 'game', ['practice', 'daily'])),
};

const raceCommand: Subcommand = {
  definition: subcommand('race', describe('command.race'))
    .addStringOption(difficultyOption)
    .addIntegerOption(numberOption('minutes', describe('command.race.minutes'), 1, MOST_MINUTES)),

  run(call, { options, context }) {
    if (context === InteractionContextType.BotDM) throw refusal('refusal.raceNeedsCompany');
    return openLobby(call, {
      difficulty: readChoice(options, 'difficulty', DIFFICULTIES),
      minutes: options.getInteger('minutes'),
    });
  },
};

const puzzleCommand: Subcommand = {
  definition: subcommand('puzzle', describe('command.puzzle')),
  run: showPuzzle,
};

const moveCommand: Subcommand = {
  definition: subcommand('move', describe('command.move')).addStringOption((option) =>
    option.setName('moves').setDescription(describe('command.move.moves')).setRequired(true).setAutocomplete(true),
  ),

  run: (call, { options }) => playTyped(call, options.getString('moves', true)),
  suggest: suggestTyped,
};

const undoCommand: Subcommand = {
  definition: subcommand('undo', describe('command.undo')).addIntegerOption(countOption),
  run: (call, { options }) => showStepped(call, 'undo', readCount(options)),
};

const redoCommand: Subcommand = {
  definition: subcommand('redo', describe('command.redo')).addIntegerOption(countOption),
  run: (call, { options }) => showStepped(call, 'redo', readCount(options)),
};

const restartCommand: Subcommand = {
  definition: subcommand('restart', describe('command.restart')),
  run: async (call) => showBoard(call, await call.perform({ do: 'restart' }), { name: 'restarted' }),
};

const hintCommand: Subcommand = {
  definition: subcommand('hint', describe('command.hint')),

  run(call) {
    const game = currentView(call.play, call.actor);
    call.respond.expectNewMessage(game.isPublic);
    return showHint(call, game);
  },
};

const LEADERBOARD_CHOICES = { ...PERIOD_CHOICES, puzzles: describe('command.choice.puzzles') };

const leaderboardCommand: Subcommand = {
  definition: subcommand('leaderboard', describe('command.leaderboard'))
    .addStringOption(choiceOption('period', describe('command.leaderboard.period'), LEADERBOARD_CHOICES))
    .addStringOption(dateOption(describe('command.leaderboard.date')))
    .addBooleanOption(booleanOption('public', describe('command.leaderboard.public'))),

  run(call, { options }) {
    const name = readChoice(
      options,
      'period',
      Object.keys(LEADERBOARD_CHOICES) as (keyof typeof LEADERBOARD_CHOICES)[],
    );
    if (name === 'puzzles') {
      if (options.getString('date') !== null) throw refusal('refusal.ratingsHaveNoDate');
      return options.getBoolean('public') ? postPuzzleStandings(call) : showPuzzleStandings(call);
    }
    const period = readPeriod(call, options, name, 'today');
    return options.getBoolean('public') ? postStandings(call, period) : showStandings(call, period);
  },

  suggest: suggestPeriods,
};

const statsCommand: Subcommand = {
  definition: subcommand('stats', describe('command.stats')).addUserOption((option) =>
    option.setName('player').setDescription(describe('command.stats.player')),
  ),

  run(call, { options }) {
    const user = options.getUser('player');
    return user ? showStats(call, user.id, displayName(user, options.getMember('player'))) : showStats(call);
  },
};

const reviewCommand: Subcommand = {
  definition: subcommand('review', describe('command.review')),
  run: (call) => showReview(call, lastPlayedGame(call.play, call.actor)),
};

const REPLAY_LINES = { mine: describe('command.choice.mine'), solver: describe('command.choice.solver') };

const replayCommand: Subcommand = {
  definition: subcommand('replay', describe('command.replay')).addStringOption(
    choiceOption('line', describe('command.replay.line'), REPLAY_LINES),
  ),

  run(call, { options }) {
    const whose = readChoice(options, 'line', ['mine', 'solver']) ?? 'mine';
    return showReplay(call, lastPlayedGame(call.play, call.actor), whose);
  },
};

const importCommand: Subcommand = {
  definition: subcommand('import', describe('command.import'))
    .addStringOption((option) => option.setName('board').setDescription(describe('command.import.board')))
    .addAttachmentOption((option) => option.setName('file').setDescription(describe('command.import.file')))
    .addIntegerOption(cellsOption)
    .addStringOption(variantOption),

  run(call, { options }) {
    const { cells, variant } = readRuleset(options);
    const rules = { ...(options.get('cells') && { cells }), ...(options.get('variant') && { variant }) };
    return importGiven(call, options.getString('board'), options.getAttachment('file'), rules);
  },
};

const exportCommand: Subcommand = {
  definition: subcommand('export', describe('command.export')),
  run: showExport,
};

function settingsDefinition(): Subcommand['definition'] {
  const definition = subcommand('settings', describe('command.settings'));
  for (const { option } of SETTINGS) {
    if (option) definition.addBooleanOption(booleanOption(option.name, describe(option.description)));
  }
  return definition
    .addBooleanOption(booleanOption('reminder', describe('command.settings.reminder')))
    .addStringOption(languageOption(describe('command.settings.language')));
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
  definition: subcommand('help', describe('command.help')),
  run: (call) => call.respond.reply(helpView(call, 'rules', currentRuleset(call.play, call.actor))),
};

const forgetMeCommand: Subcommand = {
  definition: subcommand('forget-me', describe('command.forgetMe')),
  run: ({ actor, respond, words }) => respond.reply(forgetView(actor.playerId, words)),
};

export const freecell: Command = {
  definition: new SlashCommandBuilder()
    .setName('freecell')
    .setDescription(describe('command.freecell'))
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel),
  subcommands: [
    newCommand,
    dailyCommand,
    resumeCommand,
    tableCommand,
    raceCommand,
    puzzleCommand,
    moveCommand,
    undoCommand,
    redoCommand,
    restartCommand,
    hintCommand,
    leaderboardCommand,
    statsCommand,
    reviewCommand,
    replayCommand,
    importCommand,
    exportCommand,
    settingsCommand,
    helpCommand,
    forgetMeCommand,
  ],
};
