import { spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { tryPort } from '../../../src/bot/addresses.ts';
import { needs } from '../../support/needs.ts';
import { Cli, MAIN, runCli } from '../../support/process.ts';
import { homeComputer, NAME } from './computer.ts';

const [ENTER, DOWN, CTRL_D] = ['\r', '\x1b[B', '\x04'];

function inTerminal({ folder, env }, size = 'cols 80 rows 40') {
  const line = `stty ${size}; PATH="${env.PATH}" exec "${process.execPath}" "${MAIN}" setup`;
  const cli = new Cli([], {
    cwd: folder,
    env: { ...env, PATH: process.env.PATH, TZ: 'America/Chicago' },
    command: ['script', '-qec', line, '/dev/null'],
  });
  let seen = 0;
  async function see(text: RegExp) {
    await expect.poll(() => stripVTControlCharacters(cli.output.slice(seen)), { timeout: 40_000 }).toMatch(text);
    seen = cli.output.length;
  }
  const type = (keys: string) => cli.child.stdin.write(keys);
  return {
    ended: cli.ended,
    see,
    type,
    answer: (question: RegExp, keys: string) => see(question).then(() => type(keys)),
  };
}

test('a first setup in a terminal, and a second, in one with no size, that changes an answer and is stopped', async (context) => {
  needs(context, spawnSync('script', ['--version']).status === 0, "util-linux's `script`");
  const computer = await homeComputer();
  const { discord, saved, tailscale } = computer;
  computer.write(`TABLE_PORT=${await tryPort('127.0.0.1', 0)}\n`);

  const first = inTerminal(computer);
  await first.answer(/New Application.*Reset Token.*Paste the token/s, `123456789012345678${ENTER}`);
  await first.answer(/looks like the Application ID.*Paste the token/s, ` "${discord.token}" ${ENTER}`);
  await first.answer(/midnight in America\/Chicago/, ENTER);
  await first.answer(/to the internet.*Should players get the table/s, DOWN + ENTER);
  await first.see(/Tailscale is not installed.*Should players/s);
  tailscale({ funnel: 'not yet' });
  first.type(ENTER);
  await first.see(/login\.tailscale\.com\/f\/funnel/);
  tailscale({ funnel: 'allowed' });
  await first.answer(/whenever this computer starts/, ENTER);
  const { code, output } = await first.ended;
  expect([code, output.trim().split('\n').at(-1)]).toEqual([0, expect.stringContaining(`client_id=${discord.bot.id}`)]);
  expect(output).not.toMatch(/stand-in\.bot|123456789012345678/);
  expect(saved()).toMatchObject({
    DISCORD_TOKEN: discord.token,
    DAILY_TIMEZONE: 'America/Chicago',
    PUBLIC_URL: `https://${NAME}`,
  });
  expect(computer.unit()).toContain('main.js start');

  const before = saved();
  const second = inTerminal(computer, 'cols 0 rows 0');
  await second.answer(/Keep this token/, ENTER);
  await second.answer(/somewhere else/, DOWN + ENTER);
  await second.answer(/its city/, `berlin${ENTER}`);
  await second.answer(/Should players get the table/, ENTER);
  await second.answer(/whenever this computer starts/, CTRL_D);
  expect(await second.ended).toMatchObject({ code: 1, output: expect.stringContaining('so far are saved') });
  expect(saved()).toEqual({ ...before, DAILY_TIMEZONE: 'Europe/Berlin' });
});

test('with no terminal it does not wait for answers, and a wrong flag is a usage error', async () => {
  const [bare, wrong, misplaced] = await Promise.all([
    runCli(['setup']),
    runCli(['setup', '--timezone', 'Mars']),
    runCli(['setup', `--token=${'A'.repeat(24)}.Gabcde.${'b'.repeat(38)}`]),
  ]);
  expect(misplaced).toMatchObject({ code: 2, output: expect.stringContaining("'--token=…'") });
  expect(bare).toMatchObject({ code: 1, output: expect.stringContaining('add --yes') });
  expect(wrong).toMatchObject({ code: 2, output: expect.stringContaining('no time zone') });
});
