import type { Handler } from './core/command.ts';
import type { Actor, Play } from './core/context.ts';
import { Outdated, Refusal } from './core/refusal.ts';
import { ADMIN_COMMANDS, SEASON_COMMANDS } from './daily/feature.ts';
import { openGame } from './game/access.ts';
import { MOVE_COMMANDS } from './game/feature.ts';
import { HELP_COMMANDS } from './help/feature.ts';
import { ACCOUNT_COMMANDS, TABLE_COMMANDS } from './player/feature.ts';
import { noteName } from './player/names.ts';
import { GAME_COMMANDS } from './practice/feature.ts';
import { PUZZLE_COMMANDS } from './puzzle/feature.ts';
import { RACE_COMMANDS } from './race/feature.ts';

const HANDLERS = {
  ...MOVE_COMMANDS,
  ...GAME_COMMANDS,
  ...HELP_COMMANDS,
  ...ACCOUNT_COMMANDS,
  ...ADMIN_COMMANDS,
  ...SEASON_COMMANDS,
  ...TABLE_COMMANDS,
  ...RACE_COMMANDS,
  ...PUZZLE_COMMANDS,
};

type Handlers = typeof HANDLERS;
export type CommandName = keyof Handlers;
export type Command<Name extends CommandName = CommandName> = {
  [Each in Name]: { readonly do: Each } & Parameters<Handlers[Each]>[2];
}[Name];
export type ValueOf<Name extends CommandName> = Awaited<ReturnType<Handlers[Name]>>;

export type Answer<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Refusal };

/** Rejects with a `Refusal` for an expected no, and with anything else for a fault. */
export type Perform = <Name extends CommandName>(command: { do: Name } & Command<Name>) => Promise<ValueOf<Name>>;

/** One action of a player's. It counts once against their limit, whether it only looks or takes several commands. */
export interface Visit {
  /** Set if they are over the limit, and then every command is refused with it. */
  readonly refusal: Refusal | null;
  readonly perform: Perform;
}

export function enter(play: Play, actor: Actor, limit = play.limit): Visit {
  const refusal = limit(actor.playerId);
  return {
    refusal,
    async perform<Name extends CommandName>(command: { do: Name }): Promise<ValueOf<Name>> {
      if (refusal) throw refusal;
      const handler = HANDLERS[command.do] as Handler<unknown, ValueOf<Name>>;
      try {
        const value = await handler(play, actor, command);
        // Only now, as a first command is what makes someone a player.
        noteName(play, actor.venueId, actor.playerId, actor.name);
        return value;
      } catch (error) {
        // The client shows this board in answer, and commands act on the board last shown.
        if (error instanceof Outdated) openGame(play, actor, error.current);
        throw error;
      }
    },
  };
}

/** One command as one action. Rejects only for a fault. */
export async function perform<Name extends CommandName>(
  play: Play,
  actor: Actor,
  command: { do: Name } & Command<Name>,
): Promise<Answer<ValueOf<Name>>> {
  try {
    return { ok: true, value: await enter(play, actor).perform<Name>(command) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, refusal: error };
    throw error;
  }
}
