import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Variant } from '../rules/ruleset.ts';

/** The tables that `npm run fit` makes, each a JSON array of integers. */
export type TableName = `order-${Variant}` | `net-${Variant}` | 'rating';

const loaded = new Map<TableName, Int16Array>();

export function tablePath(name: TableName): string {
  return join(dirname(createRequire(import.meta.url).resolve('#package')), 'assets', 'solver', `${name}.json`);
}

export function fittedTable(name: TableName): Int16Array {
  const table = loaded.get(name) ?? Int16Array.from(JSON.parse(readFileSync(tablePath(name), 'utf8')));
  loaded.set(name, table);
  return table;
}
