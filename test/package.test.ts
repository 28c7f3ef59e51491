import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

interface Locked {
  dev?: boolean;
  engines?: { node?: string };
}

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const { engines, scripts } = JSON.parse(read('package.json'));
const locked: Record<string, Locked> = JSON.parse(read('package-lock.json')).packages;

/** The Nodes on which src/db/sqlite.ts loads each driver. */
const DRIVERS: Record<string, string> = {
  'node_modules/better-sqlite3': '^20.19.0',
  'node_modules/better-sqlite3-13': '>=22.14.0',
};

test('every package that the bot runs on supports every Node that the bot does', () => {
  const narrower = Object.entries(locked).filter(
    ([path, { dev, engines: theirs }]) => !dev && !subset(DRIVERS[path] ?? engines.node, theirs?.node ?? '*'),
  );
  expect(narrower.map(([path, { engines }]) => `${path} needs ${engines?.node}`)).toEqual([]);
});

test('every npm script means the same to cmd.exe as to sh', () => {
  const portable = /^(node|tsc|vitest|biome|knip)( ([\w./-]+|"[\w ]+"))*$/;
  const commands = Object.values<string>(scripts).flatMap((script) => script.split(' && '));
  expect(commands.filter((command) => !portable.test(command))).toEqual([]);
});
