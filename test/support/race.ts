import { COUNTDOWN_MS } from '../../src/play/race/terms.ts';
import { solutionFor } from './board.ts';

// None of these names a label, so they work in any language.

export function pressStep(player, message, step: string) {
  const { custom_id } = player.current(message).buttons.find((button) => button.custom_id?.includes(`"${step}"`));
  return player.pressId(message, custom_id).final();
}

export async function openLobby(host, ...rivals) {
  const post = await host.run('/freecell race').final();
  for (const rival of rivals) await pressStep(rival, post, 'join');
  return host.current(post);
}

/** Gives the race's message once the countdown has run out. */
export async function startRace(world, host, ...rivals) {
  const post = await pressStep(host, await openLobby(host, ...rivals), 'start');
  await world.pass(COUNTDOWN_MS);
  return post;
}

/** Takes the board, and types all of the solver's line but the last `short` moves. */
export async function finishRace({ db }, player, post, short = 0) {
  await pressStep(player, post, 'play');
  const line = solutionFor(db, player).split(' ');
  return player.run('/freecell move', { moves: line.slice(0, line.length - short).join(' ') }).final();
}
