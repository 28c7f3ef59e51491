import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Advice } from '../../bot/advice.ts';
import { call, escapeXml, type Manager, mustCall, PAUSE_SECONDS } from './manager.ts';
import { INSTALLED_IN, keepRunningCommand } from './programs.ts';

const PROTECTED = ['Desktop', 'Documents', 'Downloads', 'Library/Mobile Documents', 'Library/CloudStorage'];
const STOP_SECONDS = 10;
const RETRY_MS = 250;

const logOf = (name: string) => join(homedir(), 'Library', 'Logs', `${name}.log`);

/** The terminal's leave to read these does not pass to an agent, which would fail before it could log why. */
function requireUnprotected(folder: string): void {
  const place = [...PROTECTED.map((name) => join(homedir(), name)), '/Volumes'].find((one) =>
    `${folder}/`.toLowerCase().startsWith(`${one}/`.toLowerCase()),
  );
  if (!place) return;
  throw new Advice(
    `macOS keeps programs that start by themselves out of ${place}. ` +
      `Move ${folder} into your home folder, ${homedir()}, and run setup again from there.`,
  );
}

function propertyList(name: string, folder: string, comment: string): string {
  const words = keepRunningCommand(logOf(name)).map((word) => `<string>${escapeXml(word)}</string>`);
  // Any other ProcessType has its processor time and disk throttled.
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<!-- ${comment} -->
<plist version="1.0">
<dict>
  <key>Label</key><string>${name}</string>
  <key>ProgramArguments</key>
  <array>
    ${words.join('\n    ')}
  </array>
  <key>WorkingDirectory</key><string>${escapeXml(folder)}</string>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><true/>
  <key>ThrottleInterval</key><integer>${PAUSE_SECONDS}</integer>
  <key>ExitTimeOut</key><integer>${STOP_SECONDS}</integer>
  <key>ProcessType</key><string>Interactive</string>
</dict>
</plist>
`;
}

export function launchd(): Manager {
  const domain = `gui/${userInfo().uid}`;
  const knows = async (name: string) =>
    /\bstate = /.test((await call('launchctl', 'print', `${domain}/${name}`)).output);

  /** `bootout` returns while the bot is still stopping, and until it has stopped `bootstrap` fails. */
  async function remove(name: string): Promise<void> {
    await call('launchctl', 'bootout', `${domain}/${name}`);
    const giveUpAt = performance.now() + 2 * STOP_SECONDS * 1000;
    while (await knows(name)) {
      if (performance.now() > giveUpAt) throw new Advice('macOS did not stop the bot. Restart the Mac, and try again.');
      await sleep(RETRY_MS);
    }
  }

  return {
    directory: join(homedir(), 'Library', 'LaunchAgents'),
    extension: '.plist',
    async requireReachable() {
      if ((await call('launchctl', 'print', domain)).ok) return;
      throw new Advice(
        'macOS starts programs only for a user who is logged in at its screen. Log in there, and run setup without sudo.',
      );
    },
    knows,
    isEnabled: async (name) => (await call('launchctl', 'print', `${domain}/${name}`)).ok,
    describe(name, folder, comment) {
      for (const one of [folder, INSTALLED_IN]) requireUnprotected(one);
      return Buffer.from(propertyList(name, folder, comment));
    },
    async start({ name, file }) {
      await remove(name);
      await call('launchctl', 'enable', `${domain}/${name}`);
      await mustCall('launchctl', 'bootstrap', domain, file);
      return [
        'The bot starts when you log in to this Mac, not before, and stops if you log out. Locking the screen is fine.',
        'macOS may tell you of a new background item, named node or Node.js Foundation. Leave it allowed.',
        `Its log is ${logOf(name)}`,
      ];
    },
    remove,
  };
}
