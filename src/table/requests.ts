import { z } from 'zod';
import { bySetting, TABLE_SETTINGS } from '../play/player/index.ts';
import { DIFFICULTIES } from '../rules/par.ts';
import { CELLS, COLUMNS, HOME } from '../rules/place.ts';
import { MAX_CELLS, VARIANTS } from '../rules/ruleset.ts';
import { MOST_EDITS, MOST_SESSIONS } from './protocol.ts';

// Everything that a page may send. The page imports only the types, so that zod stays out of its bundle.

const whole = z.int().nonnegative();
const token = z.string().max(200);
const locale = z.string().max(35).optional();
const game = z.strictObject({ id: whole, revision: whole });
const move = z.strictObject({
  from: z.enum([...COLUMNS, ...CELLS]),
  to: z.enum([...COLUMNS, ...CELLS, HOME]),
  count: z.int().min(1).max(13).optional(),
});

const edit = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['move', 'swap']), move }),
  z.strictObject({ do: z.enum(['undo', 'redo']), count: z.int().positive() }),
  z.strictObject({ do: z.literal('restart') }),
]);

const edits = z.array(edit).min(1).max(MOST_EDITS);

const request = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({ do: z.literal(name), ...shape });

const requests = z.discriminatedUnion('do', [
  request('edit', { game, edits }),
  request('catchUp', { game, edits }),
  request('hint', { game, consented: z.boolean().optional() }),
  request('hintAgain', { id: whole, played: whole }),
  request('backToWinnable', { game }),
  request('new', {
    difficulty: z.enum(DIFFICULTIES).optional(),
    number: whole.optional(),
    cells: whole.max(MAX_CELLS).optional(),
    variant: z.enum(VARIANTS).optional(),
  }),
  request('next', { game }),
  request('daily', {}),
  request('games', {}),
  request('resume', { id: whole }),
  request('practice', {}),
  request('standings', { span: z.enum(['day', 'week', 'month', 'all', 'puzzles']) }),
  request('share', { game }),
  request('review', { game, consented: z.boolean().optional() }),
  request('retry', { game, played: whole }),
  request('settings', { ...bySetting(TABLE_SETTINGS, () => z.boolean().optional()), language: locale }),
  request('signOut', { sessions: z.array(token).max(MOST_SESSIONS) }),
  request('openRace', { difficulty: z.enum(DIFFICULTIES).optional(), minutes: whole.optional() }),
  request('race', { id: whole, step: z.enum(['join', 'leave', 'start', 'play', 'rematch']) }),
  request('raceChart', { id: whole }),
  request('raceReplay', { id: whole }),
  request('puzzle', {}),
  request('nextPuzzle', {}),
  request('dayPuzzle', {}),
  request('reviewPuzzle', { game }),
  request('answer', { game }),
]);

export const SOCKET_MESSAGE = z.discriminatedUnion('type', [
  /** The first message. `game` is the id of the game that the page shows, if it has been here before. */
  z.strictObject({ type: z.literal('hello'), session: token, locale, game: whole.optional() }),
  z.strictObject({ type: z.literal('request'), id: whole, request: requests }),
  z.strictObject({ type: z.literal('ping') }),
]);

export const LINK_SIGN_IN = z.strictObject({ link: token });
export const ACTIVITY_SIGN_IN = z.strictObject({ code: token, instanceId: z.string().regex(/^[\w-]{1,200}$/) });
export const WORDS_QUERY = z.object({ locale });

export type Request = z.infer<typeof requests>;
export type SocketMessage = z.infer<typeof SOCKET_MESSAGE>;
export type LinkSignIn = z.infer<typeof LINK_SIGN_IN>;
export type ActivitySignIn = z.infer<typeof ACTIVITY_SIGN_IN>;
