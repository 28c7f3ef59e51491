// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
// It runs before anything is installed, so it uses only Node, in syntax that Node 12 can read far enough to be turned away.
// With --build-only it installs nothing: npm is doing that.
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
// As src/db/sqlite.ts chooses. Version 13 comes with binaries for Windows, macOS and Linux.
const DRIVER =
  Number(process.versions.napi) >= 10
    ? { name: 'better-sqlite3-13', compile: 'run build-release --prefix node_modules/better-sqlite3-13' }
    : { name: 'better-sqlite3', compile: 'rebuild better-sqlite3 --ignore-scripts=false --foreground-scripts' };
// No package needs its install script but a driver without a binary, and that is seen to afterwards.
const INSTALL = '--include=dev --include=optional --ignore-scripts --no-audit --no-fund --loglevel=error';

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Through a shell, because npm is a .cmd file on Windows. Standard output is left to the command that follows. */
function npm(command, doing) {
  console.error(doing);
  return spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] }).status === 0;
}

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

function isInstalled() {
  const isNeeded = (path, optional) => path && (!optional || path === `node_modules/${DRIVER.name}`);
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) =>
      !isNeeded(path, optional) || readJson(join(path, 'package.json')).version === version,
  );
}

/** In a process of its own: a binary for another Node may crash, and Windows cannot replace one that is loaded. */
function runs(code) {
  return spawnSync(process.execPath, ['-e', code], { stdio: 'ignore' }).status === 0;
}

function download(command, doing) {
  if (!npm(`${command} ${INSTALL}`, doing) || !isInstalled()) {
    fail('The packages could not be installed. Check the internet connection and the free disk space, and try again.');
  }
}

function install() {
  if (!isInstalled()) download('install --no-save', 'Installing packages. This can take a minute or two.');
  if (!runs("require('@napi-rs/canvas')")) {
    download('ci', 'The installed packages are for another system. Installing them again.');
  }
  const driverRuns = () => runs(`require('${DRIVER.name}')(':memory:')`);
  if (driverRuns()) return;
  const node = `Node ${process.versions.node}`;
  npm(DRIVER.compile, `Preparing the database driver for ${node}. If it must be compiled, that takes a few minutes.`);
  if (!driverRuns()) {
    fail(
      `The database driver could not be made for ${node} on this system. Install Python, make and a C++ compiler.\n` +
        'With the LTS version from https://nodejs.org, 64-bit Windows, macOS and recent Linux need none of them.',
    );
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
  // A download unpacked over an older one keeps files that nothing imports any more, and their types no longer fit.
  const script = existsSync('.git') ? 'build' : 'build:unchecked';
  if (!npm(`run --silent ${script}`, 'Building.')) fail('The build failed; the reason is above.');
  writeFileSync(STAMP, state());
}

// The newest part of Node that the bot uses. It came in 20.15 and 22.2.
if (!zlib.crc32)
  fail(`Node ${process.versions.node} is too old for the bot. Install the LTS version from https://nodejs.org.`);
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!process.argv.includes('--build-only')) install();
// An install that leaves out the development packages has no compiler, and runs on what was built before.
if (existsSync(join('node_modules', 'typescript'))) build();
