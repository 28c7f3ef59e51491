import { pressStep } from '../support/race.ts';
import { commands, SCREENS, type Screen, winDeal } from '../support/screens.ts';
import type { Sight } from '../support/walker.ts';

export function asAdmin(...lines: string[]): Screen {
  return async (player, { server }) => {
    server.grant(player.user, 'ManageGuild');
    let message: unknown;
    for (const line of lines) message = await player.run(`/freecell-admin ${line}`).final();
    return message;
  };
}

const after =
  (...lines: string[]): Screen =>
  (player) =>
    commands(player, ...lines);

/** Those with buttons to walk, and those that only have something to say. */
export const ALL_SCREENS: Record<string, Screen> = {
  'first game': after('new deal:1'),
  'text board': after('settings text-board:true', 'new deal:1', 'move moves:3a', 'hint'),
  "Baker's Game": after('new deal:1 variant:baker', 'move moves:3a', 'help'),
  'illegal move': after('new deal:1', 'move moves:3a 12'),
  'unreadable move': after('new deal:1', 'move moves:3?'),
  'unreadable board': after('import board:JD KD 2S'),
  'unreadable date': after('daily date:99'),
  'future daily': after('daily date:2090-01-01'),
  'review of the open daily': after('daily', 'review'),
  'no table': after('table'),
  export: after('new deal:1', 'export'),
  'statistics with a win': async (player, world) => {
    await winDeal(player, world);
    return commands(player, 'stats');
  },
  async 'challenge won'(player, world, newPlayer) {
    const sharer = newPlayer();
    await pressStep(player, await pressStep(sharer, await winDeal(sharer, world), 'share'), 'challenge');
    return winDeal(player, world);
  },
  'posting off': asAdmin('status'),
  'unreadable time': asAdmin('daily time:99'),
  'unknown zone': asAdmin('daily timezone:Q9'),
  'posting late': asAdmin('daily time:23:30 timezone:UTC', 'status'),
  'posting stopped': asAdmin('off'),
  'posting with threads': asAdmin('daily thread:true'),
  async 'Ping me'(player, { server, discord }) {
    for (const user of [player.user, discord.bot]) server.grant(user, 'ManageGuild', 'ManageRoles');
    return player.run('/freecell-admin daily ping-me:true').final();
  },
  "no champion's role": asAdmin('champion'),
  "champion's role": async (player, { server, discord }) => {
    for (const user of [player.user, discord.bot]) server.grant(user, 'ManageGuild', 'ManageRoles');
    return player.run('/freecell-admin champion', { role: server.addRole('1') }).final();
  },
  'nothing unfair': asAdmin('fair-play date:2020-01-01'),
  results: asAdmin('results'),
  'future standings': after('leaderboard date:2090-01-01'),
  ...SCREENS,
};

/** All that can be read on a message and its box, but for what is drawn in its picture. */
export function textsOn({ message, modal }: Sight): string[] {
  const fields = ['label', 'placeholder', 'description', 'title'];
  const texts = [message.content, ...message.attachments.map(({ description }) => description)];
  JSON.stringify([message.components, modal], (field, value) => {
    if (fields.includes(field)) texts.push(value);
    return value;
  });
  return texts.filter(Boolean);
}
