import { computed, signal } from '@preact/signals';
import type { AnswerTo, TableRequest } from '../../server/features.ts';
import { account, onChange, shownGame } from '../core/state.ts';
import { type Copy, keep, recall } from '../core/storage.ts';
import type { Stored } from '../game/game.ts';
import { playerOf } from '../player/sessions.ts';

// What the table opens with when there is no connection. A browser keeps it for one player: whoever last used a link.

const inThisTab = signal<readonly Stored[]>([]);

/** The game that the player turned to with no connection, until the server has heard of that. */
export const turnedTo = signal(recall('turnedTo'));

export function copyFor(playerId: string | null | undefined): Copy | null {
  const copy = recall('copy');
  return copy && copy.account.playerId === playerId ? copy : null;
}

/** The player's tabs share the list, so that none puts an older game back. */
export function keptGames(): readonly Stored[] {
  const own = inThisTab.value;
  return copyFor(account.value?.playerId)?.unfinished ?? own;
}

export function laterKept({ id, revision }: Stored): Stored | undefined {
  const games = [copyFor(account.value?.playerId)?.game, ...keptGames()];
  return games.find((game) => game?.id === id && game.revision > revision) ?? undefined;
}

function keepGames(games: readonly Stored[]): void {
  const game = shownGame.value?.saved ?? null;
  const unfinished = games.map((each) => (each.id === game?.id && game.revision >= each.revision ? game : each));
  if (account.value && account.value.playerId === playerOf(recall('session')))
    keep('copy', { account: account.value, game, turnedTo: turnedTo.value, unfinished });
  inThisTab.value = unfinished;
}

/** What a game says of an opponent, and their name, can change while its revision does not. */
export function gamesRequest(): TableRequest<'games'> {
  const upToDate = keptGames().filter(({ opponent }) => !opponent);
  return { do: 'games', have: upToDate.map(({ id, revision }) => ({ id, revision })) };
}

export function takeGames({ unfinishedIds, games }: AnswerTo<'games'>): void {
  // All is barred in a game that is set aside, but will not be once it has been turned to.
  const fresh = games.map(({ actions, ...game }) => (actions.open.isReady ? { ...game, actions } : game));
  const known = [...fresh, ...keptGames()];
  keepGames(unfinishedIds.flatMap((id) => known.find((game) => game.id === id) ?? []));
}

export function keepCopyStored(): void {
  onChange(turnedTo, (id) => keep('turnedTo', id));
  const saved = computed(() => shownGame.value?.saved);
  for (const watched of [saved, account, turnedTo]) onChange<unknown>(watched, () => keepGames(keptGames()));
}
