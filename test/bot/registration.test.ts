import { Locale } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { StandIn } from '../../src/playground/stand-in.ts';
import { addLanguage, ENGLISH, languageOf } from '../../src/words/languages.ts';
import { startWorld } from '../support/bot.ts';

const withLanguage = (language: string, catalogue: Record<string, string>) =>
  onTestFinished(addLanguage(language, catalogue));
const puts = ({ requests }: StandIn) => requests.filter(({ method }) => method === 'PUT').map(({ status }) => status);
const entryPoint = ({ world }: StandIn) => world.commands.find(({ type }) => type === 4);

function named({ world }: StandIn, ...path: string[]) {
  return path.reduce((node, name) => node.options.find((option) => option.name === name), { options: world.commands });
}

describe('with Activities on', () => {
  test.each([true, false])('the Entry Point command is kept as it is (User Install: %s)', async (userInstall) => {
    const world = await startWorld({ standIn: { activities: true, userInstall } });
    const { discord } = world;
    const { id } = Object.assign(entryPoint(discord), { name: 'launch', description: 'Our own', handler: 1 });
    await world.start();
    expect(puts(discord)).toEqual([200]);
    named(discord, 'freecell').description = 'Changed elsewhere';
    await world.start();
    expect(puts(discord)).toEqual([200, 200]);
    expect(entryPoint(discord)).toMatchObject({ id, description: 'Our own', handler: 1 });
  });

  test('nothing is sent blind, and health says so until it has worked', async () => {
    const world = await startWorld({ standIn: { activities: true } });
    const down = world.discord.faults.fail('get-commands', { status: 500, times: Number.POSITIVE_INFINITY });
    await world.start();
    expect([world.bot.health().commands, puts(world.discord)]).toEqual([false, [200]]);
    down.cancel();
    await world.pass(60_000);
    await world.pass(60_000);
    expect(world.bot.health()).toEqual({ gateway: true, storage: true });
  });
});

test('a long rate limit holds nothing up, and is not asked into', async () => {
  const world = await startWorld();
  named(world.discord, 'freecell').description = 'Changed elsewhere';
  world.discord.faults.fail('put-commands', { status: 429, retryAfter: 3600 });
  await world.start();
  expect(world.bot.registrationFailure()).toMatch(/rate limiting this bot for 6[01] minutes, until \d/);
  await world.pass(60_000);
  expect(puts(world.discord)).toEqual([200, 429]);
});

describe('translations', () => {
  test('reach descriptions and choices, in each locale that a language serves, and are sent once', async () => {
    const world = await startWorld();
    const { discord } = world;
    withLanguage('zh', {
      'command.leaderboard': "Table l''a",
      'command.option.variant': 'Rules in zh',
      'command.choice.baker': 'Baker in zh',
      'command.option.cells': 'x'.repeat(101),
    });
    // Its locale is spelt like a command's id.
    withLanguage('id', { 'command.leaderboard': 'Klasemen' });
    await world.start();
    const both = (text: string) => ({ 'zh-CN': text, 'zh-TW': text });
    expect(named(discord, 'freecell', 'leaderboard')).toMatchObject({
      description: ENGLISH.say('command.leaderboard'),
      description_localizations: { ...both("Table l'a"), id: 'Klasemen' },
    });
    expect(named(discord, 'freecell', 'new', 'variant')).toMatchObject({
      description_localizations: both('Rules in zh'),
      choices: [{ value: 'freecell' }, { value: 'baker', name_localizations: both('Baker in zh') }],
    });
    expect(named(discord, 'freecell', 'new', 'cells').description_localizations?.['zh-CN']).toBeUndefined();
    expect(named(discord, 'freecell', 'new').name_localizations).toBeUndefined();

    await world.start();
    expect(puts(discord)).toEqual([200, 200]);
    withLanguage('id', { 'command.leaderboard': 'Peringkat' });
    await world.start();
    expect(puts(discord)).toEqual([200, 200, 200]);
  });

  test('in Spanish reach both its locales, and English needs none', async () => {
    withLanguage('es', { 'command.leaderboard': 'Clasificación' });
    const { discord } = await startWorld();
    const translations = named(discord, 'freecell', 'leaderboard').description_localizations;
    expect(translations).toMatchObject({ 'es-ES': 'Clasificación', 'es-419': 'Clasificación' });
    expect(Object.values(Locale).filter((locale) => languageOf(locale) === 'en' && translations[locale])).toEqual([]);
  });
});
