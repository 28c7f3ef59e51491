import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DISCORD_FEATURES as features } from '../../../src/discord/index.ts';
import { riskOfAction } from '../../../src/discord/interactions/presses.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { playFrom } from '../../support/play.ts';

const names = features.flatMap(({ presses }) => Object.keys(presses));
const { play } = playFrom(numberedDeal(1));
const riskOf = (action) => riskOfAction({ play, features }, action);

/** Every name that has been in a button's id. */
const RELEASED = `after answer asPuzzle back best cases challenge consent copy count daily deal destination forget games
  help hint import launch makeRole move new next past paste period practice puzzle race read redo reminder replay restart
  results retry review rule set share show source standings stopReminders swap table takeBack tap turnTo type typed undo
  useRole`.split(/\s+/);

test('no two features handle one action', () => {
  expect(names).toEqual([...new Set(names)]);
});

test('every action that was ever released has a press', () => {
  const releases = new URL('../../releases/', import.meta.url);
  const stored = readdirSync(releases, { recursive: true })
    .filter((path) => path.endsWith('buttons.json'))
    .flatMap((path) => [...readFileSync(new URL(path, releases), 'utf8').matchAll(/"do\\":\\"(\w+)/g)])
    .map(([, name]) => name);
  expect(stored).toContain('tap');
  expect(names).toEqual(expect.arrayContaining([...RELEASED, ...stored]));
});

test('every kind of game has a board', () => {
  const { kinds } = playFrom(numberedDeal(1)).play;
  const slots = new Set(Object.values(kinds).map(({ slot }) => slot.name));
  expect(new Set(features.flatMap(({ boards = {} }) => Object.keys(boards)))).toEqual(slots);
});

test('a press risks what its command does', () => {
  const plain = names.filter((name) => !['race', 'duel', 'puzzle', 'forget'].includes(name));
  const risking = (risk: string) => plain.filter((name) => riskOf({ do: name }) === risk).sort();
  expect(risking('destroys').join(' ')).toBe(
    'after answer asPuzzle challenge chooseLesson copy daily deal easyGame endRun import launch new next nextLesson past paste playAgain practice read restart retry rule',
  );
  expect(risking('costs').join(' ')).toBe('back best coach consent duelReplay hint review');
  expect(['mine', 'solver'].map((whose) => riskOf({ do: 'replay', whose }))).toEqual(['safe', 'costs']);
});

test('where one action has several steps, each has its own risk', () => {
  const destroying = (name: string, steps: string[]) =>
    steps.filter((step) => riskOf({ do: name, step }) === 'destroys');
  const raceSteps = ['join', 'leave', 'start', 'play', 'standings', 'replay', 'rematch', 'giveUp', 'reallyGiveUp'];
  expect(destroying('race', raceSteps)).toEqual(['start', 'reallyGiveUp']);
  const duelSteps = ['play', 'decline', 'withdraw', 'result', 'rematch', 'giveUp', 'reallyGiveUp', 'playOn'];
  expect(destroying('duel', duelSteps)).toEqual(['decline', 'withdraw', 'rematch', 'reallyGiveUp']);
  expect(destroying('puzzle', ['open', 'next', 'day', 'shared', 'ratings'])).toEqual(['open', 'next', 'day', 'shared']);
  expect([true, false].map((sure) => riskOf({ do: 'forget', sure }))).toEqual(['destroys', 'safe']);
});

test('an action that no feature handles never counts as safe', () => {
  expect(() => riskOf({ do: 'joust' })).toThrow('No feature handles');
});
