import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nextLoginWait, openLoginRecord } from '../../../src/discord/connection/login-record.ts';
import { Gateway, type GatewayOptions } from '../../../src/playground/api/gateway.ts';
import { World } from '../../../src/playground/model/world.ts';
import { tempFolder } from '../../support/folder.ts';

const DAY_MS = 86_400_000;

/** Starts of the bot against the stand-in's count, with all waiting done on a controlled clock. */
function host(options: GatewayOptions = {}, path = join(tempFolder(), 'logins')) {
  const state = { now: 0, clockAhead: 0, logins: [] as number[] };
  const world = new World({ now: () => state.now });
  const gateway = new Gateway(world, options);
  /** Gives how long it waited. */
  function start(): number {
    const [from, take, { shards }] = [state.now, openLoginRecord(path), gateway.describe()];
    const ask = () => take(shards, gateway.describe(), state.now + state.clockAhead);
    for (let wait = ask(); wait; wait = ask()) state.now += wait.ms;
    gateway.useLogins(shards);
    state.logins.push(...Array(shards).fill(state.now));
    return state.now - from;
  }
  return Object.assign(state, { path, world, gateway, start });
}

type Host = ReturnType<typeof host>;

const putBackOldRecord = ({ path }: Host) =>
  writeFileSync(path, JSON.stringify({ savedMs: 0, at: -DAY_MS, counted: 0 }));

test.each<[string, GatewayOptions, ((bot: Host) => void)?]>([
  ['behind a proxy that hides the count', { hidesLogins: true, shards: 3 }],
  ['that loses its volume each time', { shards: 4 }, ({ path }) => rmSync(path)],
  ['whose files are put back each time', { shards: 4 }, putBackOldRecord],
  ['whose clock is set back each time', { hidesLogins: true, shards: 4 }, (bot) => (bot.clockAhead -= DAY_MS)],
])('a crash loop %s stays under 1,000 logins in any 24 hours', (_, options, afterCrash) => {
  const bot = host(options);
  bot.start();
  // The worst time to begin is shortly before Discord's count is reset.
  bot.now += DAY_MS - 60_000;
  for (; bot.logins.length < 1200; bot.now += 100) {
    afterCrash?.(bot);
    bot.start();
  }
  const spans = bot.logins.slice(999).map((time, index) => time - bot.logins[index]);
  expect(Math.min(...spans)).toBeGreaterThan(DAY_MS);
  expect(bot.world.violations).toEqual([]);
});

test('sixty restarts of three shards do not wait, nor does one after a run that stayed up', () => {
  const bot = host({ shards: 3 });
  const waits = Array.from({ length: 70 }, bot.start);
  expect([Math.max(...waits.slice(0, 60)), waits.at(-1)]).toEqual([0, 450_000]);
  const before = readFileSync(bot.path);
  expect(nextLoginWait(bot.path, bot.gateway.describe(), bot.now)?.why).toContain('keeps crashing');
  expect(readFileSync(bot.path)).toEqual(before);
  bot.now += 600_000;
  expect(bot.start()).toBe(0);
});

test('a record that cannot be written makes each start wait, and one that cannot be read is begun again', () => {
  const unwritable = host({ hidesLogins: true }, join(tempFolder(), 'missing', 'logins'));
  expect([unwritable.start(), unwritable.start()]).toEqual([150_000, 150_000]);
  const garbled = host();
  writeFileSync(garbled.path, 'garbage');
  expect(garbled.start()).toBe(0);
  expect(JSON.parse(readFileSync(garbled.path, 'utf8'))).toMatchObject({ counted: 1 });
});

test("the day's last logins are left until Discord's reset", () => {
  const bot = host();
  bot.gateway.useLogins(998);
  bot.now += DAY_MS - 5000;
  expect(bot.start()).toBe(5000);
});
