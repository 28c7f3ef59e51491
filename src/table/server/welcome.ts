import { type Play, Refusal } from '../../play/core/index.ts';
import { findLatestView, type GameView } from '../../play/game/index.ts';
import { beginRequest } from '../../play/index.ts';
import { accountOf } from './account.ts';
import type { TableRaces } from './races.ts';
import type { Table } from './table.ts';

/** The game that the link was for, or else the practice game, or else a new deal. Null if that is refused. */
async function gameToOpen(play: Play, { actor, pass }: Table): Promise<GameView | null> {
  try {
    return (await beginRequest(play, actor).perform({ do: 'resumeOrDeal', slot: pass.slot })).game;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** A page that only comes back changes nothing: commands in Discord go on acting on the game last played. */
export async function welcome(
  play: Play,
  races: TableRaces,
  table: Table,
  shownId: number | null = null,
): Promise<void> {
  const game = findLatestView(play, table.actor, shownId) ?? (await gameToOpen(play, table));
  table.send({
    type: 'welcome',
    game: game && table.show(game),
    account: accountOf(play, table.actor),
    ...races.add(table),
  });
}
