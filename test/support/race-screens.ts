import { finishRace, openLobby, pressStep, startRace } from './race.ts';

export const RACE_SCREENS = {
  'race lobby': (player, _, newPlayer) => openLobby(player, newPlayer()),
  "another's race lobby": (_, __, newPlayer) => openLobby(newPlayer()),
  'race under way': (player, world, newPlayer) => startRace(world, player, newPlayer()),
  'race board': async (player, world, newPlayer) =>
    pressStep(player, await startRace(world, player, newPlayer()), 'play'),
  'in another race': async (player, world, newPlayer) => {
    await startRace(world, player, newPlayer());
    return player.run('/freecell race').final();
  },
  'race finished': async (player, world, newPlayer) =>
    finishRace(world, player, await startRace(world, player, newPlayer())),
  'race over': async (player, world, newPlayer) => {
    const rival = newPlayer();
    const post = await startRace(world, player, rival);
    for (const racer of [rival, player]) await finishRace(world, racer, post);
    await world.pass(0);
    return player.current(post);
  },
};
