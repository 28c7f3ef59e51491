import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';

/** The folder of this package, which need not be the one that the bot works in. */
export const INSTALLED_IN = dirname(createRequire(import.meta.url).resolve('#package'));
export const MAIN = join(INSTALLED_IN, 'dist', 'src', 'cli', 'main.js');
const KEEP_RUNNING = join(dirname(MAIN), 'autostart', 'keep-running.js');

/** Links that fnm, Yarn and npm make for one shell or one install. */
const SHORT_LIVED = /fnm_multishells|[\\/](yarn--|xfs-)[^\\/]*[\\/]|node_modules[\\/]\.bin/;

/** Rebuilds what an upgrade of the code or of Node has left stale. The npm package comes without it. */
export function readyScript(): string | undefined {
  const script = join(INSTALLED_IN, 'scripts', 'ready.js');
  return existsSync(script) ? script : undefined;
}

/** This Node, by a name that outlasts its upgrades if it has one: Homebrew and Snap delete the folders of old releases. */
export function lastingNode(node = process.execPath): string {
  if (!hasVersion(node)) return node;
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, basename(node)));
  const names = [
    node.replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/'),
    node.replace(/(\/snap\/[^/]+)\/\d+\//, '$1/current/'),
    ...onPath.filter((name) => isAbsolute(name) && !SHORT_LIVED.test(name)),
  ];
  const isSame = (name: string) => existsSync(name) && realpathSync(name) === realpathSync(node);
  return names.find((name) => !hasVersion(name) && isSame(name)) ?? node;
}

/** Whether the path leads to one release, as nvm's do. */
export function hasVersion(node: string): boolean {
  return /\d+\.\d+\.\d+|\/snap\/[^/]+\/\d+\//.test(node);
}

/** The command for a manager that neither limits a log nor runs a step before the bot. */
export function keepRunningCommand(log: string): string[] {
  return [lastingNode(), KEEP_RUNNING, log, MAIN, 'start'];
}
