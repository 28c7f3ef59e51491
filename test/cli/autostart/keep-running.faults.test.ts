import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/folder.ts';
import { Cli, MAIN } from '../../support/process.ts';

const KEEP_RUNNING = join(dirname(MAIN), 'autostart', 'keep-running.js');

/** Runs `code` in the place of the bot, under a shell that stands for conhost. */
function keepRunning(code: string) {
  const folder = tempFolder();
  const [log, script] = [join(folder, 'bot.log'), join(folder, 'bot.js')];
  writeFileSync(script, code);
  const parent = new Cli([KEEP_RUNNING, log, script], { command: ['sh', '-c', '"$@"; :', 'sh', process.execPath] });
  return { parent, logged: () => (existsSync(log) ? readFileSync(log, 'utf8') : '') };
}

test('a failed start is logged with its reason, and the wait for the next can be ended', async () => {
  const { parent, logged } = keepRunning('console.error(`No network for`, String(process.ppid)); process.exit(1)');
  await expect.poll(logged).toMatch(/No network for \d+\n.*ended with code 1\. It starts again in 30 s/);
  process.kill(Number(/for (\d+)/.exec(logged())?.[1]));
  expect(await parent.ended).toMatchObject({ code: 0, output: '' });
});

test('the bot stops when the process that the system knows is killed', async () => {
  const { parent, logged } = keepRunning(`
    process.on('SIGTERM', () => (console.log('Stopped'), process.exit()));
    setTimeout(() => {}, 60_000);
    console.log('Running');`);
  await expect.poll(logged).toContain('Running');
  await parent.kill();
  expect(logged()).toMatch(/Running\nStopped\n$/);
});
