import { z } from 'zod';
import { giveWay, refusal } from '../../play/core/index.ts';
import { findLatestView, findView, gamesOnOffer, unopenedGames } from '../../play/game/index.ts';
import { CELLS, COLUMNS, HOME } from '../../rules/place.ts';
import { MOST_EDITS, type Snapshot } from '../protocol.ts';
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

/** Far more than a player can have unfinished. */
const MOST_KEPT_GAMES = 50;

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
  /**
   * The unfinished games that `resume` can open. The page keeps them for offline play, and is sent those that it lacks.
   * The `unopened` ones have no cards until `begin` opens them.
   */
  games: request(
    { have: z.array(GAME_REF).max(MOST_KEPT_GAMES).optional() },
    async ({ play, table }, { have = [] }) => {
      const unfinished = (await gamesOnOffer(play, table.actor)).filter((game) => !game.isFinished);
      const games: Snapshot[] = [];
      for (const { id, revision } of unfinished) {
        if (have.some((had) => had.id === id && had.revision === revision)) continue;
        await giveWay(play, table.actor.playerId);
        const game = findView(play, table.actor, id);
        if (game) games.push(snapshotOf(game));
      }
      return { unfinishedIds: unfinished.map(({ id }) => id), games, unopened: unopenedGames(play, table.actor) };
    },
  ),
  resume: opening({ id: WHOLE }, (perform, { id }) => perform({ do: 'turnTo', id })),
  begin: opening({ slot: z.string().max(20), key: WHOLE }, (perform, fields) => perform({ do: 'resume', ...fields })),
};
