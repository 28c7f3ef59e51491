import { faultKind, faultPhrase, type Play, Refusal } from '../../play/core/index.ts';
import { findLatestView, type GameView } from '../../play/game/index.ts';
import { beginRequest } from '../../play/index.ts';
import { askedGameId } from '../../play/player/index.ts';
import type { Refused } from '../protocol.ts';
import type { TableContext } from './context.ts';
import { REQUESTS, type SocketMessage, type TableRequest } from './features.ts';
import type { OpenTables } from './open-tables.ts';
import type { RaceWatch } from './race.ts';
import { whyOf } from './request.ts';
import { accountOf, type Table } from './table.ts';

const STORAGE_RETRY_MS = 5000;
export const BUSY_RETRY_MS = 1000;

async function unlessRefused(opening: Promise<{ game: GameView }>): Promise<GameView | null> {
  try {
    return (await opening).game;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/**
 * A page that only comes back changes nothing: commands in Discord go on acting on the game last played. A new one gets
 * the game that the link was for, or else the practice game, or else a new deal.
 */
export async function welcome(
  play: Play,
  races: RaceWatch,
  table: Table,
  { game: shownId, hasTurned }: SocketMessage & { type: 'hello' },
): Promise<void> {
  const { actor, session, token } = table;
  if (shownId && hasTurned) await unlessRefused(beginRequest(play, actor).perform({ do: 'turnTo', id: shownId }));
  const id = shownId ? (askedGameId(play, token) ?? shownId) : null;
  const game =
    findLatestView(play, actor, id) ??
    (await unlessRefused(beginRequest(play, actor).perform({ do: 'resumeOrDeal', slot: session.slot })));
  table.send({
    type: 'welcome',
    game: game && table.show(game),
    account: accountOf(play, table.actor),
    ...races.add(table),
  });
}

function refused(play: Play, table: Table, asked: TableRequest, refusal: Refusal): Refused {
  const why = whyOf(refusal);
  if (refusal.code === 'refusal.tooFast') return { why, retryMs: Number(refusal.values.seconds) * 1000 };
  if (refusal.code === 'refusal.busy') return { why, retryMs: BUSY_RETRY_MS };
  const game = 'game' in asked ? findLatestView(play, table.actor, table.gameId) : null;
  return game ? { why, game: table.show(game) } : { why };
}

export async function answer(
  { play, discord, onRequest, onFault }: TableContext,
  tables: OpenTables,
  table: Table,
  { id, request: asked }: SocketMessage & { type: 'request' },
  waitedMs: number,
): Promise<void> {
  const startedAt = performance.now();
  const count = (outcome: 'ok' | 'refused' | 'fault') => onRequest(outcome, (performance.now() - startedAt) / 1000);
  try {
    const { refusal, perform } = beginRequest(play, table.actor, waitedMs);
    if (refusal) throw refusal;
    const { do: name, ...fields } = asked;
    // The schema of this name has checked its fields.
    const value = await REQUESTS[name].answer({ play, discord, tables, table, perform }, fields as never);
    table.send({ type: 'answer', id, value });
    count('ok');
  } catch (error) {
    if (error instanceof Refusal) {
      table.send({ type: 'refused', id, ...refused(play, table, asked, error) });
      return count('refused');
    }
    onFault(error);
    const retryMs = faultKind(error) === 'storage' ? STORAGE_RETRY_MS : undefined;
    table.send({ type: 'refused', id, why: faultPhrase(error), retryMs });
    count('fault');
  }
}
