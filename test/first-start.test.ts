import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from './support/folder.ts';

const CANVAS = { 'node_modules/@napi-rs/canvas.js': '' };
const READY = {
  ...CANVAS,
  'node_modules/better-sqlite3.js': 'module.exports = () => {}',
  'node_modules/better-sqlite3-13.js': 'module.exports = () => {}',
  'node_modules/typescript/index.js': '',
};

/** What scripts/ready.js says in a folder with these files, where npm prints its arguments and fails. */
function firstStart(files: Record<string, string>) {
  const folder = join(tempFolder(), 'My Games');
  cpSync('scripts/ready.js', join(folder, 'scripts', 'ready.mjs'));
  const npm = '#!/bin/sh\necho "npm $*"\nexit 1\n';
  for (const [path, text] of Object.entries({ npm, 'package-lock.json': '{"packages":{}}', ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  const options = { cwd: folder, env: { PATH: folder }, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(process.execPath, ['scripts/ready.mjs'], options);
  expect(status).toBe(1);
  return stderr;
}

describe.skipIf(process.platform === 'win32')('a first start', () => {
  test('installs with no scripts, and says what to check if that fails', () => {
    const lock = JSON.stringify({ packages: { 'node_modules/a': { version: '1' } } });
    expect(firstStart({ 'package-lock.json': lock })).toMatch(/npm install .*--ignore-scripts.*\n.*internet/);
  });

  test('warns of compiling a driver that does not load, and says what a failure needs', () => {
    expect(firstStart(CANVAS)).toMatch(/a few minutes\.\nnpm .*better-sqlite3.*\n.*C\+\+ compiler/);
  });

  test('checks types only in a clone, as a download may hold files of an older one', () => {
    expect(firstStart(READY)).toContain('npm run --silent build:unchecked\n');
    expect(firstStart({ ...READY, '.git/HEAD': '' })).toContain('npm run --silent build\n');
  });
});
