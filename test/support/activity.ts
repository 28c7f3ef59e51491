import type { Actor } from '../../src/playground/stand-in.ts';
import type { WorldOptions } from './bot.ts';
import { startWorldWithTable } from './table.ts';

/** The whole bot with its table on and set up as an Activity. */
export async function startWorldWithActivity(options: WorldOptions = {}) {
  const world = await startWorldWithTable({
    ...options,
    standIn: { activities: true, ...options.standIn },
    env: { DISCORD_CLIENT_SECRET: 'stand-in-client-secret', ...options.env },
  });
  const origin = `https://${world.discord.bot.id}.discordsays.com`;
  const signIn = (body: unknown) => world.post('.proxy/api/activity', body, { origin });

  /** For a player who is in the Activity already, as after `Open in Discord`. */
  async function sitInActivity(player: Actor) {
    const { session } = await (await signIn(player.authorize())).json();
    return world.seat(session);
  }

  /** Players of one channel land in one instance. */
  async function launch(player: Actor) {
    await player.launch();
    return sitInActivity(player);
  }

  return Object.assign(world, { signIn, sitInActivity, launch });
}
