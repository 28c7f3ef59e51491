import type { Actor } from './driver/actor.ts';
import { type StandIn, startStandIn } from './stand-in.ts';
import { startPageServer } from './web/page-server.ts';

export interface Playground {
  /** The page. */
  readonly url: string;
  readonly apiUrl: string;
  readonly token: string;
  readonly standIn: StandIn;
  /** The channel that the page opens on. */
  readonly channelId: string;
  /** The first player, in that channel, who has Manage Server. */
  readonly admin: Actor;
  /** Gives the address of the Activity's server, as the portal's URL mapping does. */
  mapActivityTo(url: string): void;
  close(): Promise<void>;
}

interface PlaygroundOptions {
  /** For the page; any free one by default. */
  readonly port?: number;
  readonly botName?: string;
  readonly activities?: boolean;
}

/** A stand-in with a few players, and a web page onto it. */
export async function startPlayground({ port = 0, botName, activities }: PlaygroundOptions = {}): Promise<Playground> {
  const standIn = await startStandIn({ botName, activities });
  // Ids follow the order of creation and end up in the bot's database, so add anything new at the end.
  const players = ['Ann', 'Ben', 'Cleo'].map((name) => standIn.addUser(name, { installedApp: true }));
  const server = standIn.addServer('Playground');
  const lounge = server.addChannel('lounge');
  const regulars = server.addRole('Regulars');
  for (const player of players) server.join(player, regulars);
  server.grant(players[0], 'ManageGuild', 'ManageRoles');
  const group = standIn.addGroupDm(players);
  server.grant(standIn.bot, 'ManageRoles');
  server.addRole('Champion');
  server.addChannel('forum', { kind: 'forum' });

  const places = [server.general, lounge];
  const actorsByPlayer = players.map((player) =>
    [...places, standIn.dm(player), group].map((place) => standIn.as(player, place)),
  );
  standIn.world.on('thread', (thread) => {
    for (const actors of actorsByPlayer) actors.push(standIn.as(actors[0].user, thread));
  });
  const page = await startPageServer(standIn.world, actorsByPlayer, port).catch(async (error: unknown) => {
    await standIn.close();
    throw error;
  });
  return {
    url: page.url,
    apiUrl: standIn.apiUrl,
    token: standIn.token,
    standIn,
    channelId: server.general.id,
    admin: actorsByPlayer[0][0],
    mapActivityTo: page.mapActivityTo,
    async close() {
      await Promise.all([page.close(), standIn.close()]);
    },
  };
}
