#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError, Help, InvalidArgumentError } from 'commander';
import { Advice, TOKEN_SHAPE } from '../bot/advice.ts';
import { StoreRefusal } from '../db/faults.ts';
import type { RestoreOptions } from './backup.ts';
import type { SetupFlags } from './setup/setup.ts';
import { solveCommand } from './solve.ts';

const USAGE_ERROR = 2;

// Each command loads what it needs when it runs, so that `solve` never waits for discord.js.
const settings = async () => (await import('../bot/settings.ts')).loadSettings();
const start = async () => (await import('./start.ts')).start(await settingsWithWarnings());
const playground = async ({ port }: { port?: number }) =>
  (await import('./playground.ts')).playground(await settingsWithWarnings(), port);
const setup = async (flags: SetupFlags, command: Command) => (await import('./setup/setup.ts')).setup(flags, command);
const doctor = async () => (await import('./doctor.ts')).doctor();
const backup = async (file: string) => (await import('./backup.ts')).backupCommand(await settingsWithWarnings(), file);
const restore = async (file: string, options: RestoreOptions) =>
  (await import('./backup.ts')).reviewAndRestore(await settingsWithWarnings(), file, options);

async function settingsWithWarnings() {
  const { ignoredSettings } = await import('../bot/settings.ts');
  const loaded = await settings();
  for (const { isMistake, finding } of ignoredSettings()) if (isMistake) console.error(finding);
  return loaded;
}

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
  .configureHelp({
    subcommandTerm: (command) => new Help().subcommandTerm(command).replace('[options] <file>', '<file> [options]'),
  })
  .configureOutput({ outputError: (text, write) => write(text.replace(TOKEN_SHAPE, '…')) })
  .exitOverride()
  .showHelpAfterError('Add --help to see what it takes.')
  .addHelpText(
    'after',
    '\nSettings come from the environment or from .env in this folder, which `setup` writes. See .env.example.',
  );

program
  .command('setup')
  .description('ask what a host must decide, and write .env')
  .option('--timezone <zone>', 'the day ends at midnight there, such as Europe/Berlin')
  .option('--table <off|tailscale|URL>', 'where players drag the cards; tailscale opens that page to the internet')
  .option('--autostart <on|off>', 'start the bot with the computer')
  .option('-y, --yes', 'ask nothing, and leave the rest as it is')
  .action(setup);
program.command('start').description('run the bot and register its commands').action(start);
program
  .command('playground')
  .description('play in a browser, against a local stand-in for Discord')
  .option('--port <number>', "the page's port (default: the last one used, or any free one)", parsePort)
  .action(playground);
program.addCommand(solveCommand().exitOverride());
program
  .command('doctor')
  .description('check the settings, database, token, commands and daily channels')
  .action(doctor);
program.command('backup <file>').description('copy the database, even while the bot runs').action(backup);
program
  .command('restore <file>')
  .description('put a backup in place, and keep what it replaces')
  .option('--dry-run', 'only say how old the backup is, and what it holds')
  .option('-y, --yes', 'undo newer play without asking')
  .action(restore);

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
