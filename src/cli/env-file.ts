import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeText } from '../rules/decode-text.ts';
import { Advice } from './advice.ts';

function readText(path: string): string {
  if (!existsSync(path)) {
    if (existsSync(`${path}.txt`))
      throw new Advice(`Your editor saved the settings as ${path}.txt. Rename it to .env.`);
    return '';
  }
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new Advice(`${path} cannot be read (${(error as Error).message}). Make it a file that this user may read.`);
  }
}

/** Every value in a `.env` file. A line that seems meant for one of `names`, but cannot be read, is refused. */
export function readWholeEnvFile(path: string, names: readonly string[]): Record<string, string> {
  const values: Record<string, string> = {};
  // Line by line, so that an unclosed quote cannot swallow the next setting.
  for (const [index, line] of readText(path)
    .split(/\r\n?|\n/)
    .entries()) {
    const [entry] = Object.entries(parse(line));
    if (entry) {
      // dotenv turns the `\n` of "C:\new\freecell.db" into a line break.
      const value = entry[1].replaceAll('\n', '\\n').replaceAll('\r', '\\r');
      const name = entry[0].toUpperCase();
      // A blank left over from .env.example does not cancel a line that was added above it.
      values[name] = value || (values[name] ?? '');
      continue;
    }
    const meant = names.find((name) => line.split('#')[0].toUpperCase().includes(name));
    if (meant) throw new Advice(`Line ${index + 1} of ${path} cannot be read. Write it as ${meant}=value.`);
  }
  return values;
}

/** The values that a `.env` file gives to `names`. A missing file gives none. */
export function readEnvFile(path: string, names: readonly string[]): Record<string, string> {
  return Object.fromEntries(Object.entries(readWholeEnvFile(path, names)).filter(([name]) => names.includes(name)));
}
