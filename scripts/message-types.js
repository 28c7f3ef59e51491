// Writes the type of each message's values from the English catalogue, so that tsc checks every use of a key.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const NUMERIC = [TYPE.number, TYPE.date, TYPE.time, TYPE.plural];

function placeholdersIn(elements, types = new Map()) {
  for (const { type, value, options = {} } of elements) {
    if (type === TYPE.literal || type === TYPE.pound) continue;
    const [name] = value.split('_');
    if (NUMERIC.includes(type)) types.set(name, 'number');
    else if (type === TYPE.select) types.set(name, 'string');
    else if (!types.has(name)) types.set(name, 'Value');
    for (const option of Object.values(options)) placeholdersIn(option.value, types);
  }
  // The formatter supplies it.
  types.delete('form');
  return types;
}

function declaration([key, message]) {
  try {
    const fields = [...placeholdersIn(parse(message, { ignoreTag: true }))].map(([name, type]) => `${name}: ${type}`);
    return `  '${key}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'undefined'};`;
  } catch (cause) {
    throw new Error(`${key} in assets/words/en.json is not an ICU message: ${cause.message}`);
  }
}

const inProject = (path) => new URL(`../${path}`, import.meta.url);
const english = JSON.parse(readFileSync(inProject('assets/words/en.json'), 'utf8'));
const lines = [
  '// Written by scripts/message-types.js.',
  "import type { Value } from './result.ts';",
  'export interface Messages {',
  ...Object.entries(english).map(declaration),
  '}',
];
writeFileSync(inProject('src/rules/messages.d.ts'), `${lines.join('\n')}\n`);
