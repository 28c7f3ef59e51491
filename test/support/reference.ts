import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Other people made the reference data, so it lives outside the project. */
export function referencePath(name: string): string {
  const folder = process.env.REFERENCE_DATA;
  if (!folder) throw new Error('Set REFERENCE_DATA to the folder of reference data; docs/contributing.md lists it.');
  const path = join(folder, name);
  if (!existsSync(path)) throw new Error(`REFERENCE_DATA is ${folder}, which has no ${name}.`);
  return path;
}

/** The names in one of its folders. There must be some, or a test of each would pass by testing nothing. */
export function referenceFiles(folder: string, ending = ''): string[] {
  const names = readdirSync(referencePath(folder)).filter((name) => name.endsWith(ending));
  if (names.length === 0) throw new Error(`The reference data's ${folder} is empty.`);
  return names;
}
