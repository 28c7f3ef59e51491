import { existsSync, lstatSync, mkdtempSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type APIApplication,
  type APIGuildMember,
  type APIOverwrite,
  type APIRole,
  DiscordAPIError,
  PermissionsBitField,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { COMMANDS } from '../../commands/index.ts';
import { listenFailure, localAddress } from '../bot/addresses.ts';
import { Advice } from '../bot/advice.ts';
import { clockProblem } from '../bot/clock.ts';
import { registrationFailure } from '../bot/registration.ts';
import { discordDate, impatientRest } from '../bot/rest.ts';
import { ignoredSettings, loadSettings, type Settings } from '../bot/settings.ts';
import { backupFolder, newestDailyBackup, requireRoom } from '../db/backups.ts';
import { MIGRATIONS, requireUsable } from '../db/database.ts';
import { errorCode, StoreRefusal, withDiskAdvice } from '../db/faults.ts';
import { describeInspection, inspectFile } from '../db/inspect.ts';
import { loginRecordPath, requireWritable } from '../db/lock.ts';
import { withProgress } from '../db/progress.ts';
import { Database } from '../db/sqlite.ts';
import { inviteUrl, POSTING_PERMISSIONS } from '../discord/connection/client.ts';
import { type LoginLimit, loginTime, nextLoginWait } from '../discord/connection/login-record.ts';
import { describeLoginWait } from '../discord/connection/logins.ts';
import { areRegistered } from '../discord/interactions/registration.ts';
import { allDailyChannels, type DailyChannel } from '../play/daily/index.ts';
import { requireNotLost } from '../play/restore/index.ts';
import { ENGLISH } from '../words/languages.ts';
import { fetchApplication, portalFindings, unanswered } from './application.ts';
import { describeDayEnd } from './day-end.ts';
import { activityFindings, type Finding, tableFindings } from './doctor-table.ts';

/** Discord allows a token 50, and a running bot may be posting with the rest. */
const REQUESTS_A_SECOND = 15;

function report(verdict: Finding[0], subject: string, finding: string): void {
  console.log(`${verdict.padEnd(9)}${subject}: ${finding.replaceAll('\n', `\n${' '.repeat(9)}`)}`);
  if (verdict === 'PROBLEM') process.exitCode = 1;
}

async function reportAll(subject: string, findings: AsyncIterable<Finding>): Promise<void> {
  for await (const [verdict, finding] of findings) report(verdict, subject, finding);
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

interface Stored {
  readonly channels: DailyChannel[];
  readonly registrationFailure: string | null;
}

const NOTHING_STORED: Stored = { channels: [], registrationFailure: null };

/** Only reads, so it is safe beside a running bot. */
function checkDatabase(path: string): Stored {
  requireWritable(path);
  requireNotLost(path);
  if (!existsSync(path)) {
    report('note', 'Database', `there is none at ${path} yet. The first start makes it.`);
    return NOTHING_STORED;
  }
  const inspection = withProgress([path], false, () => inspectFile(path, MIGRATIONS.length, 'integrity_check'));
  requireUsable(path, inspection);
  report('ok', 'Database', `${path} ${describeInspection(inspection)}.`);
  if (inspection.state !== 'sound' || inspection.version < MIGRATIONS.length) {
    report('note', 'Database', 'the next start upgrades it. Until then its daily channels cannot be checked.');
    return NOTHING_STORED;
  }
  const db = new Database(path, { readonly: true });
  try {
    return { channels: allDailyChannels({ db }), registrationFailure: registrationFailure(db) };
  } finally {
    db.close();
  }
}

function checkBackups(path: string): void {
  const folder = backupFolder(path);
  try {
    // Only a real file tells: Windows' permissions and a full disk do not show in `access`.
    if (lstatSync(folder, { throwIfNoEntry: false })) rmSync(mkdtempSync(join(folder, 'doctor-')), { recursive: true });
    if (existsSync(path)) requireRoom(path, existsSync(folder) ? folder : dirname(path));
    const newest = newestDailyBackup(path);
    if (newest) report('ok', 'Backups', `the newest is ${newest.path}.`);
    else report('note', 'Backups', 'there are none yet. The running bot makes one a day.');
  } catch (error) {
    if (!errorCode(error)) throw error;
    const advice = "Make it a folder that the bot's user may read and write, on a disk with room.";
    throw new Advice(`${folder} cannot be used (${(error as Error).message}). ${advice}`);
  }
}

/** A port that is taken is no problem if the running bot has it. */
async function checkHealthPort({ healthHost: host, healthPort: port }: Settings): Promise<void> {
  const failure = port && (await listenFailure(host, port));
  if (!failure) return;
  const answer = await fetch(`${localAddress({ host, port })}healthz`, { signal: AbortSignal.timeout(5000) })
    .then((response) => response.text())
    .catch(() => '');
  if (!answer.includes('"gateway"'))
    report('PROBLEM', 'Health', `it cannot listen (${failure}). Change HEALTH_PORT or HEALTH_HOST.`);
}

async function checkClock(settings: Settings): Promise<void> {
  const date = await discordDate(settings);
  const problem = date !== null && clockProblem(Date.now() - date);
  if (problem) report('PROBLEM', 'Clock', problem);
  else if (date === null)
    report('note', 'Clock', 'it cannot be checked, as the answers from Discord come with no Date.');
  else report('ok', 'Clock', "it agrees with Discord's.");
}

async function checkApplication(rest: REST, settings: Settings): Promise<APIApplication> {
  const application = await fetchApplication(rest, settings);
  report('ok', 'Token', `Discord accepts it, for the application ${JSON.stringify(application.name)}.`);
  for (const [verdict, finding] of portalFindings(application)) report(verdict, 'Portal', finding);
  return application;
}

async function checkLogins(rest: REST, settings: Settings): Promise<void> {
  const limit = (await rest.get(Routes.gatewayBot())) as LoginLimit;
  const wait = nextLoginWait(loginRecordPath(settings.databasePath), limit, loginTime(await discordDate(settings)));
  if (wait) report('PROBLEM', 'Logins', `${describeLoginWait(wait)}.\nThe bot's log says why its earlier runs ended.`);
  else report('ok', 'Logins', `Discord allows ${limit.session_start_limit.remaining} more today.`);
}

async function checkCommands(rest: REST, applicationId: string, failure: string | null | undefined): Promise<void> {
  if (await areRegistered(rest, applicationId, COMMANDS)) report('ok', 'Commands', 'Discord has them all.');
  else if (failure)
    report('PROBLEM', 'Commands', `the bot could not register them: ${failure}\nWhile it runs, it keeps trying.`);
  else report('note', 'Commands', 'Discord does not have those of this release. The next start registers them.');
}

interface Place {
  guildId: string;
  channelId: string;
  pingMe?: boolean;
}

const LOST: Record<string, string> = {
  [RESTJSONErrorCodes.UnknownGuild]: 'the bot is no longer in that server',
  [RESTJSONErrorCodes.UnknownChannel]: 'the channel has been deleted',
  [RESTJSONErrorCodes.MissingAccess]: 'the bot lacks View Channel',
};

/** discord.js works permissions out from its gateway cache, and a second login would disturb the running bot. */
async function permissionsIn(rest: REST, botId: string, { guildId, channelId }: Place): Promise<PermissionsBitField> {
  const roles = (await rest.get(Routes.guildRoles(guildId))) as APIRole[];
  const member = (await rest.get(Routes.guildMember(guildId, botId))) as APIGuildMember;
  const channel = (await rest.get(Routes.channel(channelId))) as { permission_overwrites?: APIOverwrite[] };

  // The @everyone role has its server's id.
  const held = roles.filter(({ id }) => id === guildId || member.roles.includes(id));
  const permissions = new PermissionsBitField(held.map((role) => BigInt(role.permissions)));
  if (permissions.has('Administrator')) return permissions;
  // Only the server's own counts for roles. In a channel, that bit is another permission.
  const managesRoles = permissions.bitfield & PermissionsBitField.Flags.ManageRoles;
  for (const ids of [[guildId], member.roles, [botId]]) {
    const overwrites = (channel.permission_overwrites ?? []).filter(({ id }) => ids.includes(id));
    permissions.remove(overwrites.map(({ deny }) => BigInt(deny))).add(overwrites.map(({ allow }) => BigInt(allow)));
  }
  return permissions.remove('ManageRoles').add(managesRoles);
}

/** What the daily post lacks there now, if anything. */
async function channelProblem(rest: REST, botId: string, place: Place): Promise<string | undefined> {
  try {
    const permissions = await permissionsIn(rest, botId, place);
    const names = Object.entries(POSTING_PERMISSIONS).flatMap(([name, bit]) => (permissions.has(bit) ? [] : name));
    if (place.pingMe && !permissions.has('ManageRoles')) names.push('Manage Roles, which Ping me needs');
    return names.length > 0 ? `the bot lacks ${names.join(', ')}` : undefined;
  } catch (error) {
    if (error instanceof RateLimitError) throw error;
    const known = error instanceof DiscordAPIError ? LOST[error.code] : undefined;
    return known ?? `it could not be checked (${(error as Error).message})`;
  }
}

async function checkChannels(rest: REST, botId: string, channels: DailyChannel[]): Promise<void> {
  const problems = await Promise.all(channels.map((channel) => channelProblem(rest, botId, channel)));
  let working = 0;
  for (const [index, { channelId, guildId, pausedAt, lastReason }] of channels.entries()) {
    const problem = problems[index] ?? (pausedAt && `its posts are paused (${ENGLISH.tell(lastReason ?? '')})`);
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
  const { databasePath: path, dailyTimezone } = settings;
  report('ok', 'Settings', `a new daily deal opens at ${describeDayEnd(dailyTimezone)}.`);
  for (const { isMistake, finding } of ignoredSettings()) report(isMistake ? 'PROBLEM' : 'note', 'Settings', finding);

  const stored = await check('Database', () => withDiskAdvice(path, () => checkDatabase(path)));
  await check('Backups', () => checkBackups(path));
  await checkHealthPort(settings);
  await reportAll('Table', tableFindings(settings));

  const rest = impatientRest(settings, { retries: 1, globalRequestsPerSecond: REQUESTS_A_SECOND });
  const application = await check('Token', () => checkApplication(rest, settings));
  if (!application) return;
  const ask = (subject: string, look: Promise<void>) => check(subject, () => look.catch(unanswered(settings)));
  await ask('Clock', checkClock(settings));
  await ask('Logins', checkLogins(rest, settings));
  await ask('Commands', checkCommands(rest, application.id, stored?.registrationFailure));
  await ask('Activity', reportAll('Activity', activityFindings(settings, rest, application)));
  if (stored) await ask('Daily channels', checkChannels(rest, application.bot?.id ?? application.id, stored.channels));
  console.log(`\nInvite link: ${inviteUrl(application.id)}`);
}
