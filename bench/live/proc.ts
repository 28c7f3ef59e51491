import { existsSync, readFileSync } from 'node:fs';

/** A number that Linux keeps on a process or the machine. NaN elsewhere. */
export function fromProc(file: string, pattern: RegExp): number {
  const path = `/proc/${file}`;
  return existsSync(path) ? Number(pattern.exec(readFileSync(path, 'utf8'))?.[1]) : Number.NaN;
}
