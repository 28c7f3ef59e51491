import { z } from 'zod';
import type { Refusal } from '../../play/core/index.ts';
import { type GameView, NotYourGame } from '../../play/game/index.ts';
import type { Perform } from '../../play/index.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { TableContext } from './context.ts';
import type { OpenTables } from './open-tables.ts';
import type { Table } from './table.ts';

export const WHOLE = z.int().nonnegative();
export const TOKEN = z.string().max(200);
export const LOCALE = z.string().max(35).optional();
/** The `number` among the values of a refusal that warned of the end of a run. */
export const GIVES_UP = WHOLE.optional();
export const GAME_REF = z.strictObject({ id: WHOLE, revision: WHOLE });

export const LINE_REF = GAME_REF.extend({
  line: z
    .tuple([WHOLE, z.string().max(20)])
    .readonly()
    .optional(),
});

/** All that a handler works with. */
interface Asking extends Pick<TableContext, 'play' | 'discord'> {
  readonly table: Table;
  readonly tables: OpenTables;
  readonly perform: Perform;
}

/** Something that a page may ask: the schema of its fields, and how it is answered. */
export function request<Shape extends z.ZodRawShape, Value extends object>(
  shape: Shape,
  answer: (asking: Asking, fields: z.output<z.ZodObject<Shape>>) => Value | Promise<Value>,
) {
  return { shape, answer };
}

/** For one whose whole answer is the game that it puts on the table. */
export function opening<Shape extends z.ZodRawShape>(
  shape: Shape,
  open: (perform: Perform, fields: z.output<z.ZodObject<Shape>>) => Promise<GameView | { game: GameView }>,
) {
  return request(shape, async ({ table, perform }, fields) => {
    const opened = await open(perform, fields);
    return { game: table.show('game' in opened ? opened.game : opened) };
  });
}

/** Someone else's game is answered as one that does not exist, so that trying ids shows nothing. */
export function whyOf(refusal: Refusal): Phrase {
  return refusal instanceof NotYourGame ? phrase('refusal.gameGone') : { code: refusal.code, values: refusal.values };
}
