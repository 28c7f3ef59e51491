import { LRUCache } from 'lru-cache';
import { positionOf } from '../../rules/edit.ts';
import { cardsHome } from '../../rules/position.ts';
import { type Actor, giveWay, inMemory, type Play } from '../core/index.ts';
import { type GameRef, isFinished } from './game.ts';
import type { GameView } from './game-view.ts';
import { slotsOf, type UnopenedGame } from './kind.ts';
import { findView } from './queries.ts';

export interface ListedGame
  extends Pick<
    GameView,
    'id' | 'revision' | 'title' | 'opponent' | 'number' | 'start' | 'difficulty' | 'cursor' | 'best'
  > {
  readonly cardsHome: number;
  readonly isFinished: boolean;
}

/** By id and revision. Without it, each list would play out a dozen games that may be the longest there can be. */
const recentlyListed = inMemory(() => new LRUCache<string, ListedGame>({ max: 2000 }));

const keyOf = ({ id, revision }: GameRef) => `${id} ${revision}`;

function listAfresh(play: Play, actor: Actor, id: number): ListedGame | null {
  const view = findView(play, actor, id);
  if (!view) return null;
  const { revision, title, opponent, number, start, difficulty, cursor, best } = view;
  const progress = { cardsHome: cardsHome(positionOf(view)), isFinished: isFinished(view) };
  const game = { id, revision, title, opponent, number, start, difficulty, cursor, best, ...progress };
  recentlyListed(play).set(keyOf(view), game);
  return game;
}

/** Every game that the player can turn to. Those of later features are the more pressing, and come first. */
export async function gamesOnOffer(play: Play, actor: Actor): Promise<ListedGame[]> {
  const recent = recentlyListed(play);
  const refs = slotsOf(play)
    .reverse()
    .flatMap((slot) => slot.games?.(play, actor.playerId) ?? [])
    .flatMap((game) => (game ? { id: game.id, revision: game.revision } : []));
  const games: ListedGame[] = [];
  for (const ref of refs) {
    if (!recent.has(keyOf(ref))) await giveWay(play, actor.playerId);
    const game = recent.get(keyOf(ref)) ?? listAfresh(play, actor, ref.id);
    if (game) games.push(game);
  }
  return games;
}

export function unopenedGames(play: Play, { playerId }: Actor): UnopenedGame[] {
  return slotsOf(play).flatMap(({ name, unopened }) =>
    (unopened?.(play, playerId) ?? []).map((game) => ({ ...game, slot: name })),
  );
}
