import { homedir, userInfo } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { Advice } from '../../bot/advice.ts';
import { call, type Manager, mustCall, PAUSE_SECONDS } from './manager.ts';
import { lastingNode, MAIN, readyScript } from './programs.ts';

const EXTENSION = '.service';

const systemctl = (...args: string[]) => call('systemctl', '--user', ...args);
const withoutSpecifiers = (text: string) => text.replaceAll('%', '%%');

function quote(word: string): string {
  return /^[\w/.:=@+-]+$/.test(word) ? word : `"${withoutSpecifiers(word).replace(/["\\]/g, '\\$&')}"`;
}

function commandLine(program: string, ...args: string[]): string {
  // systemd has no way to write these in a program's own path.
  const words = /["'\\$]/.test(program) ? ['/usr/bin/env', program, ...args] : [program, ...args];
  return words.map((word) => quote(word.replace(/\$/g, '$&$&'))).join(' ');
}

function unit(folder: string, comment: string): string {
  const node = lastingNode();
  const ready = readyScript();
  // The dash lets the last build run when a new one cannot be made, as with no network.
  const rebuild = ready ? `ExecStartPre=-${commandLine(node, ready)}\nTimeoutStartSec=1h\n` : '';
  // A folder takes no quotes, and a slash keeps a last space or backslash.
  const workingDirectory = withoutSpecifiers(folder).replace(/[ \\]$/, '$&/');
  return `# ${comment}
[Unit]
Description=FreeCell for Discord
StartLimitIntervalSec=0

[Service]
WorkingDirectory=${workingDirectory}
Environment=${quote(`PATH=${dirname(node)}:/usr/local/bin:/usr/bin:/bin`)}
${rebuild}ExecStart=${commandLine(node, MAIN, 'start')}
Restart=always
RestartSec=${PAUSE_SECONDS}

[Install]
WantedBy=default.target
`;
}

/** Lingering keeps a user's units running with nobody logged in. It is never turned off, as others may need it. */
async function linger(): Promise<string> {
  const { username } = userInfo();
  const lingers =
    (await call('loginctl', 'enable-linger', username, '--no-ask-password')).ok ||
    (await call('loginctl', 'show-user', username, '--property=Linger')).output === 'Linger=yes';
  if (!lingers) {
    return (
      'The bot starts when you log in, and stops when you log out. To have it start with the computer, run: ' +
      `sudo loginctl enable-linger ${username}`
    );
  }
  return process.env.WSL_DISTRO_NAME
    ? 'The bot starts with WSL, which Windows does not keep running by itself. For that, set the bot up in Windows.'
    : 'The bot starts with the computer, even before you log in.';
}

export function systemd(): Manager {
  const { XDG_CONFIG_HOME = '' } = process.env;
  return {
    directory: join(isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : join(homedir(), '.config'), 'systemd', 'user'),
    extension: EXTENSION,
    async requireReachable() {
      const { ok, output } = await systemctl('daemon-reload');
      if (ok) return;
      throw new Advice(`systemd, which starts programs with the computer, cannot be reached for this user: ${output}
  - After sudo or su: log in as the user who runs the bot, at the computer or by ssh, and run setup without them.
  - By ssh: install libpam-systemd and dbus-user-session, and log in again.
  - In WSL: set the bot up in Windows itself.
  - In a container, or with no systemd: have the system run \`npm start\` in this folder, and again when it ends.`);
    },
    knows: async (name) => (await systemctl('cat', name + EXTENSION)).output.includes('[Service]'),
    isEnabled: async (name) => (await systemctl('is-enabled', name + EXTENSION)).ok,
    describe: (_name, folder, comment) => Buffer.from(unit(folder, comment)),
    async start({ name, file }) {
      // Where only the shell sets XDG_CONFIG_HOME, systemd looks elsewhere, and must be given the path.
      if (!(await systemctl('enable', name + EXTENSION)).ok) await mustCall('systemctl', '--user', 'enable', file);
      await mustCall('systemctl', '--user', 'daemon-reload');
      await mustCall('systemctl', '--user', 'restart', name + EXTENSION, '--no-block');
      return [await linger(), `To read its log, run: journalctl --user-unit ${name} -e`];
    },
    async remove(name) {
      // Each fails if there is nothing for it to do.
      await systemctl('stop', name + EXTENSION);
      await systemctl('disable', name + EXTENSION);
    },
  };
}
