import { onTestFinished } from 'vitest';
import { freePort } from '../../bench/live/free-port.ts';
import { TableClient } from '../../bench/live/table-client.ts';
import type { Actor } from '../../src/playground/stand-in.ts';
import { buttonOn } from './board.ts';
import { startWorld, type WorldOptions } from './bot.ts';

/** The whole bot with its table on, and ways to use that without a browser. */
export async function startWorldWithTable(options: WorldOptions = {}) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const env = { PUBLIC_URL: origin, TABLE_PORT: String(port), TABLE_HOST: '127.0.0.1', ...options.env };
  const world = await startWorld({ ...options, env });

  const post = (route: string, body: unknown, headers = {}) =>
    fetch(`${origin}/${route}`, {
      method: 'POST',
      headers: { origin, 'content-type': 'application/json', connection: 'close', ...headers },
      body: JSON.stringify(body),
    });
  const tokenOn = (message) => new URL(buttonOn(message, 'Open table').url).hash.slice(1);
  const linkFor = async (player, command = '/freecell table') => tokenOn(await player.run(command).final());
  const redeem = async (link: string) => (await (await post('api/link', { link })).json()).session;

  async function connect(socketOptions = {}, session?: string) {
    const client = await TableClient.connect(`${origin}/`, socketOptions, session);
    onTestFinished(() => client.socket.terminate());
    return client;
  }

  /** `game` follows the answers, as a page's would. */
  async function seat(session: string, shown?: number) {
    const client = await connect({}, session);
    const { game, account } = await client.hello(session, shown);
    const table = {
      ...{ client, session, game, account },
      ref: () => ({ id: table.game.id, revision: table.game.revision }),
      async ask(request) {
        const answer = await client.ask(request);
        table.game = answer.value?.game ?? answer.game ?? table.game;
        return answer;
      },
      play: (line: string) =>
        table.ask({
          do: 'edit',
          game: table.ref(),
          edits: line.split(' ').map(([from, to]) => ({ do: 'move', move: { from, to, count: 1 } })),
        }),
    };
    return table;
  }

  const sit = async (player, command?: string) => seat(await redeem(await linkFor(player, command)));
  return Object.assign(world, { origin, post, tokenOn, linkFor, redeem, connect, seat, sit });
}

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
