import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const COMPILER = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');

/** Runs the example in the package's own docs, and type-checks it, from a folder that has installed it. */
export function checkLibrary(folder) {
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

  const docs = readFileSync(join(folder, 'node_modules', 'freecell-bot', 'docs', 'library.md'), 'utf8');
  const [, example] = /```js\r?\n(.*?)```/s.exec(docs);
  writeFileSync(join(folder, 'example.mjs'), example);
  assert.match(node('example.mjs'), /^(\S+ ){20,}true$/m);

  const mistake = "// @ts-expect-error\nanalyse(start, 'no such effort');\n";
  writeFileSync(join(folder, 'example.mts'), example + mistake);
  node(COMPILER, '--ignoreConfig', '--strict', '--noEmit', '--module', 'nodenext', 'example.mts');

  console.log('Used it as a library.');
}
