import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';

const MAY_IMPORT: Record<string, string[]> = {
  rules: [],
  solver: ['rules', 'node:fs'],
  render: ['rules', 'node:fs'],
  workers: ['rules', 'solver', 'verdict', 'render', 'node:fs'],
  store: ['rules', 'verdict', 'node:fs'],
  play: ['rules', 'solver', 'verdict', 'render', 'workers', 'store', 'node:fs'],
  discord: ['rules', 'render', 'store', 'play', 'commands', 'discord.js', '@discordjs/rest', 'node:fs'],
  commands: ['rules', 'render', 'store', 'play', 'discord', 'discord.js', '@discordjs/rest', 'node:fs'],
  playground: ['node:fs'],
};
const PACKAGES = ['discord.js', '@discordjs/rest', 'node:fs'];

const folderOf = (layer: string) => (layer === 'commands' ? layer : `src/${layer}`);

function specifier(from: string, to: string): string {
  if (PACKAGES.includes(to)) return to;
  const file = to === 'verdict' ? 'src/solver/verdict.ts' : `${folderOf(to)}/thing.ts`;
  return posix.relative(folderOf(from), file);
}

test('the linter refuses exactly the imports that run against the design', () => {
  const root = tempFolder();
  copyFileSync('biome.json', join(root, 'biome.json'));
  const targets = [...Object.keys(MAY_IMPORT), 'cli', 'verdict', ...PACKAGES];
  const forbidden: string[] = [];
  for (const [from, allowed] of Object.entries(MAY_IMPORT)) {
    for (const to of targets.filter((to) => to !== from && !(from === 'solver' && to === 'verdict'))) {
      const file = `${folderOf(from)}/uses-${to.replace(/\W/g, '')}.ts`;
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), `import { thing } from '${specifier(from, to)}';\n\nthing();\n`);
      if (!allowed.includes(to)) forbidden.push(file);
    }
  }

  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const flags = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...flags], { cwd: root, encoding: 'utf8' });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=([^,]+)/g)].map(([, file]) =>
    file.replace(root, '').replaceAll('\\', '/').replace(/^\//, ''),
  );
  expect([...new Set(refused)].sort()).toEqual(forbidden.sort());
});
