import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { type APIApplication, ApplicationIntegrationType, DefaultRestOptions, REST, Routes } from 'discord.js';
import { inviteUrl } from '../discord/invite.ts';
import { newestDailyBackup } from '../store/backup-folder.ts';
import { allDailyChannels, type DailyChannel } from '../store/channels.ts';
import { requireRoom } from '../store/copy.ts';
import { requireUsable } from '../store/database.ts';
import { StoreRefusal, withDiskAdvice } from '../store/faults.ts';
import { describeInspection, inspectFile } from '../store/inspect.ts';
import { requireWritable } from '../store/lock.ts';
import { MIGRATIONS } from '../store/migrations.ts';
import { Advice } from './advice.ts';
import { channelProblem } from './channel-check.ts';
import { hideSecrets } from './log.ts';
import { loginAdvice, NO_TOKEN } from './login-advice.ts';
import { loadSettings, type Settings } from './settings.ts';

/** Discord allows a token 50, and a running bot may be posting with the rest. */
const REQUESTS_A_SECOND = 15;

function report(verdict: 'ok' | 'note' | 'PROBLEM', subject: string, finding: string): void {
  console.log(`${verdict.padEnd(9)}${subject}: ${finding.replaceAll('\n', `\n${' '.repeat(9)}`)}`);
  if (verdict === 'PROBLEM') process.exitCode = 1;
}

/** A check that throws advice has found a problem, and the other checks go on. */
async function check<T>(subject: string, look: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await look();
  } catch (error) {
    if (!(error instanceof Advice || error instanceof StoreRefusal)) throw error;
    report('PROBLEM', subject, error.message);
    return undefined;
  }
}

/** Only reads, so it is safe beside a running bot. */
function checkDatabase(path: string): DailyChannel[] {
  requireWritable(path);
  if (!existsSync(path)) {
    report('note', 'Database', `there is none at ${path} yet. The first start makes it.`);
    return [];
  }
  const inspection = inspectFile(path, MIGRATIONS.length, 'integrity_check');
  requireUsable(path, inspection);
  report('ok', 'Database', `${path} ${describeInspection(inspection)}.`);
  if (inspection.state !== 'sound' || inspection.version < MIGRATIONS.length) {
    report('note', 'Database', 'the next start upgrades it. Until then its daily channels cannot be checked.');
    return [];
  }
  const db = new Database(path, { readonly: true });
  try {
    return allDailyChannels(db);
  } finally {
    db.close();
  }
}

function checkBackups(path: string): void {
  requireRoom(path, dirname(path));
  const newest = newestDailyBackup(path);
  if (newest) report('ok', 'Backups', `the newest is ${newest.path}.`);
  else report('note', 'Backups', 'there are none yet. The running bot makes one a day.');
}

async function checkApplication(rest: REST, settings: Settings): Promise<APIApplication> {
  if (!settings.token) throw new Advice(NO_TOKEN);
  rest.setToken(settings.token);
  const application = (await rest.get(Routes.currentApplication()).catch((error: Error) => {
    const reason = hideSecrets(error.message || error.name, settings);
    throw loginAdvice(error, settings) ?? new Advice(`Discord could not be reached (${reason}). Check the network.`);
  })) as APIApplication;
  report('ok', 'Token', `Discord accepts it, for the application ${JSON.stringify(application.name)}.`);

  if (application.interactions_endpoint_url) {
    report('PROBLEM', 'Portal', 'clear Interactions Endpoint URL under General Information, or no press arrives.');
  }
  if (!application.integration_types_config?.[ApplicationIntegrationType.UserInstall]) {
    report('note', 'Portal', 'tick User Install under Installation to let players take /freecell anywhere.');
  }
  return application;
}

async function checkChannels(rest: REST, botId: string, channels: DailyChannel[]): Promise<void> {
  const problems = await Promise.all(channels.map((channel) => channelProblem(rest, botId, channel)));
  let working = 0;
  for (const [index, { channelId, guildId, pausedAt, lastError }] of channels.entries()) {
    const problem = problems[index] ?? (pausedAt && `its posts are paused (${lastError})`);
    if (problem) {
      const advice = 'A manager there can mend that and run /freecell-admin daily again.';
      report('PROBLEM', `Channel ${channelId} in server ${guildId}`, `${problem}.\n${advice}`);
    } else {
      working++;
    }
  }
  if (channels.length === 0) report('note', 'Daily channels', 'none. Choose one with /freecell-admin daily.');
  else report(working === channels.length ? 'ok' : 'note', 'Daily channels', `${working} of ${channels.length} work.`);
}

export async function doctor(): Promise<void> {
  const settings = await check('Settings', loadSettings);
  if (!settings) return;
  const { databasePath: path, dailyTimezone, apiUrl } = settings;
  report('ok', 'Settings', `a new daily deal opens at midnight in ${dailyTimezone}.`);

  const channels = await check('Database', () => withDiskAdvice(path, () => checkDatabase(path)));
  if (channels && existsSync(path)) await check('Backups', () => withDiskAdvice(path, () => checkBackups(path)));

  const rest = new REST({
    api: apiUrl ?? DefaultRestOptions.api,
    retries: 1,
    globalRequestsPerSecond: REQUESTS_A_SECOND,
  });
  const application = await check('Token', () => checkApplication(rest, settings));
  if (!application) return;
  if (channels) await checkChannels(rest, application.bot?.id ?? application.id, channels);
  console.log(`\nInvite link: ${inviteUrl(application.id)}`);
}
