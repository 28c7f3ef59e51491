import type { Play } from '../../play/core/context.ts';
import { Refusal } from '../../play/core/refusal.ts';
import { successorOf } from '../../play/game/access.ts';
import { findGame, type Game } from '../../play/game/game.ts';
import type { Slot } from '../../play/game/kind.ts';
import { enter } from '../../play/index.ts';
import { STANDARD } from '../../rules/ruleset.ts';
import { accountOf } from './account.ts';
import type { TableRaces } from './races.ts';
import type { Table } from './table.ts';

function nullIfRefused(error: unknown): null {
  if (error instanceof Refusal) return null;
  throw error;
}

/** The game that the link was for, or else the practice game, or else a new deal. */
async function gameToOpen(play: Play, { actor, pass }: Table): Promise<Game | null> {
  const { perform } = enter(play, actor);
  for (const slot of [pass.slot as Slot | null, 'practice'] as const) {
    const game = await perform({ do: 'resume', slot }).catch(nullIfRefused);
    if (game) return game;
  }
  const started = await perform({ do: 'new', wish: { ruleset: STANDARD } }).catch(nullIfRefused);
  return started?.game ?? null;
}

/** A page that only comes back changes nothing: commands in Discord go on acting on the game last played. */
export async function welcome(
  play: Play,
  races: TableRaces,
  table: Table,
  shownId: number | null = null,
): Promise<void> {
  const shown = findGame(play.db, shownId);
  const game = shown?.playerId === table.actor.playerId ? successorOf(play, shown) : await gameToOpen(play, table);
  table.send({
    type: 'welcome',
    game: game && table.show(game),
    account: accountOf(play, table.actor),
    ...races.add(table),
  });
}
