import { z } from 'zod';
import { refusal } from '../../play/core/index.ts';
import { findLatestView, gamesOnOffer, type ListedGame } from '../../play/game/index.ts';
import { CELLS, COLUMNS, HOME } from '../../rules/place.ts';
import { MOST_EDITS } from '../protocol.ts';
import { GAME_REF, opening, request, WHOLE, whyOf } from './request.ts';
import { snapshotOf } from './table.ts';

const move = z.strictObject({
  from: z.enum([...COLUMNS, ...CELLS]),
  to: z.enum([...COLUMNS, ...CELLS, HOME]),
  count: z.int().min(1).max(13),
});

const edit = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['move', 'swap']), move, isPasted: z.boolean().optional() }),
  z.strictObject({ do: z.enum(['undo', 'redo']), count: z.int().positive() }),
  z.strictObject({ do: z.literal('restart') }),
]);

/** Its move has been judged on the page, so it says how many cards go. */
export type TableEdit = z.infer<typeof edit>;

const batch = { game: GAME_REF, edits: z.array(edit).min(1).max(MOST_EDITS) };

function listed({ id, title, start, cursor, cardsHome }: ListedGame) {
  return { id, title, ruleset: start.ruleset, moves: cursor, cardsHome };
}

export const GAME_REQUESTS = {
  edit: request(batch, async ({ table, perform }, fields) => {
    // Moves that were on their way as an Activity was turned must not turn it back. The page catches up with them.
    if (table.session.instanceId !== null && fields.game.id !== table.gameId) throw refusal('refusal.outdated');
    const edited = await perform({ do: 'edit', ...fields });
    if (edited.refusal) throw edited.refusal;
    return { game: table.show(edited.game) };
  }),
  /** Edits of a game that is not on the table. `caughtUp` is that game as it stands, and `why` is set if one was refused. */
  catchUp: request(batch, async ({ perform }, fields) => {
    const { game, refusal } = await perform({ do: 'catchUp', ...fields });
    return { caughtUp: snapshotOf(game), why: refusal && whyOf(refusal) };
  }),
  /** The table's game again. What it offers can change while its moves do not, as when its race ends. */
  look: request({}, ({ play, table }) => {
    const game = findLatestView(play, table.actor, table.gameId);
    return { game: game && table.show(game) };
  }),
  /** The unfinished games that `resume` can open. */
  games: request({}, async ({ play, table }) => ({
    games: (await gamesOnOffer(play, table.actor)).filter((game) => !game.isFinished).map(listed),
  })),
  resume: opening({ id: WHOLE }, (perform, { id }) => perform({ do: 'turnTo', id })),
};
