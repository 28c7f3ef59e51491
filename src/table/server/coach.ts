import { giveVerdict } from '../../play/coach/index.ts';
import { inMemory } from '../../play/core/index.ts';
import type { GameRef } from '../../play/game/index.ts';
import type { TableContext } from './context.ts';
import { GAME_REF, opening } from './request.ts';
import type { Table } from './table.ts';

const verdictLine = inMemory((play) => play.queue.addLine());

/**
 * Follows a snapshot whose verdict is due with one that has it. The page need not ask, so a coached move takes no more
 * of the player's rate limit than any other.
 */
export async function sendVerdict({ play }: TableContext, table: Table, { id, revision }: GameRef): Promise<void> {
  // By its turn, the move has had its answer.
  await verdictLine(play).wait(table.actor.playerId);
  const actor = { ...table.actor, hasLeft: () => !table.isOpen || table.gameId !== id };
  const given = await giveVerdict(play, actor, { game: { id, revision } });
  if (given) table.send({ type: 'game', game: table.show(given.game) });
}

export const COACH_REQUESTS = {
  acceptCoach: opening({ game: GAME_REF }, (perform, { game }) => perform({ do: 'acceptCoach', game })),
};
