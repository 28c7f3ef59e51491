import { z } from 'zod';
import { formatLine } from '../../notation/line.ts';
import { type Play, refusal } from '../../play/core/index.ts';
import { findView, type GameView } from '../../play/game/index.ts';
import { request, WHOLE } from './request.ts';
import type { Table } from './table.ts';

/** The page names the game that it shows, only so that nothing is done to one that has since taken its place. */
const shown = { shown: WHOLE };

function duelOn(play: Play, table: Table, gameId: number): NonNullable<GameView['duel']> & { id: number } {
  const duel = gameId === table.gameId ? findView(play, table.actor, gameId)?.duel : undefined;
  if (!duel?.id) throw refusal('refusal.outdated');
  return { ...duel, id: duel.id };
}

export const DUEL_REQUESTS = {
  giveUpDuel: request({ ...shown, consented: z.boolean().optional() }, ({ play, table, perform }, fields) =>
    perform({ do: 'giveUpDuel', duel: duelOn(play, table, fields.shown).id, consented: fields.consented }),
  ),
  /** The opponent's moves. */
  duelReplay: request(shown, async ({ play, table, perform }, fields) => {
    const { id, replaySeat: seat, endsAt } = duelOn(play, table, fields.shown);
    if (!seat) throw endsAt ? refusal('refusal.duelStillOn', { use: 'replay' }) : refusal('refusal.outdated');
    const { start, steps } = await perform({ do: 'duelLine', duel: id, seat });
    return { start, moves: formatLine(steps) };
  }),
};
