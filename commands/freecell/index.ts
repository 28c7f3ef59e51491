import { ApplicationIntegrationType, InteractionContextType, SlashCommandBuilder } from 'discord.js';
import type { Command } from '../../src/discord/interactions/call.ts';
import { describe } from '../options.ts';
import { dailyCommand } from './daily.ts';
import { exportCommand } from './export.ts';
import { forgetMeCommand } from './forget-me.ts';
import { helpCommand } from './help.ts';
import { hintCommand } from './hint.ts';
import { importCommand } from './import.ts';
import { leaderboardCommand } from './leaderboard.ts';
import { moveCommand } from './move.ts';
import { newCommand } from './new.ts';
import { puzzleCommand } from './puzzle.ts';
import { raceCommand } from './race.ts';
import { redoCommand } from './redo.ts';
import { replayCommand } from './replay.ts';
import { restartCommand } from './restart.ts';
import { resumeCommand } from './resume.ts';
import { reviewCommand } from './review.ts';
import { settingsCommand } from './settings.ts';
import { statsCommand } from './stats.ts';
import { tableCommand } from './table.ts';
import { undoCommand } from './undo.ts';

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
