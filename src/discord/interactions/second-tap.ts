import type { Interaction } from 'discord.js';
import type { Risk } from '../../play/core/index.ts';
import type { Words } from '../../words/words.ts';
import { type Action, isIdOf } from './actions.ts';
import { placeOfId } from './payload.ts';
import { type Button, type LinkButton, MAX_ROWS, type Row, type View } from './view.ts';

// People tap twice, and the second tap lands on whatever the first one put there. A label's width depends on the
// language and the phone, so the whole row under the finger is kept clear of all that destroys or costs.

/** Where a button was pressed. */
export interface Finger {
  /** All three count from 0. A chat holds its foot still at the newest message, and its top anywhere else. */
  readonly fromTop: number;
  readonly fromBottom: number;
  readonly index: number;
  readonly labels: readonly (string | null)[];
  readonly customId: string;
  readonly isOnPublic: boolean;
}

export type RiskOf = (action: Action) => Risk;

type IsRisky = (button: Button | LinkButton) => button is Button;

/** In px. Only the least width is promised, so the rest is generous. Bytes make wider scripts count for more. */
const BUTTON = { leastWidth: 60, gap: 8, padding: 32, perByte: 8, usualBytes: 8 };

export function fingerOf(interaction: Interaction, isOnPublic: boolean): Finger | null {
  if (!interaction.isButton()) return null;
  const { customId, message } = interaction;
  const { row: fromTop, index } = placeOfId(customId);
  const row = message.components[fromTop];
  const buttons = row && 'components' in row ? row.components.filter((part) => 'label' in part) : [];
  // If the message has moved on since, what was pressed was all but surely an open board.
  const isStill = buttons.some((button) => button.customId === customId);
  const rows = isStill ? message.components.length : MAX_ROWS;
  const labels = isStill ? buttons.map(({ label }) => label) : [];
  return { fromTop, fromBottom: rows - 1 - fromTop, index, labels, customId, isOnPublic };
}

function riskyIn({ isHelpFree }: View, riskOf: RiskOf): IsRisky {
  return (one): one is Button => {
    if (!('action' in one) || one.disabled) return false;
    const risk = riskOf(one.action);
    return risk === 'destroys' || (risk === 'costs' && !isHelpFree && !one.asksFirst);
  };
}

function mayStay(row: Row | undefined, isRisky: IsRisky): boolean {
  return !row || 'options' in row || !row.some(isRisky);
}

/** Swaps each risky row under the finger with the nearest safe one. Null if there is none to swap with. */
function rearranged(rows: readonly Row[], touched: readonly number[], isRisky: IsRisky): Row[] | null {
  const result = [...rows];
  for (const at of touched) {
    if (mayStay(result[at], isRisky)) continue;
    const [nearest] = [...result.keys()]
      .filter((other) => !touched.includes(other) && mayStay(result[other], isRisky))
      .sort((one, other) => Math.abs(one - at) - Math.abs(other - at));
    if (nearest === undefined) return null;
    [result[at], result[nearest]] = [result[nearest], result[at]];
  }
  return result;
}

/** A message that has no row to swap gains the spare one. */
function cleared(view: View, isRisky: IsRisky, touchedOf: (rowCount: number) => number[], spareRow: Row | null): View {
  const { rows = [] } = view;
  const touched = touchedOf(rows.length);
  if (touched.every((at) => mayStay(rows[at], isRisky))) return view;
  const safe = rearranged(rows, touched, isRisky);
  if (safe) return { ...view, rows: safe };
  if (!spareRow || rows.length === MAX_ROWS) return view;
  return cleared({ ...view, rows: [...rows, spareRow] }, isRisky, touchedOf, spareRow);
}

const helpRow = (words: Words): Row => [{ label: words.say('button.help'), action: { do: 'help' } }];

/** From the furthest left to the furthest right that a button of a row may reach. */
function reachOf(labels: readonly (string | null)[], index: number): [left: number, right: number] {
  const { leastWidth, gap, padding, perByte, usualBytes } = BUTTON;
  let right = index * gap;
  for (let at = 0; at <= index; at++)
    right += Math.max(leastWidth, padding + perByte * (Buffer.byteLength(labels[at] ?? '') || usualBytes));
  return [index * (leastWidth + gap), right];
}

/** The buttons of a row that the finger may be on. */
function underFinger(row: Row | undefined, finger: Finger): readonly (Button | LinkButton)[] {
  if (!row || 'options' in row) return [];
  const [from, to] = reachOf(finger.labels, finger.index);
  const labels = row.map(({ label }) => label);
  return row.filter((_, index) => {
    const [left, right] = reachOf(labels, index);
    return left < to && from < right;
  });
}

/** The finger's row has not moved, and the button under it is harmless or the very one that was pressed. */
function isAsBefore(rows: readonly Row[], finger: Finger, isRisky: IsRisky): boolean {
  const { fromTop, fromBottom, index, labels, customId } = finger;
  const row = rows[fromTop];
  if (rows.length !== fromTop + 1 + fromBottom || 'options' in row) return false;
  if (row.length !== labels.length || row.some(({ label }, at) => label !== labels[at])) return false;
  const under = row[index];
  return !isRisky(under) || isIdOf(customId, under.action);
}

/** For a view that replaces the pressed message: nothing that destroys or costs appears under the finger. */
export function safeToReplace(view: View, finger: Finger | null, riskOf: RiskOf, words: Words): View {
  const isRisky = riskyIn(view, riskOf);
  if (!finger || isAsBefore(view.rows ?? [], finger, isRisky)) return view;
  const touchedOf = (count: number) => [finger.fromTop, count - 1 - finger.fromBottom];
  return cleared(view, isRisky, touchedOf, view.isPublic ? null : helpRow(words));
}

/** The same for a new message, which pushes the pressed one up and takes its place at the foot of the chat. */
export function safeToAdd(view: View, finger: Finger | null, riskOf: RiskOf, words: Words): View {
  if (!finger) return view;
  const isRisky = riskyIn(view, riskOf);
  // Under a private message Discord prints who can see it, which lifts its buttons by most of a row.
  const lift = Number(finger.isOnPublic) - Number(Boolean(view.isPublic));
  const rowAt = (count: number) => count - 1 - finger.fromBottom + lift;
  // A public message loses a spare row at its next edit, so it gains one only for the very place of the finger.
  const mayGrow = !view.isPublic || underFinger(view.rows?.[rowAt(view.rows.length)], finger).some(isRisky);
  return cleared(view, isRisky, (count) => [rowAt(count)], mayGrow ? helpRow(words) : null);
}
