import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readEnvFile } from '../../bot/env-file.ts';
import type { Entry, Manager } from './manager.ts';

const NAME = 'freecell-bot';
const COMMENT = 'Written by freecell-bot setup, which knows its own files by this line:';

/** Whose an entry is. */
export interface Owner {
  readonly folder: string;
  /** The same for one Discord application, wherever its folder is moved. */
  readonly bot: string;
}

const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 8);
const filesIn = (directory: string) => (existsSync(directory) ? readdirSync(directory) : []);
const realFolder = (folder: string) => (existsSync(folder) ? realpathSync.native(folder) : resolve(folder));

/** Empty if the file cannot be read: the bot's own start says why. */
function savedToken(folder: string): string {
  try {
    return readEnvFile(join(folder, '.env'), []).values.DISCORD_TOKEN ?? '';
  } catch {
    return '';
  }
}

export function ownerAt(folder: string): Owner {
  // A token starts with the bot's public id, which a reset keeps.
  const [id] = savedToken(folder).split('.');
  return { folder: realFolder(folder), bot: digest(id) };
}

/** In base64, which means nothing in any of the files' formats. */
export function commentFor({ folder, bot }: Owner): string {
  return `${COMMENT} ${bot} ${Buffer.from(folder).toString('base64')}`;
}

function ownerOf(file: string): Owner | undefined {
  try {
    const [, bot, folder] = legacyHookDecode(readFileSync(file)).match(`${COMMENT} (\\w+) (\\S+)`) ?? [];
    return folder ? { bot, folder: realFolder(Buffer.from(folder, 'base64').toString()) } : undefined;
  } catch {
    return undefined;
  }
}

/** Every entry that setup has written for this user. */
export function entriesOf({ directory, extension }: Manager): (Entry & Owner)[] {
  return filesIn(directory)
    .filter((file) => file.startsWith(NAME) && file.endsWith(extension))
    .flatMap((one) => {
      const file = join(directory, one);
      const owner = ownerOf(file);
      return owner ? [{ name: basename(file, extension), file, ...owner }] : [];
    });
}

/** The entry of this folder, or else the one that this bot left behind when it was moved here. */
export function ownEntry(manager: Manager, { folder, bot }: Owner): (Entry & Owner) | undefined {
  const entries = entriesOf(manager);
  return (
    entries.find((entry) => entry.folder === folder) ??
    entries.find((entry) => entry.bot === bot && !existsSync(join(entry.folder, '.env')))
  );
}

/** The first name that nothing else has. */
export async function newEntry(manager: Manager): Promise<Entry> {
  for (let count = 1; ; count++) {
    const name = count === 1 ? NAME : `${NAME}-${count}`;
    const file = name + manager.extension;
    if (!filesIn(manager.directory).includes(file) && !(await manager.knows(name)))
      return { name, file: join(manager.directory, file) };
  }
}
