import type { Interaction } from 'discord.js';
import type { Risk } from '../../play/core/index.ts';
import type { Words } from '../../words/words.ts';
import type { Action } from './actions.ts';
import { rowOfId } from './payload.ts';
import { type Button, MAX_ROWS, type Row, type View } from './view.ts';

// People tap twice, and the second tap lands on whatever the first one put there. A label's width depends on the
// language and the phone, so the whole row under the finger is kept clear.

/** Where a button was pressed. */
export interface Finger {
  /** Both count from 0. A chat holds its foot still at the newest message, and its top anywhere else. */
  readonly fromTop: number;
  readonly fromBottom: number;
  readonly labels: readonly (string | null)[];
  readonly isOnPublic: boolean;
}

export type RiskOf = (action: Action) => Risk;

function isSafe(row: Row | undefined, riskOf: RiskOf): boolean {
  if (!row || 'options' in row) return true;
  return !row.some((one) => 'action' in one && !one.disabled && riskOf(one.action) === 'destroys');
}

export function fingerOf(interaction: Interaction, isOnPublic: boolean): Finger | null {
  if (!interaction.isButton()) return null;
  const { customId, message } = interaction;
  const fromTop = rowOfId(customId);
  const row = message.components[fromTop];
  const buttons = row && 'components' in row ? row.components.filter((part) => 'label' in part) : [];
  // If the message has moved on since, what was pressed was all but surely an open board.
  const isStill = buttons.some((button) => button.customId === customId);
  const rows = isStill ? message.components.length : MAX_ROWS;
  const labels = isStill ? buttons.map(({ label }) => label) : [];
  return { fromTop, fromBottom: rows - 1 - fromTop, labels, isOnPublic };
}

/** Swaps each unsafe row under the finger with the nearest safe one. Null if there is none to swap with. */
function rearranged(rows: readonly Row[], touched: readonly number[], riskOf: RiskOf): Row[] | null {
  const result = [...rows];
  for (const at of touched) {
    if (isSafe(result[at], riskOf)) continue;
    const [nearest] = [...result.keys()]
      .filter((other) => !touched.includes(other) && isSafe(result[other], riskOf))
      .sort((one, other) => Math.abs(one - at) - Math.abs(other - at));
    if (nearest === undefined) return null;
    [result[at], result[nearest]] = [result[nearest], result[at]];
  }
  return result;
}

/** A private message that has no row to swap gains one. A public one is edited later, and would lose it. */
function cleared(view: View, riskOf: RiskOf, words: Words, touchedOf: (rowCount: number) => number[]): View {
  const { rows = [] } = view;
  const touched = touchedOf(rows.length);
  if (touched.every((at) => isSafe(rows[at], riskOf))) return view;
  const safe = rearranged(rows, touched, riskOf);
  if (safe) return { ...view, rows: safe };
  if (view.isPublic || rows.length === MAX_ROWS) return view;
  const harmless: Button = { label: words.say('button.help'), action: { do: 'help' } };
  return cleared({ ...view, rows: [...rows, [harmless]] }, riskOf, words, touchedOf);
}

function isUnchanged(rows: readonly Row[], { fromTop, fromBottom, labels }: Finger): boolean {
  const row = rows[fromTop];
  if (rows.length !== fromTop + 1 + fromBottom || 'options' in row) return false;
  return row.length === labels.length && row.every(({ label }, index) => label === labels[index]);
}

/** For a view that replaces the pressed message: nothing that deals, restarts or deletes appears under the finger. */
export function safeToReplace(view: View, finger: Finger | null, riskOf: RiskOf, words: Words): View {
  if (!finger || isUnchanged(view.rows ?? [], finger)) return view;
  return cleared(view, riskOf, words, (count) => [finger.fromTop, count - 1 - finger.fromBottom]);
}

/** The same for a new message, which pushes the pressed one up and takes its place at the foot of the chat. */
export function safeToAdd(view: View, finger: Finger | null, riskOf: RiskOf, words: Words): View {
  if (!finger) return view;
  // Under a private message Discord prints who can see it, which lifts its buttons by about a row.
  const lift = Number(finger.isOnPublic) - Number(Boolean(view.isPublic));
  return cleared(view, riskOf, words, (count) => [count - 1 - finger.fromBottom + lift]);
}
