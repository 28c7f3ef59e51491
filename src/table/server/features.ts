import { z } from 'zod';
import { COACH_REQUESTS } from './coach.ts';
import { DAILY_REQUESTS } from './daily.ts';
import { DUEL_REQUESTS } from './duel.ts';
import { GAME_REQUESTS } from './game.ts';
import { HELP_REQUESTS } from './help.ts';
import { HISTORY_REQUESTS } from './history.ts';
import { LEARN_REQUESTS } from './learn.ts';
import { PLAYER_REQUESTS } from './player.ts';
import { PRACTICE_REQUESTS } from './practice.ts';
import { PUZZLE_REQUESTS } from './puzzle.ts';
import { RACE_REQUESTS } from './race.ts';
import { LOCALE, TOKEN, WHOLE } from './request.ts';
import { SHARE_REQUESTS } from './share.ts';
import { STATS_REQUESTS } from './stats.ts';

/** Everything that a page may ask. The page imports only the types, so that zod stays out of its bundle. */
export const REQUESTS = {
  ...PLAYER_REQUESTS,
  ...GAME_REQUESTS,
  ...HELP_REQUESTS,
  ...COACH_REQUESTS,
  ...SHARE_REQUESTS,
  ...PRACTICE_REQUESTS,
  ...DAILY_REQUESTS,
  ...RACE_REQUESTS,
  ...DUEL_REQUESTS,
  ...PUZZLE_REQUESTS,
  ...LEARN_REQUESTS,
  ...HISTORY_REQUESTS,
  ...STATS_REQUESTS,
};

type Requests = typeof REQUESTS;
export type RequestName = keyof Requests;

type Named<Name extends string, Shape> = Shape extends z.ZodRawShape
  ? z.output<z.ZodObject<Shape & { do: z.ZodLiteral<Name> }>>
  : never;

export type TableRequest<Name extends RequestName = RequestName> = {
  [Each in Name]: Named<Each, Requests[Each]['shape']>;
}[Name];

export type AnswerTo<Name extends RequestName> = Awaited<ReturnType<Requests[Name]['answer']>>;

const [first, ...rest] = Object.entries(REQUESTS).map(([name, { shape }]) =>
  z.strictObject({ ...shape, do: z.literal(name) }),
);
const anyRequest = z.discriminatedUnion('do', [first, ...rest]) as z.ZodType as z.ZodType<TableRequest>;

export const SOCKET_MESSAGE = z.discriminatedUnion('type', [
  /** The first message. `game` is the id of the game that the page shows, if it has been here before. */
  z.strictObject({
    type: z.literal('hello'),
    session: TOKEN,
    locale: LOCALE,
    game: WHOLE.optional(),
    /** The player turned to that game with no connection. */
    hasTurned: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('request'), id: WHOLE, request: anyRequest }),
  z.strictObject({ type: z.literal('ping') }),
]);

export type SocketMessage = z.infer<typeof SOCKET_MESSAGE>;
