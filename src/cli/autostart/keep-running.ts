// `node keep-running.js LOG SCRIPT ARGUMENTS…` does on macOS and Windows what systemd does by itself: it rebuilds what
// is stale, keeps a log of bounded size and starts the script again. It uses no package, as those may need installing.
import { spawn } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { appendToLog } from './log-file.ts';
import { PAUSE_SECONDS } from './manager.ts';
import { readyScript } from './programs.ts';

const PARENT_CHECK_MS = 250;

const [log, ...script] = process.argv.slice(2);
// Unlike `execPath`, this is the name that outlasts an upgrade.
const node = process.argv0;
const stopping = new AbortController();
const { signal } = stopping;

const note = (text: string) => appendToLog(log, `${new Date().toISOString()} ${text}\n`);

/** Resolves to how it ended. */
function run(args: string[]): Promise<string> {
  return new Promise((resolve) => {
    const child = spawn(node, args, { stdio: ['ignore', 'pipe', 'pipe'], signal, windowsHide: true });
    for (const output of [child.stdout, child.stderr]) output.on('data', (data) => appendToLog(log, data));
    child.on('error', (error) => signal.aborted || note(error.message));
    child.on('close', (code, killedBy) => resolve(killedBy ?? `code ${code}`));
  });
}

/** Windows ends a task by ending its first process, which is conhost, and sends the others no signal. */
function stopWithParent(): void {
  const parent = process.ppid;
  setInterval(() => {
    try {
      process.kill(parent, 0);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ESRCH') stopping.abort();
    }
  }, PARENT_CHECK_MS).unref();
}

for (const name of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(name, () => stopping.abort());
stopWithParent();
// A rebuild needs npm, which lies beside Node.
process.env.PATH = [dirname(node), process.env.PATH].join(delimiter);

while (!signal.aborted) {
  const ready = readyScript();
  // If this fails, as with no network, the last build may still run.
  if (ready) await run([ready]);
  const ending = signal.aborted || (await run(script));
  if (signal.aborted) break;
  note(`The bot ended with ${ending}. It starts again in ${PAUSE_SECONDS} s.`);
  await sleep(PAUSE_SECONDS * 1000, undefined, { signal }).catch(() => {});
}
