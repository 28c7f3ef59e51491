import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from './support/folder.ts';

const CLIENT = 'rules notation words dates render play';
const MAY_IMPORT = {
  rules: '',
  notation: 'rules',
  words: 'rules notation',
  dates: 'rules notation words',
  solver: 'rules notation',
  render: 'rules notation words',
  workers: 'rules notation words solver render',
  db: '',
  play: 'rules notation words dates solver render workers db',
  discord: `${CLIENT} discord.js`,
  commands: `${CLIENT} discord discord.js`,
  table: CLIENT,
  playground: '',
  bot: `${CLIENT} solver workers db discord commands table discord.js`,
  cli: `${CLIENT} solver workers db discord commands table bot playground discord.js`,
};

const folderOf = (layer: string) => (layer === 'commands' ? layer : `src/${layer}`);
const importing = (path: string) => `import { thing } from '${path}';\n\nthing();\n`;

const BETWEEN_LAYERS = Object.entries(MAY_IMPORT).flatMap(([from, allowed]) =>
  [...Object.keys(MAY_IMPORT), 'discord.js']
    .filter((to) => to !== from)
    .map((to) => {
      const path = to === 'discord.js' ? to : posix.relative(folderOf(from), `${folderOf(to)}/index.ts`);
      return [folderOf(from), importing(path), allowed.split(' ').includes(to)];
    }),
);

const WITHIN_LAYERS = [
  ['src/rules', importing('node:fs'), false],
  ['src/play/race', importing('../daily/index.ts'), true],
  ['src/play/race', importing('../daily/days.ts'), false],
  ['src/play/race', importing('../puzzle/index.ts'), false],
  ['src/play/race', importing('../index.ts'), false],
  ['src/play/daily/season', importing('../days.ts'), true],
  ['src/play/daily/season', importing('../../game/index.ts'), true],
  ['src/play/daily/season', importing('../../race/index.ts'), false],
  ['src/play/unlisted', importing('../game/index.ts'), false],
  ['src/table/server', importing('../../play/race/index.ts'), true],
  ['src/table/server', importing('../../play/race/lobby.ts'), false],
  ['src/table/server', 'export const read = (play) => play.db;\n', false],
  ['src/discord/race', 'export const read = ({ db }) => db;\n', false],
  ['src/discord/race', importing('../game/board.ts'), true],
  ['src/discord/game', importing('../race/board.ts'), false],
  ['src/discord/game', importing('../race/buttons.ts'), true],
  ['src/discord/interactions', importing('../race/buttons.ts'), false],
  ['src/discord/posts', importing('../daily/posts.ts'), false],
];

test('the linter refuses exactly what crosses a border', () => {
  const root = tempFolder();
  for (const config of ['biome.json', 'borders.grit']) copyFileSync(config, join(root, config));
  const cases = [...BETWEEN_LAYERS, ...WITHIN_LAYERS].map(([folder, code, isAllowed], index) => {
    const file = `${folder}/case-${index}.ts`;
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), code);
    return { file, code, isAllowed };
  });

  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const flags = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...flags], { cwd: root, encoding: 'utf8' });
  const refused = [...stdout.matchAll(/title=plugin,file=[^,]*(case-\d+\.ts)/g)].map(([, name]) => name);
  expect(cases.filter(({ file, isAllowed }) => isAllowed === refused.includes(posix.basename(file)))).toEqual([]);
});
