import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { Advice, TOKEN_SHAPE } from './advice.ts';

interface Expected {
  readonly name: string;
  readonly isFreeText?: boolean;
}

/** A line with no setting's name. It may be a secret, so only its number is ever shown. */
interface LooseLine {
  readonly number: number;
  /** What in it may be a bot's token. */
  readonly token: string | undefined;
}

interface EnvFile {
  readonly values: Record<string, string>;
  readonly looseLines: LooseLine[];
}

const LONE_WORD = /^\W*(?:Bot\s+)?(\w[\w.-]{7,})\W*$/i;
export const LINE_BREAK = /\r\n?|\n/;

export function readEnvText(path: string): string {
  if (!existsSync(path)) {
    if (existsSync(`${path}.txt`))
      throw new Advice(`Your editor saved the settings as ${path}.txt. Rename it to .env.`);
    return '';
  }
  try {
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw new Advice(`${path} cannot be read (${(error as Error).message}). Make it a file that this user may read.`);
  }
}

/** Whether dotenv takes for a comment a `#` that may be part of the value. */
function isCutShort({ isFreeText }: Expected, line: string, value: string): boolean {
  const written = line.replace(/^[^=:]*[=:]/, '');
  const rest = written.slice(written.indexOf(value) + value.length);
  if (!written.trimStart().startsWith(value) || !rest.trimStart().startsWith('#')) return false;
  if (!isFreeText) return value !== '' && rest.startsWith('#');
  return !/^\s+#(\s|$)/.test(rest) || /[\\/]|\.db\s*$/.test(rest);
}

function notUtf8(path: string, line: number): Advice {
  return new Advice(`Line ${line} of ${path} is not UTF-8. Save the file again, with UTF-8 as its encoding.`);
}

/** What a `.env` file holds, if there is one. A line that seems meant for a setting, but cannot be read, is refused. */
export function readEnvFile(path: string, settings: readonly Expected[]): EnvFile {
  const values: Record<string, string> = {};
  const looseLines: LooseLine[] = [];
  // Line by line, so that an unclosed quote cannot swallow the next setting.
  for (const [index, line] of readEnvText(path).split(LINE_BREAK).entries()) {
    const [entry] = Object.entries(parse(line));
    // UTF-16 with no mark leaves NULs.
    if (/\0[^\0]/.test(line)) throw notUtf8(path, index + 1);
    if (entry && !TOKEN_SHAPE.test(entry[0])) {
      // dotenv turns the `\n` of "C:\new\freecell.db" into a line break.
      const value = entry[1].replaceAll('\n', '\\n').replaceAll('\r', '\\r');
      const name = entry[0].toUpperCase();
      const setting = settings.find((one) => one.name === name);
      // A byte of an older code page leaves U+FFFD, which does no harm in a comment.
      if (setting && value.includes('\ufffd')) throw notUtf8(path, index + 1);
      if (setting && isCutShort(setting, line, entry[1])) {
        throw new Advice(
          `Line ${index + 1} of ${path} has a #, which would cut ${name} short. If it is part of the value, put the ` +
            `value in quotes: ${name}="…". If it starts a comment, or if the bot has already run with this line, ` +
            'delete it and what follows.',
        );
      }
      // A blank left over from .env.example does not cancel a line that was added above it.
      values[name] = value || (values[name] ?? '');
      continue;
    }
    const text = line.split('#')[0].trim();
    const meant = settings.find(({ name }) => text.toUpperCase().includes(name));
    if (meant) throw new Advice(`Line ${index + 1} of ${path} cannot be read. Write it as ${meant.name}=value.`);
    if (text) looseLines.push({ number: index + 1, token: TOKEN_SHAPE.exec(text)?.[0] ?? LONE_WORD.exec(text)?.[1] });
  }
  return { values, looseLines };
}
