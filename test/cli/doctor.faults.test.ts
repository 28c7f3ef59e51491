import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../../bench/live/free-port.ts';
import { backupFolder } from '../../src/db/backups.ts';
import { install } from '../support/process.ts';

test('before the first start it passes, prints the invite link and makes nothing', async () => {
  const { discord, host } = await install({}, { userInstall: false });
  const { code, output } = await host.run('doctor');
  expect(output).toMatch(new RegExp(`tick User Install[\\s\\S]*Invite link: https:\\S*client_id=${discord.bot.id}`));
  expect([code, existsSync(host.databasePath), discord.gateway.identifies]).toEqual([0, false, 0]);
});

test('it names a wrong setting, a missing or refused token and an unreachable Discord', async () => {
  const { host } = await install();
  for (const [env, problem] of [
    [{ HEALTH_PORT: 'x' }, /PROBLEM +Settings.*\n.*HEALTH_PORT/],
    [{ DISCORD_TOKEN: '' }, /PROBLEM +Token: DISCORD_TOKEN is not set/],
    [{ DISCORD_TOKEN: 'wrong' }, /PROBLEM +Token: Discord refused/],
    [{ DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` }, /PROBLEM +Token: Discord could not be reached/],
  ]) {
    expect(await host.spawn(['doctor'], { env }).ended).toMatchObject({
      code: 1,
      output: expect.stringMatching(problem),
    });
  }
});

test('it names a wrong clock, a backups folder that cannot be written, and a health port that is taken', async () => {
  const { discord, host } = await install({}, { now: () => Date.now() - 3 * 86_400_000 });
  mkdirSync(dirname(host.databasePath));
  symlinkSync('/a/disk/that/is/not/mounted', backupFolder(host.databasePath));
  const { code, output } = await host.spawn(['doctor'], { env: { HEALTH_PORT: new URL(discord.apiUrl).port } }).ended;
  expect(output).toMatch(/PROBLEM +Backups: \S+backups cannot be used/);
  expect(output).toMatch(/PROBLEM +Health: it cannot listen/);
  expect(output).toMatch(/PROBLEM +Clock: This computer's clock is 3 days ahead/);
  expect(code).toBe(1);
});

test('beside a running bot it finds what is wrong with each daily channel', async () => {
  const { discord, ann, host } = await install();
  const servers = Array.from({ length: 7 }, () => discord.addServer());
  const [muted, hidden, deleted, allowedByRole, administered, pinging] = servers;
  await host.start();
  for (const server of servers) {
    server.grant(ann.user, 'ManageGuild');
    await discord.as(ann.user, server.general).run('/freecell-admin daily', { channel: server.general }).final();
    await discord.waitFor('the daily post', () => server.general.messages().length > 0);
  }
  const [, bots] = [ann.user, discord.bot].map((user) => pinging.grant(user, 'ManageRoles'));
  await discord.as(ann.user, pinging.general).run('/freecell-admin daily ping-me:true').final();
  expect(await host.run('doctor')).toMatchObject({ code: 0, output: expect.stringContaining('7 of 7 work') });

  await host.bot.kill();
  muted.general.denyBot('SendMessages', 'AttachFiles');
  hidden.general.denyBot('ViewChannel');
  deleted.general.delete();
  const role = allowedByRole.addRole('Bots');
  allowedByRole.join(discord.bot, role);
  allowedByRole.general.overwrite(allowedByRole.everyone, { deny: ['SendMessages'] });
  allowedByRole.general.overwrite(role, { allow: ['SendMessages'] });
  administered.grant(discord.bot, 'Administrator');
  administered.general.denyBot('SendMessages');
  pinging.setPermissions(bots, []);

  const { code, output } = await host.run('doctor');
  const problems = [...output.matchAll(/^PROBLEM +Channel \d+ in server (\d+): (.*)/gm)].map(([, id, why]) => [
    id,
    why,
  ]);
  expect(problems).toEqual([
    [muted.id, 'the bot lacks Send Messages, Attach Files.'],
    [hidden.id, 'the bot lacks View Channel.'],
    [deleted.id, 'the channel has been deleted.'],
    [pinging.id, 'the bot lacks Manage Roles, which Ping me needs.'],
  ]);
  expect([code, discord.gateway.identifies, discord.violations]).toEqual([1, 1, []]);
});
