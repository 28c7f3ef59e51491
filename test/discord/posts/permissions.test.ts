import { describe, expect, test } from 'vitest';
import { startWorld } from '../../support/bot.ts';

describe('a lost permission', () => {
  /** Today's post is out, so nothing is due for twelve hours. */
  async function posted() {
    const world = await startWorld();
    await world.ann.run('/freecell-admin daily').final();
    const lines = (start: string) => world.logged.filter(({ msg }) => msg.startsWith(start));
    return Object.assign(world, { lines });
  }

  test('is logged and counted at once, and so is its return', async () => {
    const { discord, server, ann, lines, metrics } = await posted();
    server.general.denyBot('SendMessages');
    await discord.waitFor('the pause', () => lines('Paused').length > 0);
    expect(lines('Paused')).toMatchObject([{ guildId: server.id, reason: expect.stringContaining('Send Messages') }]);
    expect(await metrics.registry.metrics()).toMatch(
      /posts_total\{outcome="paused"\} 1\n.*^freecell_paused_channels 1$/ms,
    );
    expect((await ann.run('/freecell-admin status').final()).text).not.toContain('Last error: none');

    server.general.denyBot();
    await discord.waitFor('the end of the pause', () => lines('Resumed').length > 0);
    expect(await metrics.registry.metrics()).toMatch(/^freecell_paused_channels 0$/m);
  });

  test('is noticed at start, if it was lost while the bot was away', async () => {
    const world = await posted();
    await world.stop();
    world.server.general.denyBot('AttachFiles');
    await world.start();
    expect(world.lines('Paused')).toHaveLength(1);
  });

  test('is noticed at set-up, though the post is not yet due', async () => {
    const { server, ann, logged } = await startWorld();
    server.general.denyBot('AttachFiles');
    await ann.run('/freecell-admin daily time:20:00').final();
    expect(logged.filter(({ msg }) => msg.startsWith('Paused'))).toHaveLength(1);
  });
});

test.each([
  ['/freecell-admin status', true],
  ['/freecell-admin daily', true],
  ['/freecell leaderboard', false],
])('%s gives the invite link in a server without the bot', async (line, commandsOnly) => {
  const { discord, bot } = await startWorld();
  const server = discord.addServer('No bot', { withBot: false, commandsOnly });
  const user = discord.addUser('Dan', { installedApp: !commandsOnly });
  server.grant(user, 'ManageGuild');
  const answer = await discord.as(user, server.general).run(line).final();
  expect(answer).toMatchObject({ text: expect.stringContaining(bot.inviteUrl), buttons: [{ url: bot.inviteUrl }] });
});
