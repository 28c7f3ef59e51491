import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { Advice } from '../../../src/bot/advice.ts';
import { appendToLog, MAX_LOG_BYTES } from '../../../src/cli/autostart/log-file.ts';
import { lastingNode, MAIN } from '../../../src/cli/autostart/programs.ts';
import { tempFolder } from '../../support/folder.ts';
import { needs } from '../../support/needs.ts';
import { computer, ODD_NAME } from './computer.ts';

async function expectAdvice(attempt: Promise<unknown>, text: string | RegExp): Promise<void> {
  await expect(attempt).rejects.toThrow(Advice);
  await expect(attempt).rejects.toThrow(text);
}

describe.skipIf(process.platform === 'win32')('with stand-ins for the system', () => {
  describe.each([
    { system: 'linux', start: 'restart', stop: 'stop', when: 'even before you log in', known: '[Service]' },
    { system: 'darwin', start: 'bootstrap', stop: 'bootout', when: 'when you log in', known: 'state = running' },
    { system: 'win32', start: '/Run', stop: '/End', when: 'when you sign in', known: '<Task>' },
  ] as const)('$system', ({ system, start, stop, when, known }) => {
    test('two bots go on and off by themselves, and one that is moved keeps its entry', async () => {
      const pc = computer(system);
      const [first, second] = [pc.bot(), pc.bot('other', 'second.secret.token')];
      expect((await first.turnOn()).join('\n')).toMatch(new RegExp(`${when}[^]*log.*freecell-bot`));
      expect(pc.calls().join('\n')).toMatch(new RegExp(`${start} .*freecell-bot`));
      const written = pc.read();
      expect(written).toContain(MAIN);
      expect(written).not.toContain('secret');

      await second.turnOff();
      expect(pc.calls()).toEqual([]);
      expect([await first.isOn(), await second.isOn()]).toEqual([true, false]);
      await second.turnOn();
      expect(pc.read()).toBe(written);

      const moved = pc.at(join(pc.home, 'moved'));
      renameSync(second.folder, moved.folder);
      expect(await moved.isOn()).toBe(false);
      await moved.turnOn();
      expect(pc.files()).toEqual(['freecell-bot', 'freecell-bot-2']);
      expect(pc.read('freecell-bot-2')).toContain(moved.folder);

      pc.calls();
      await moved.turnOff();
      expect(pc.calls().filter((call) => call.includes(stop))).toEqual([expect.stringContaining('freecell-bot-2')]);
      expect(pc.files()).toEqual(['freecell-bot']);
    });

    test('a start that fails leaves things as they were', async () => {
      const pc = computer(system);
      const bot = pc.bot();
      const refuse = () => pc.answer(`*${start}*) echo Refused >&2; exit 1;;`);
      refuse();
      await expectAdvice(bot.turnOn(), /failed\. Refused/);
      expect(pc.files()).toEqual([]);
      expect(pc.calls().join('\n')).toMatch(new RegExp(`${start}[^]*${stop}`));

      pc.answer();
      await bot.turnOn();
      const written = pc.read();
      refuse();
      await expectAdvice(pc.bot('bot', 'another.secret.token').turnOn(), 'Refused');
      expect(pc.read()).toBe(written);
    });

    test("someone's own entry is left alone, whether or not its file is in sight", async () => {
      const pc = computer(system);
      mkdirSync(pc.directory, { recursive: true });
      writeFileSync(pc.fileOf(), 'mine');
      pc.answer(`*freecell-bot-2*) echo '${known}';;`);
      await pc.bot().turnOn();
      expect(pc.files()).toEqual(['freecell-bot', 'freecell-bot-3']);
      expect(readFileSync(pc.fileOf(), 'utf8')).toBe('mine');
    });

    test('with no service manager it is off, and says why it stays so', async () => {
      const pc = computer(system);
      vi.stubEnv('PATH', tempFolder());
      await expectAdvice(pc.bot().turnOn(), /not installed|logged in at its screen/);
      expect(await pc.bot().isOn()).toBe(false);
      expect(pc.files()).toEqual([]);
    });
  });

  test('a bot whose drive is away keeps its entry, and a copy of a bot is named', async () => {
    const pc = computer('linux');
    const away = pc.bot('away', 'second.secret.token');
    await away.turnOn();
    rmSync(away.folder, { recursive: true });
    await pc.bot().turnOn();
    expect(pc.read()).toContain(away.folder);
    expect(await pc.bot('copy').turnOn()).toContainEqual(expect.stringContaining(`also starts from ${pc.home}/bot,`));
  });

  test('Linux: lingering that is refused, a unit that is disabled, and no bus', async () => {
    const pc = computer('linux');
    const bot = pc.bot();
    pc.answer('enable-linger*) exit 1;;', 'loginctl');
    expect((await bot.turnOn())[0]).toMatch(/stops when you log out.*sudo loginctl enable-linger \S/);
    pc.answer('enable-linger*) exit 1;; show-user*) echo Linger=yes;;', 'loginctl');
    expect((await bot.turnOn())[0]).toContain('even before you log in');
    pc.answer('*is-enabled*) exit 1;;');
    expect(await bot.isOn()).toBe(false);
    pc.answer('*) echo Failed to connect to bus >&2; exit 1;;');
    await expectAdvice(bot.turnOff(), /Failed to connect to bus.*sudo.*WSL/s);
    expect(pc.files()).toEqual(['freecell-bot']);
  });

  test('Linux: an XDG_CONFIG_HOME that systemd does not know, and one that cannot be written', async () => {
    const pc = computer('linux');
    vi.stubEnv('XDG_CONFIG_HOME', join(pc.home, 'settings'));
    pc.answer('*"enable freecell-bot"*) exit 1;;');
    await pc.bot().turnOn();
    expect(pc.calls()).toContain(`systemctl --user enable ${pc.home}/settings/systemd/user/freecell-bot.service`);
    vi.stubEnv('XDG_CONFIG_HOME', join(pc.bot().folder, '.env'));
    await expectAdvice(pc.bot().turnOn(), 'ENOTDIR');
  });

  test('macOS: the agent is loaded again only once the old one has stopped', async () => {
    const pc = computer('darwin');
    await pc.bot().turnOn();
    const gone = join(pc.programs, 'gone');
    pc.answer(`print*freecell-bot) [ -e ${gone} ] && exit 113; : > ${gone}; echo state = SIGTERMed;;`);
    pc.calls();
    await pc.bot().turnOn();
    expect(
      pc
        .calls()
        .map((call) => call.split(' ')[1])
        .join(' '),
    ).toBe('print bootout print print enable bootstrap');
  });

  test.each([
    ['darwin', 'Downloads/bot', /Downloads\. Move .* into your home folder/],
    ['win32', 'my %temp% bot', /for a variable/],
    ['linux', 'bot\nExecStart=', /line break/],
  ] as const)('%s: the folder %j is refused', async (system, name, advice) => {
    const pc = computer(system);
    await expectAdvice(pc.bot(name).turnOn(), advice);
    expect(pc.files()).toEqual([]);
  });

  test.each([
    ['Cellar/node@22/22.1.0/bin/node', 'opt/node@22/bin/node', true],
    ['snap/node/9001/bin/node', 'snap/node/current/bin/node', true],
    ['versions/v22.1.0/bin/node', 'path/node', true],
    ['versions/v22.1.0/bin/node', 'fnm_multishells/1/node', false],
  ])('Node at %s, with the link %s', (real, link, isUsed) => {
    const { home } = computer('linux');
    const [node, other] = [join(home, real), join(home, link)];
    for (const path of [node, other]) mkdirSync(dirname(path), { recursive: true });
    writeFileSync(node, '');
    symlinkSync(node, other);
    vi.stubEnv('PATH', [join(home, 'path'), join(home, 'fnm_multishells/1')].join(':'));
    expect(lastingNode(node)).toBe(isUsed ? other : node);
  });
});

