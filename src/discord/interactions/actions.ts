import type { GameRef } from '../../play/game/index.ts';
import { type Ruleset, STANDARD } from '../../rules/ruleset.ts';

/** A game's id and the revision that the message shows, as a pair to keep ids short. */
export type GameTag = readonly [id: number, revision: number];

export function tagOf({ id, revision }: GameRef): GameTag {
  return [id, revision];
}

export function refOf([id, revision]: GameTag): GameRef {
  return { id, revision };
}

/** An action may leave out the rules that are standard. */
export function rulesetIn({ cells = STANDARD.cells, variant = STANDARD.variant }: Partial<Ruleset>): Ruleset {
  return { cells, variant };
}

/** The fields of an action on a game. */
export interface OnGame {
  game: GameTag;
}

/**
 * The fields of each action, by its name. A feature's manifest adds its own.
 * Old messages live on: add names and optional fields, but never rename or remove one.
 */
// biome-ignore lint/suspicious/noEmptyInterface: the features extend it.
export interface ActionFields {}

/** What a button, menu or box does. It travels in the component's id, so messages keep working after a restart. */
export type Action<Name extends keyof ActionFields = keyof ActionFields> = {
  [Each in Name]: { do: Each } & ActionFields[Each];
}[Name];
