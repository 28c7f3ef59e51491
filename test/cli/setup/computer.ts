import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'dotenv';
import { onTestFinished } from 'vitest';
import { startStandIn } from '../../../src/playground/stand-in.ts';
import { tempFolder } from '../../support/folder.ts';

export const NAME = 'pc.tail1234.ts.net';
const TAILSCALE = resolve('test/cli/setup/tailscale.mjs');

/** A home computer with stand-ins for Discord, Tailscale and systemd, and nothing else on its PATH. */
export async function homeComputer() {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const [folder, home, bin] = [tempFolder(), tempFolder(), tempFolder()];
  const [envFile, state, calls] = [join(folder, '.env'), join(home, 'tailscale.json'), join(home, 'calls')];
  const program = (name, script) => writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  for (const name of ['systemctl', 'loginctl']) program(name, `echo "$*" >> "${calls}"`);
  const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
  return {
    discord,
    folder,
    envFile,
    env: { PATH: bin, HOME: home, XDG_CONFIG_HOME: '', DISCORD_API_URL: discord.apiUrl, TAILSCALE_STATE: state },
    write: (text) => writeFileSync(envFile, text),
    text: () => read(envFile),
    saved: () => parse(read(envFile) ?? ''),
    /** Installs it, in this state. */
    tailscale(now = {}) {
      writeFileSync(`${state}.new`, JSON.stringify(now));
      renameSync(`${state}.new`, state);
      program('tailscale', `exec "${process.execPath}" "${TAILSCALE}" "$@"`);
    },
    served: () => JSON.parse(read(state)).config ?? {},
    unit: () => read(join(home, '.config/systemd/user/freecell-bot.service')),
    restarts: () => read(calls)?.match(/ restart /g)?.length ?? 0,
  };
}
