import { COACH } from './coach/index.ts';
import {
  type Actor,
  createChanges,
  createQueue,
  type Feature,
  type Handler,
  LONGEST_WAIT_MS,
  type Play,
  type PlayOptions,
  type Refusal,
  type Risk,
  rateLimit,
  refusal,
} from './core/index.ts';
import { DAILY } from './daily/index.ts';
import { DUEL } from './duel/index.ts';
import { existingGame, GAME, Outdated, openGame } from './game/index.ts';
import { HELP } from './help/index.ts';
import { HISTORY } from './history/index.ts';
import { LEARN } from './learn/index.ts';
import { checkForReturn, noteName, PLAYER } from './player/index.ts';
import { PRACTICE } from './practice/index.ts';
import { PUZZLE } from './puzzle/index.ts';
import { RACE } from './race/index.ts';
import { SHARE } from './share/index.ts';

/** In the order in which they may depend on each other. */
const FEATURES = [PLAYER, GAME, HELP, COACH, SHARE, PRACTICE, DAILY, RACE, DUEL, PUZZLE, LEARN, HISTORY] as const;

export function createPlay(options: PlayOptions): Play {
  const features: readonly Feature[] = FEATURES;
  return {
    ...options,
    features,
    commands: Object.assign({}, ...features.map(({ commands }) => commands)),
    kinds: Object.assign({}, ...features.map(({ kinds }) => kinds)),
    queue: createQueue(options.db),
    changes: createChanges(options.db, (error) =>
      (options.onFault ?? console.error)(error, 'A change could not be passed on'),
    ),
    limit: rateLimit(options.ratePerMinute ?? 0, options.now),
    searching: new Set(),
    memory: new Map(),
  };
}

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

type Commands = Intersection<(typeof FEATURES)[number]['commands']>;

export type CommandName = keyof Commands;

export type Command<Name extends CommandName> = { readonly do: Name } & Parameters<Commands[Name]['run']>[2];

type ValueOf<Name extends CommandName> = Awaited<ReturnType<Commands[Name]['run']>>;

/** Rejects with a `Refusal` for an expected no, and with anything else for a fault. */
export type Perform = <Name extends CommandName>(command: Command<Name>) => Promise<ValueOf<Name>>;

/** One thing that a player asks for. It counts once against their limit, whether it only looks or takes several commands. */
export interface PlayerRequest {
  /** Set if they are over the limit or it has waited too long, and then every command is refused with it. */
  readonly refusal: Refusal | null;
  readonly perform: Perform;
}

function whyRefused(play: Play, { playerId }: Actor, waitedMs: number): Refusal | null {
  if (waitedMs > LONGEST_WAIT_MS) return refusal('refusal.busy');
  const seconds = play.limit.take(playerId);
  return seconds > 0 ? refusal('refusal.tooFast', { limit: play.ratePerMinute ?? 0, seconds }) : null;
}

export function beginRequest(play: Play, actor: Actor, waitedMs = 0): PlayerRequest {
  const refused = whyRefused(play, actor, waitedMs);
  return {
    refusal: refused,
    async perform<Name extends CommandName>(command: { do: Name }): Promise<ValueOf<Name>> {
      if (refused) throw refused;
      const run = play.commands[command.do].run as Handler<unknown, ValueOf<Name>>;
      try {
        const value = await run(play, actor, command);
        // Only now, as a first command is what makes someone a player.
        noteName(play, actor.venueId, actor.playerId, actor.name);
        if (actor.isAtTable) checkForReturn(play, actor);
        return value;
      } catch (error) {
        // The client shows this board in answer, and commands act on the board last shown.
        if (error instanceof Outdated) openGame(play, actor, existingGame(play, error.current.id));
        throw error;
      }
    },
  };
}

export function riskOf(play: Play, command: CommandName): Risk {
  return play.commands[command].risk;
}

export async function tidy(play: Play): Promise<void> {
  await Promise.all(play.features.map(async (feature) => feature.tidy?.(play)));
}
