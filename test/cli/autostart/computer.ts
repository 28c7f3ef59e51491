import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { autostartFor } from '../../../src/cli/autostart/autostart.ts';
import { tempFolder } from '../../support/folder.ts';

export const ODD_NAME = `Zoë's "100%" $HOME & <co> \\ 日本`;

const SYSTEMS = {
  linux: { directory: '.config/systemd/user', extension: '.service', program: 'systemctl' },
  darwin: { directory: 'Library/LaunchAgents', extension: '.plist', program: 'launchctl' },
  win32: { directory: 'AppData/Local/freecell-bot', extension: '.xml', program: 'schtasks' },
};

type System = keyof typeof SYSTEMS;

/** A new home folder, and a PATH that holds only stand-ins for the system's programs. They log each call. */
export function computer(system: System) {
  const home = tempFolder();
  const programs = tempFolder();
  const log = join(programs, 'calls');
  const directory = join(home, SYSTEMS[system].directory);
  const env = { HOME: home, PATH: programs, XDG_CONFIG_HOME: '', LOCALAPPDATA: '', WSL_DISTRO_NAME: '' };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());

  /** `cases` are those of a shell's `case` on the arguments. Any other call succeeds in silence. */
  function answer(cases = '', program = SYSTEMS[system].program): void {
    const script = `#!/bin/sh\necho "${program} $*" >> ${log}\ncase "$*" in ${cases}\nesac\n`;
    writeFileSync(join(programs, program), script, { mode: 0o755 });
  }
  answer();
  answer('', 'loginctl');

  const at = (folder: string) => ({ folder, ...autostartFor(folder, system) });
  return {
    home,
    programs,
    directory,
    answer,
    at,
    bot(name = 'bot', token = 'first.secret.token') {
      mkdirSync(join(home, name), { recursive: true });
      writeFileSync(join(home, name, '.env'), `DISCORD_TOKEN=${token}\n`);
      return at(join(home, name));
    },
    files: () => (existsSync(directory) ? readdirSync(directory).map((file) => file.replace(/\.\w+$/, '')) : []).sort(),
    fileOf: (name = 'freecell-bot') => join(directory, name + SYSTEMS[system].extension),
    read(name?: string) {
      return readFileSync(this.fileOf(name), system === 'win32' ? 'utf16le' : 'utf8');
    },
    /** Those since the last look. */
    calls(): string[] {
      const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean) : [];
      writeFileSync(log, '');
      return lines;
    },
  };
}
