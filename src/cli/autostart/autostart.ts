import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Advice } from '../../bot/advice.ts';
import { launchd } from './launchd.ts';
import type { Manager } from './manager.ts';
import { commentFor, entriesOf, newEntry, type Owner, ownEntry, ownerAt } from './owner.ts';
import { hasVersion, INSTALLED_IN, lastingNode } from './programs.ts';
import { systemd } from './systemd.ts';
import { taskScheduler } from './task-scheduler.ts';

export interface Autostart {
  /** Whether this folder's bot starts with the computer. Never throws, also where there is no service manager. */
  isOn(): Promise<boolean>;
  /**
   * Installs or rewrites it, and starts or restarts the bot now. Resolves to lines for the host: when it starts, where
   * its log is, anything they must still do. Throws `Advice`, leaving nothing half installed.
   */
  turnOn(): Promise<string[]>;
  /** Stops the bot and removes it. Does nothing if it is off. */
  turnOff(): Promise<void>;
}

const MANAGERS: Partial<Record<NodeJS.Platform, () => Manager>> = { darwin: launchd, win32: taskScheduler };

function requireLastingPlace(folder: string): void {
  if (/[\\/](_npx|dlx)[\\/]/.test(INSTALLED_IN)) {
    throw new Advice(
      'This copy of freecell-bot lies in a cache, which may be emptied at any time. ' +
        'Install it with `npm install --global`, and run `freecell-bot setup` again in this folder.',
    );
  }
  if (/\p{Cc}/u.test(folder + INSTALLED_IN)) {
    throw new Advice("The name of the bot's folder has a line break or a tab in it. Rename it, and run setup again.");
  }
}

function warnings(manager: Manager, { folder, bot }: Owner): string[] {
  const node = lastingNode();
  const copies = entriesOf(manager).filter((entry) => entry.bot === bot && entry.folder !== folder);
  return [
    'If the bot is still running in a terminal, press Ctrl+C there. This one then takes over within a minute.',
    ...(hasVersion(node) ? [`It runs on ${node}. If you remove that Node, run setup again.`] : []),
    ...copies.map(
      (copy) =>
        `The same bot also starts from ${copy.folder}, and both would answer. Run setup there with --autostart off.`,
    ),
  ];
}

async function install(manager: Manager, owner: Owner): Promise<string[]> {
  requireLastingPlace(owner.folder);
  await manager.requireReachable?.();
  const own = ownEntry(manager, owner);
  const entry = own ?? (await newEntry(manager));
  const before = own && readFileSync(own.file);
  const description = manager.describe(entry.name, owner.folder, commentFor(owner));
  mkdirSync(manager.directory, { recursive: true });
  try {
    // launchd refuses a file that others may write.
    writeFileSync(entry.file, description, { mode: 0o644 });
    return [...(await manager.start(entry)), ...warnings(manager, owner)];
  } catch (error) {
    if (before) writeFileSync(entry.file, before);
    await (before ? manager.start(entry) : manager.remove(entry.name)).catch(() => {});
    if (!before) rmSync(entry.file, { force: true });
    throw error;
  }
}

async function uninstall(manager: Manager, owner: Owner): Promise<void> {
  const entry = ownEntry(manager, owner);
  if (!entry) return;
  await manager.requireReachable?.();
  await manager.remove(entry.name);
  rmSync(entry.file);
}

async function isInstalled(manager: Manager, owner: Owner): Promise<boolean> {
  const entry = ownEntry(manager, owner);
  return entry?.folder === owner.folder && manager.isEnabled(entry.name);
}

/** `folder` holds `.env`, and is the bot's working folder. */
export function autostartFor(folder: string, platform = process.platform): Autostart {
  async function attempt<Result>(step: (manager: Manager, owner: Owner) => Promise<Result>): Promise<Result> {
    try {
      return await step((MANAGERS[platform] ?? systemd)(), ownerAt(folder));
    } catch (error) {
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      throw new Advice(`How the bot starts could not be changed: ${error.message}`);
    }
  }
  return {
    isOn: () => attempt(isInstalled).catch(() => false),
    turnOn: () => attempt(install),
    turnOff: () => attempt(uninstall),
  };
}
