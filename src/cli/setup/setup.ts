import { cancel, confirm, outro } from '@clack/prompts';
import type { Command } from 'commander';
import { Advice, commandLine, TokenRefused } from '../../bot/advice.ts';
import {
  ENV_FILE,
  ignoredSettings,
  parseSettings,
  readSettingsFile,
  SETTING_NAMES,
  type Values,
} from '../../bot/settings.ts';
import { inviteUrl } from '../../discord/connection/client.ts';
import { type Autostart, autostartFor } from '../autostart/autostart.ts';
import { describeDayEnd } from '../day-end.ts';
import { givenSettings, saveSettings } from './saved-settings.ts';
import { addressProblem, askForTable, setTable } from './table.ts';
import { answerTo, begin, Cancelled, fail, isInTerminal, say } from './terminal.ts';
import { askForToken, checkGivenToken, type TokenCheck } from './token.ts';
import { askForZone, noSuchZone, zoneFor } from './zone.ts';

export interface SetupFlags {
  readonly timezone?: string;
  readonly table?: string;
  readonly autostart?: string;
  readonly yes?: boolean;
}

interface Answers {
  readonly zone?: string;
  readonly table?: string;
  readonly autostart?: boolean;
}

const SWITCH: Record<string, boolean> = { on: true, yes: true, true: true, off: false, no: false, false: false };

/** All of them before anything is changed. The value is not quoted back, as it may be a misplaced token. */
function readFlags({ timezone, table, autostart }: SetupFlags, command: Command): Answers {
  const refuse = (flag: string, problem: string) => command.error(`error: --${flag} ${problem}`);
  const readTable = (typed: string) => {
    if (/^(off|tailscale)$/i.test(typed)) return typed.toLowerCase();
    const problem = addressProblem(typed);
    return problem ? refuse('table', `takes off, tailscale or an address. ${problem}`) : typed;
  };
  const given = <Answer>(flag: string | undefined, read: (typed: string) => Answer) =>
    flag === undefined ? undefined : read(flag.trim());
  return {
    zone: given(timezone, (typed) => zoneFor(typed) ?? refuse('timezone', `takes a time zone. ${noSuchZone(typed)}`)),
    table: given(table, readTable),
    autostart: given(autostart, (typed) => SWITCH[typed.toLowerCase()] ?? refuse('autostart', 'takes on or off.')),
  };
}

/** A step that cannot be done says why, and the others go on. */
async function attempt(step: () => Promise<void>): Promise<void> {
  await step().catch((error) => {
    if (!(error instanceof Advice)) throw error;
    fail(error.message);
  });
}

async function startWithComputer(autostart: Autostart): Promise<void> {
  const { values } = readSettingsFile();
  // The service does not get this terminal's environment, and without it might open another database.
  const unsaved = SETTING_NAMES.filter((name) => process.env[name] && !values[name]);
  if (unsaved.length > 0) {
    saveSettings(Object.fromEntries(unsaved.map((name) => [name, process.env[name]])));
    say('info', `Copied from the environment to ${ENV_FILE}: ${unsaved.join(', ')}.`);
  }
  say('success', (await autostart.turnOn()).join('\n'));
}

function summarise(token: TokenCheck, startsItself: boolean, environment: Values): void {
  const { values } = readSettingsFile();
  const { dailyTimezone, table } = parseSettings({ ...givenSettings(), ...values, DISCORD_TOKEN: '' });
  for (const { isMistake, finding } of ignoredSettings()) if (isMistake) say('warn', finding);
  for (const name of SETTING_NAMES) {
    if (!environment[name] || environment[name] === (values[name] || process.env[name])) continue;
    say(
      'warn',
      `${name} has another value in this terminal's environment, which wins over ${ENV_FILE} here. Unset it.`,
    );
  }
  say(
    'info',
    [
      `A new daily deal opens at ${describeDayEnd(dailyTimezone)}.`,
      table ? `The table is at ${table.publicUrl}` : 'The table is off.',
      `To change an answer, run ${commandLine('setup')} again. ${commandLine('doctor')} checks it all.`,
    ].join('\n'),
  );
  if (token instanceof Advice) {
    fail(token.message);
    outro('The invite link comes once Discord has accepted a token.');
    return;
  }
  if (!startsItself)
    say('step', `Start the bot with ${commandLine('start')}. If it is running, stop it first, with Ctrl+C.`);
  outro('Open this link to invite it to your server, and type /freecell new there:');
  // On a line of its own, so that it can be clicked or copied whole.
  console.log(inviteUrl(token.id));
}

/** Each answer is saved as it is given, so that stopping halfway loses nothing. */
async function walkThrough(answers: Answers, asks: boolean, hasFlags: boolean): Promise<void> {
  // What it asks about can be mended here, but the rest must be right.
  parseSettings({ ...givenSettings(), DISCORD_TOKEN: '', DAILY_TIMEZONE: '', PUBLIC_URL: '' });
  const saved = () => JSON.stringify(readSettingsFile().values);
  const before = saved();
  const environment = { ...process.env };
  const isFirstRun = !readSettingsFile().values.DAILY_TIMEZONE;

  const token = asks ? await askForToken(!hasFlags) : await checkGivenToken();
  const turnsOff = answers.table === 'off' || answers.autostart === false;
  if (token instanceof TokenRefused && !turnsOff) throw token;

  const zone = answers.zone ?? (asks ? await askForZone() : undefined);
  if (zone) saveSettings({ DAILY_TIMEZONE: zone });

  const { table } = answers;
  if (table) await attempt(() => setTable(table));
  else if (asks) await askForTable();

  const autostart = autostartFor(process.cwd());
  const wasOn = await autostart.isOn();
  const message = 'Start the bot now, and whenever this computer starts?';
  const wanted =
    answers.autostart ?? (asks ? await answerTo(confirm({ message, initialValue: wasOn || isFirstRun })) : undefined);
  if (wanted === false) {
    await attempt(async () => {
      await autostart.turnOff();
      if (wasOn) say('success', 'The bot is stopped, and no longer starts with the computer.');
    });
  } else if (wanted || (wasOn && saved() !== before)) {
    await attempt(async () => {
      const canRun = !(token instanceof TokenRefused) && parseSettings(givenSettings()).token;
      if (!canRun) throw new Advice('Without a token the bot cannot be started.');
      await startWithComputer(autostart);
    });
  }
  summarise(token, await autostart.isOn(), environment);
}

export async function setup(flags: SetupFlags, command: Command): Promise<void> {
  const answers = readFlags(flags, command);
  const hasFlags = Object.keys(flags).length > 0;
  if (!hasFlags && !isInTerminal()) {
    throw new Advice(
      'setup asks questions, so run it in a terminal. In a script, add --yes; --help lists the answers.',
    );
  }
  begin('Set up FreeCell for Discord');
  try {
    await walkThrough(answers, isInTerminal() && !flags.yes, hasFlags);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    say('info', 'Your answers so far are saved. A running bot gets them at its next start.');
    cancel(`Stopped. To go on, run ${commandLine('setup')} again.`);
    process.exitCode = 1;
  }
}