test('a full log makes room, and one that cannot be written is no fault', () => {
  const log = join(tempFolder(), 'logs', 'bot.log');
  for (const data of [Buffer.alloc(MAX_LOG_BYTES), Buffer.alloc(MAX_LOG_BYTES), 'last']) appendToLog(log, data);
  appendToLog(join(log, 'inside'), 'lost');
  expect(readFileSync(log, 'utf8')).toBe('last');
  expect(statSync(`${log}.old`).size).toBe(MAX_LOG_BYTES);
});

const { PATH } = process.env;

const check = (program: string, ...args: string[]) =>
  spawnSync(program, args, { encoding: 'utf8', env: { ...process.env, PATH } });
const valueAt = (file: string, path: string) =>
  check('xmllint', '--nonet', '--xpath', `string(${path})`, file).stdout.trim();

test('systemd finds no fault in the unit, and reads its folder as it is meant', async (context) => {
  needs(context, check('systemd-analyze', '--version').status === 0, 'systemd-analyze');
  const pc = computer('linux');
  const bot = pc.bot(ODD_NAME);
  await bot.turnOn();
  vi.stubEnv('XDG_RUNTIME_DIR', tempFolder());
  expect(check('systemd-analyze', '--user', 'verify', pc.fileOf())).toMatchObject({ status: 0, stderr: '' });
  vi.stubEnv('SYSTEMD_LOG_LEVEL', 'debug');
  const { stdout } = check('systemd-analyze', '--user', 'verify', pc.fileOf());
  expect(stdout).toContain(`WorkingDirectory: ${bot.folder}\n`);
  expect(stdout).toMatch(/ExecStart:\s+Command Line: .*main\.js"? start\n/);
});

test.for([
  ['darwin', '//key[.="WorkingDirectory"]/following-sibling::*[1]'],
  ['win32', '//*[local-name()="WorkingDirectory"]'],
] as const)('the file for %s is XML that names the folder', async ([system, path], context) => {
  needs(context, check('xmllint', '--version').status === 0, 'xmllint');
  const pc = computer(system);
  const bot = pc.bot(ODD_NAME);
  await bot.turnOn();
  expect(valueAt(pc.fileOf(), path)).toBe(bot.folder);
});
