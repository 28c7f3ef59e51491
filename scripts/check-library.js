import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const RELEASED_PATHS = new URL('../test/releases/1.0.0/paths.txt', import.meta.url);
const PRIVATE_FOLDERS = ['words', 'table', 'play/door'];
const COMPILER = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');

/** Runs the example in the package's own docs, type-checks it, and resolves its paths, from a folder that has installed it. */
export function checkLibrary(folder) {
  const { resolve } = createRequire(join(folder, 'package.json'));
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(resolve('freecell-bot/docs/library.md'), 'utf8'));
  writeFileSync(join(folder, 'example.mjs'), example);
  assert.match(node('example.mjs'), /^(\S+ ){20,}true$/m);

  const mistake = "// @ts-expect-error\nanalyse(start, 'no such effort');\n";
  writeFileSync(join(folder, 'example.mts'), example + mistake);
  node(COMPILER, '--ignoreConfig', '--strict', '--noEmit', '--module', 'nodenext', 'example.mts');

  const released = readFileSync(RELEASED_PATHS, 'utf8').trim().split(/\s+/);
  for (const path of released) assert.ok(existsSync(resolve(`freecell-bot/${path}`)), path);
  for (const name of PRIVATE_FOLDERS) {
    assert.throws(() => resolve(`freecell-bot/dist/src/${name}/any.js`), { code: 'ERR_PACKAGE_PATH_NOT_EXPORTED' });
  }
  console.log(`Used it as a library, and resolved ${released.length} released paths.`);
}
