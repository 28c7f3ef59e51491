// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
// It runs before anything is installed, so it uses only Node. With --build-only it installs nothing: npm is doing that.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import zlib from 'node:zlib';

const CODE = ['src', 'commands', 'bench', 'tools', 'scripts'];
const SOURCES = [
  ...CODE,
  join('assets', 'words'),
  join('assets', 'art'),
  'tsconfig.json',
  'tsconfig.library.json',
  'package.json',
  'package-lock.json',
];
const STAMP = join('dist', '.built');
const GENERATED = [STAMP, join('src', 'rules', 'messages.d.ts')];
const NEEDS_TOOLS =
  'Where better-sqlite3 cannot download its ready-made binary, it needs Python, make and a C++ compiler. ' +
  'It has binaries for Node 22 and 24.';
const MAY_COMPILE =
  'If better-sqlite3 has no ready-made binary for this Node, it is compiled: that takes a few minutes, and shows below. ' +
  'Node 22 and 24 have one.';

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Through a shell, because npm is a .cmd file on Windows. Standard output is left to the command that follows. */
function npm(command, doing, advice = '') {
  console.error(doing);
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`\`npm ${command}\` failed; the reason is above. ${advice}`);
}

/** npm hides an install script's output, and a compiler at work then looks like a hang. */
function npmWithScripts(command, doing) {
  npm(`${command} --foreground-scripts`, `${doing}\n${MAY_COMPILE}`, NEEDS_TOOLS);
}

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || readJson(join(path, 'package.json'))?.version === version,
  );
}

/** In a process of its own: a binary for another Node may crash, and Windows cannot replace one that is loaded. */
function runs(code) {
  return spawnSync(process.execPath, ['-e', code], { stdio: 'ignore' }).status === 0;
}

function install() {
  const everything = '--include=dev --include=optional --no-audit --no-fund';
  if (!isInstalled()) {
    npmWithScripts(`install --no-save ${everything}`, 'Installing packages. This can take a few minutes.');
  }
  if (!runs("require('@napi-rs/canvas')")) {
    npmWithScripts(`ci ${everything}`, 'The installed packages are for another system. Installing them again.');
  }
  if (!runs("require('better-sqlite3')(':memory:')")) {
    const rebuild = 'rebuild better-sqlite3 --ignore-scripts=false';
    npmWithScripts(rebuild, `Rebuilding better-sqlite3 for Node ${process.versions.node}.`);
  }
}

function filesIn(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

function fingerprint(paths, describe) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) if (!GENERATED.includes(file)) hash.update(file).update(describe(file));
  return hash.digest('hex');
}

function build() {
  const sources = fingerprint(SOURCES, readFileSync);
  const state = () => `${sources} ${fingerprint(['dist'], () => '')}`;
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === state()) return;
  // With its notes from the last build, tsc would not write an output that has since been deleted.
  for (const file of filesIn('dist')) if (file.endsWith('.tsbuildinfo')) rmSync(file, { force: true });
  npm('run --silent build', 'Building.');
  writeFileSync(STAMP, state());
}

// The newest part of Node that the bot uses. It came in 20.15 and 22.2.
if (!zlib.crc32) {
  fail(
    `This is Node ${process.versions.node}. Install the latest Node 22 or 24 from https://nodejs.org. Node 20 works from 20.15.`,
  );
}
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!process.argv.includes('--build-only')) install();
// An install that leaves out the development packages has no compiler, and runs on what was built before.
if (existsSync(join('node_modules', 'typescript'))) build();
