import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkLibrary } from '../../scripts/check-library.js';
import { tempFolder } from '../support/folder.ts';

test('the documented example runs and type-checks, released paths resolve, and new folders do not', {
  tags: 'slow',
}, () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(process.cwd(), join(folder, 'node_modules', 'freecell-bot'), 'junction');
  expect(() => checkLibrary(folder)).not.toThrow();
});
