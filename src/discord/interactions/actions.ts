import { createHmac, createSecretKey, timingSafeEqual } from 'node:crypto';
import type { GameRef, LineKey, LineRef } from '../../play/game/index.ts';
import { type Ruleset, STANDARD } from '../../rules/ruleset.ts';

/** A game's id and the revision that the message shows, as a list to keep ids short. */
type GameTag = readonly [id: number, revision: number, line?: LineKey];

/** With `line`, for an action that is about those moves, and outlasts the revision. */
export function tagOf({ id, revision }: GameRef, line?: LineKey): GameTag {
  return line ? [id, revision, line] : [id, revision];
}

export function refOf([id, revision, line]: GameTag): LineRef {
  return { id, revision, line };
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

const SIGNATURE_LENGTH = 10;

export function isIdOf(id: string, action: Action): boolean {
  return id.slice(1, -SIGNATURE_LENGTH) === JSON.stringify(action);
}

export interface ActionIds {
  /** `slot` keeps ids unique within a message, as Discord demands even of buttons that do the same. */
  format(action: Action, slot: number): string;
  /** Null for any id that this database did not issue. */
  parse(id: string): Action | null;
}

/** Ids are signed, so whatever comes back is exactly what was sent and needs no further checking. */
export function actionIds(key: string): ActionIds {
  const secret = createSecretKey(key, 'utf8');
  const sign = (text: string) =>
    createHmac('sha256', secret).update(text).digest('base64url').slice(0, SIGNATURE_LENGTH);
  return {
    format(action, slot) {
      const text = slot.toString(36) + JSON.stringify(action);
      return text + sign(text);
    },
    parse(id) {
      const text = id.slice(0, -SIGNATURE_LENGTH);
      const given = Buffer.from(id.slice(-SIGNATURE_LENGTH));
      const genuine = given.length === SIGNATURE_LENGTH && timingSafeEqual(given, Buffer.from(sign(text)));
      return genuine ? JSON.parse(text.slice(1)) : null;
    },
  };
}
