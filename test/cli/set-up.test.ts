import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';

test.skipIf(process.platform === 'win32')(
  'a first start warns of compiling, shows it, and says what a failure needs',
  () => {
    const folder = tempFolder();
    cpSync('scripts/ready.js', join(folder, 'scripts', 'ready.mjs'));
    writeFileSync(
      join(folder, 'package-lock.json'),
      JSON.stringify({ packages: { 'node_modules/a': { version: '1' } } }),
    );
    writeFileSync(join(folder, 'npm'), '#!/bin/sh\necho "npm was given $*"\nexit 1\n', { mode: 0o755 });
    const { status, stderr } = spawnSync(process.execPath, ['scripts/ready.mjs'], {
      cwd: folder,
      env: { PATH: folder },
      encoding: 'utf8',
    });
    expect(stderr).toMatch(
      /it is compiled.*22 and 24.*\nnpm was given install .*--foreground-scripts\n.*C\+\+ compiler/,
    );
    expect(status).toBe(1);
  },
);
