import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatBoard } from '../../src/notation/format-board.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { hostEnvironment, MAIN } from '../live/bot-process.ts';
import type { Club } from '../live/club.ts';

const TRIES = 3;
/** A command that has taken this long is not tried again. */
const ENOUGH_MS = 5000;
const READY = 'A new daily deal opens';

const anyDeal = () => randomInt(1, 990_000);

/** Stops the club's bot. Each wait runs from the start of a process to its end, or until the bot says that it is ready. */
export async function timeCommandLine({ bot, db, discord }: Club, range: number): Promise<Map<string, number[]>> {
  const cwd = dirname(db.name);
  const env = hostEnvironment(discord, db.name);
  const waits = new Map<string, number[]>();

  async function run(args: string[]): Promise<number> {
    const askedAt = performance.now();
    let readyAt: number | undefined;
    const child = spawn(process.execPath, [MAIN, ...args], { cwd, env });
    let said = '';
    const hear = (text: Buffer) => {
      said += text;
      if (args[0] !== 'start' || readyAt || !said.includes(READY)) return;
      readyAt = performance.now();
      child.kill('SIGTERM');
    };
    for (const output of [child.stdout, child.stderr]) output.on('data', hear);
    const [code] = await once(child, 'close');
    if (code !== 0 && !readyAt) throw new Error(`${args.join(' ')} exited with ${code}: ${said}`);
    return (readyAt ?? performance.now()) - askedAt;
  }

  async function time(kind: string, argsOfATry: () => string[]): Promise<void> {
    const tries: number[] = [];
    while (tries.length < TRIES && tries.every((ms) => ms < ENOUGH_MS)) tries.push(await run(argsOfATry()));
    waits.set(`freecell-bot ${kind}`, tries);
  }

  await time('solve deal', () => ['solve', String(anyDeal())]);
  await time('solve board', () => {
    writeFileSync(join(cwd, 'board.txt'), formatBoard(numberedDeal(anyDeal())));
    return ['solve', 'board.txt'];
  });
  await time('range', () => {
    const first = anyDeal();
    return ['solve', `${first}-${first + range - 1}`, '--effort', 'quick'];
  });
  await time('doctor', () => ['doctor']);
  await time('backup', () => {
    rmSync(join(cwd, 'copy.db'), { force: true });
    return ['backup', 'copy.db'];
  });
  db.close();
  await bot.stop();
  await time('start', () => ['start']);
  await time('restore', () => ['restore', 'copy.db', '--yes']);
  return waits;
}
