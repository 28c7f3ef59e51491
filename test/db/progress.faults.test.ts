import { copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { withFile } from '../support/database.ts';
import { tempFolder } from '../support/folder.ts';
import { Cli } from '../support/process.ts';

/** A database of release 1.0.0, with this many megabytes more. */
function released(megabytes: number): string {
  const path = join(tempFolder(), 'freecell.db');
  copyFileSync(join(import.meta.dirname, '../releases/1.0.0/freecell.db'), path);
  withFile(path, (db) => db.exec(`CREATE TABLE bulk AS SELECT zeroblob(${megabytes << 20})`));
  return path;
}

test('a start names each step of a large upgrade, and none of a small one', async () => {
  const [large, small] = await Promise.all(
    [9, 0].map(async (megabytes) => {
      const bot = new Cli(['start'], { env: { DISCORD_TOKEN: 'a.b.c', DATABASE_PATH: released(megabytes) } });
      await bot.printed(/Could not start/);
      return bot.output;
    }),
  );
  expect(large).toMatch(/^Checking .*\(10 MB\)[\s\S]*Copying .*upgrade-to-2\.db[\s\S]*schema 2 of[\s\S]*schema 3 of/);
  expect(small).toMatch(/^\{"level"/);
});

test('a step that holds the main thread is still reported', async () => {
  const progress = pathToFileURL(createRequire(import.meta.url).resolve('#dist/src/db/progress.js'));
  const script = `import('${progress}').then(({ withProgress, beginStep }) => withProgress([process.argv[1]], false, () => {
    beginStep('Copying');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }))`;
  const held = new Cli([released(9)], { command: [process.execPath, '-e', script] });
  await held.printed(/\n/);
  expect(held.output).toMatch(/^Copying: still at work after \d+ s\.\n/);
});
