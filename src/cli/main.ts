#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { StoreRefusal } from '../store/faults.ts';
import { Advice } from './advice.ts';
import { solveCommand } from './solve.ts';

const USAGE_ERROR = 2;

// Each command loads what it needs when it runs, so that `solve` never waits for discord.js.
const settings = async () => (await import('./settings.ts')).loadSettings();
const start = async () => (await import('./start.ts')).start(await settings());
const playground = async ({ port }: { port?: number }) =>
  (await import('./playground.ts')).playground(await settings(), port);
const doctor = async () => (await import('./doctor.ts')).doctor();
const backup = async (file: string) => (await import('./backup.ts')).backupCommand(await settings(), file);
const restore = async (file: string) => (await import('./backup.ts')).restoreCommand(await settings(), file);

async function startOrPlayground(): Promise<void> {
  if ((await settings()).token) return start();
  console.log('DISCORD_TOKEN is not set, so this is the playground: the bot, against a local stand-in for Discord.');
  return playground({});
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

const { description, version } = createRequire(import.meta.url)('#package');
const program = new Command('freecell-bot')
  .description(`${description}.\nWith no command it runs \`start\` if DISCORD_TOKEN is set, and \`playground\` if not.`)
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help to see what it takes.')
  .addHelpText('after', '\nSettings come from the environment or from .env in this folder. See .env.example.');

program.command('start').description('run the bot and register its commands').action(start);
program
  .command('playground')
  .description('play in a browser, against a local stand-in for Discord')
  .option('--port <number>', "the page's port (default: any free one)", parsePort)
  .action(playground);
program.addCommand(solveCommand().exitOverride());
program.command('doctor').description('check the settings, database, token and daily channels').action(doctor);
program.command('backup <file>').description('copy the database, even while the bot runs').action(backup);
program.command('restore <file>').description('put a backup in place, and keep what it replaces').action(restore);

try {
  await (process.argv.length > 2 ? program.parseAsync() : startOrPlayground());
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
  } else {
    console.error(error instanceof Advice || error instanceof StoreRefusal ? error.message : error);
    process.exitCode = 1;
  }
}
