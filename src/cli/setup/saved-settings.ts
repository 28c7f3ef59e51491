import { execFileSync } from 'node:child_process';
import { chownSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { parse } from 'dotenv';
import { Advice } from '../../bot/advice.ts';
import { LINE_BREAK, readEnvText } from '../../bot/env-file.ts';
import { ENV_FILE, readSettingsFile, SETTING_NAMES, type Values } from '../../bot/settings.ts';
import { errorCode } from '../../db/faults.ts';
import { realPath } from '../../db/lock.ts';

const HEADER = "# FreeCell's settings. Keep this file to yourself: its token gives full control of the bot.\n";

/** Each setting as the bot would get it if it were started from this terminal. */
export function givenSettings(): Values {
  const { values } = readSettingsFile();
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, process.env[name] || values[name] || undefined]));
}

/** In the plainest quotes that read back as this value. */
function lineFor(name: string, value: string): string {
  const lines = ['', "'", '"', '`'].map((quote) => `${name}=${quote}${value}${quote}`);
  const line = lines.find((one) => parse(one)[name] === value && !LINE_BREAK.test(one));
  if (!line) throw new Advice(`${name} has characters that ${ENV_FILE} cannot hold. Choose a plainer value.`);
  return line;
}

/** The first line with that name takes the value, and keeps its comment. Any other would overrule it, and goes. */
function withSetting(lines: string[], name: string, value: string | undefined): string[] {
  const hasName = (line: string) => Object.keys(parse(line))[0]?.toUpperCase() === name;
  const first = lines.findIndex(hasName);
  const rest = lines.filter((line) => !hasName(line));
  if (value === undefined) return rest;
  if (first < 0) return [...rest, lineFor(name, value)];
  const comment = /\s+#\s.*$/.exec(lines[first])?.[0] ?? '';
  return [...rest.slice(0, first), lineFor(name, value) + comment, ...rest.slice(first)];
}

/** Windows has no modes, and a file there takes its folder's rights unless it is given its own. */
function keepFromOtherWindowsUsers(path: string): void {
  try {
    execFileSync('icacls', [path, '/inheritance:r', '/grant:r', `${userInfo().username}:F`], { stdio: 'ignore' });
  } catch {
    console.error(`Windows could not make ${ENV_FILE} private. Keep this folder inside your own user folder.`);
  }
}

/** Beside the file and then over it, so that a full disk or a crash leaves the old one whole. */
function writePrivately(path: string, text: string): void {
  const draft = `${path}.${process.pid}.new`;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    writeFileSync(draft, text, { mode: 0o600, flag: 'wx', flush: true });
    if (process.platform === 'win32') keepFromOtherWindowsUsers(draft);
    // Under sudo it would become root's, which the bot's user could not read.
    if (process.getuid?.() === 0) {
      const { uid, gid } = old ?? statSync('.');
      chownSync(draft, uid, gid);
    }
    renameSync(draft, path);
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new Advice(
      `${ENV_FILE} cannot be written (${(error as Error).message}). Check that this user may write to this folder, and that the disk has room.`,
    );
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Changes these settings in `.env`, and no other line. `undefined` removes one. Later steps see them as saved. */
export function saveSettings(changes: Values): void {
  const { values, looseLines } = readSettingsFile();
  const text = readEnvText(ENV_FILE) || HEADER;
  const pasted = looseLines.filter(({ token }) => token && token === changes.DISCORD_TOKEN);
  let lines = text
    .replace(/(\r\n?|\n)$/, '')
    .split(LINE_BREAK)
    .filter((_, index) => !pasted.some(({ number }) => number === index + 1));
  for (const [name, value] of Object.entries(changes)) {
    if (value !== (values[name] || undefined)) lines = withSetting(lines, name, value);
  }
  writePrivately(realPath(ENV_FILE), [...lines, ''].join(LINE_BREAK.exec(text)?.[0] ?? '\n'));
  for (const name of Object.keys(changes)) delete process.env[name];
}
