import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Other people made the reference data, so it lives outside the project. */
export function referencePath(name: string): string {
  const folder = process.env.REFERENCE_DATA;
  if (!folder) throw new Error('Set REFERENCE_DATA to the folder of reference data; docs/contributing.md lists it.');
  const path = join(folder, name);
  if (!existsSync(path)) throw new Error(`REFERENCE_DATA is ${folder}, which has no ${name}.`);
  return path;
}
