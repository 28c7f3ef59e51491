import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { Advice } from './advice.ts';

/** PowerShell's `>` and Notepad's "Unicode" write UTF-16, which shows in the mark or in the first character's zero byte. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function readText(path: string): string {
  if (!existsSync(path)) {
    if (existsSync(`${path}.txt`))
      throw new Advice(`Your editor saved the settings as ${path}.txt. Rename it to .env.`);
    return '';
  }
  try {
    return decode(readFileSync(path));
  } catch (error) {
    throw new Advice(`${path} cannot be read (${(error as Error).message}). Make it a file that this user may read.`);
  }
}

/** The values that a `.env` file gives to `names`. A missing file gives none. */
export function readEnvFile(path: string, names: readonly string[]): Record<string, string> {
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
      if (names.includes(name)) values[name] = value || (values[name] ?? '');
      continue;
    }
    const meant = names.find((name) => line.split('#')[0].toUpperCase().includes(name));
    if (meant) throw new Advice(`Line ${index + 1} of ${path} cannot be read. Write it as ${meant}=value.`);
  }
  return values;
}
