import { z } from 'zod';
import { type HistoryEntry, historyOf, pastGame, RESULTS } from '../../play/history/index.ts';
import { tableReview } from './help.ts';
import { GIVES_UP, opening, request, WHOLE } from './request.ts';
import { snapshotOf } from './table.ts';

const listed = ({ start: _, ...entry }: HistoryEntry) => entry;

const wish = { family: z.string().max(20).optional(), result: z.enum(RESULTS).optional(), page: WHOLE.optional() };

/** Only `playAgain` changes the game on the table. */
export const HISTORY_REQUESTS = {
  history: request(wish, async ({ play, table }, fields) => {
    const page = await historyOf(play, table.actor, fields);
    return { ...page, entries: page.entries.map(listed), results: RESULTS };
  }),
  pastGame: request({ id: WHOLE }, ({ play, table }, { id }) => {
    const { entry, game, again } = pastGame(play, table.actor, id);
    return { entry: listed(entry), past: snapshotOf(game), again };
  }),
  pastReview: request({ id: WHOLE, givesUp: GIVES_UP }, async ({ play, table, perform }, { id, givesUp }) => {
    const { revision, lineKey: line } = pastGame(play, table.actor, id).game;
    const { game, review } = await perform({ do: 'review', game: { id, revision, line }, givesUp });
    return { past: snapshotOf(game), review: tableReview(game, review) };
  }),
  playAgain: opening({ id: WHOLE }, (perform, { id }) => perform({ do: 'playAgain', id })),
};
