import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ignoredSettings } from '../../src/bot/settings.ts';
import { tempFolder } from '../support/folder.ts';

function ignored(file: string, environment = {}) {
  const path = join(tempFolder(), '.env');
  writeFileSync(path, file);
  return ignoredSettings(environment, path);
}

const mistakeFor = (name: string) => [{ isMistake: true, finding: expect.stringContaining(`Did you mean ${name}?`) }];

test.each([
  ['DAILY_TIME_ZONE', 'DAILY_TIMEZONE'],
  ['DIALY_SEED', 'DAILY_SEED'],
  ['DISCORD_TOKN', 'DISCORD_TOKEN'],
  ['HEALTH-PORT', 'HEALTH_PORT'],
  ['PLAYER_RATELIMIT', 'PLAYER_RATE_LIMIT'],
])('%s is a mistake for %s, in the file or the environment', (typed, name) => {
  expect(ignored(`${typed}=x`)).toEqual(mistakeFor(name));
  expect(ignored('', { [typed]: 'x' })).toEqual(mistakeFor(name));
});

test.each([
  ['TIMEZONE', 'DAILY_TIMEZONE'],
  ['DISCORD_BOT_TOKEN', 'DISCORD_TOKEN'],
  ['FREECELL_DATABASE_PATH', 'DATABASE_PATH'],
])('%s is a mistake for %s in the file alone', (typed, name) => {
  expect(ignored(`${typed}=x`)).toEqual(mistakeFor(name));
  expect(ignored('', { [typed]: 'x' })).toEqual([]);
});

test('lower case counts in the file, and not in the environment', () => {
  expect(ignored('log_level=warn')).toEqual([]);
  expect(ignored('', { log_level: 'warn' })).toEqual(mistakeFor('LOG_LEVEL'));
});

test("other programs' settings, blanks and a slip beside the real name are no mistakes", () => {
  expect(ignored('DAILY_TIME_ZONE=', { DATABASE_PASS: 'x', DATABASE_URL: 'x', PORT: '1', TZ: 'UTC' })).toEqual([]);
  const findings = ignored('COMPOSE_PROJECT_NAME=cards\nDAILY_SEEDS=secret', { DAILY_SEED: 'secret' });
  expect(findings.map(({ isMistake }) => isMistake)).toEqual([false, false]);
  expect(JSON.stringify(findings)).not.toContain('secret');
});

test('a token under any other name, or with none below an old one, is a mistake that is not shown', () => {
  const token = `${'MTIz'.repeat(6)}.GaBcDe.${'x_y-'.repeat(9)}`;
  expect(ignored(`KEY=${token}`)).toEqual(mistakeFor('DISCORD_TOKEN'));
  const findings = ignored(`DISCORD_TOKEN=old\nmy settings\n${token}`);
  expect(findings).toEqual([
    { isMistake: false, finding: expect.stringMatching(/^Line 2 /) },
    { isMistake: true, finding: expect.stringMatching(/^Line 3 .* after DISCORD_TOKEN=/) },
  ]);
  expect(JSON.stringify(findings)).not.toContain('GaBcDe');
});
