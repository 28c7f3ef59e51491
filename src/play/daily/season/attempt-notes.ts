// What a daily attempt has seen besides single moves. It is written only then, so that other moves cost nothing.

import type { Db } from '../../../db/database.ts';
import { query } from '../../../db/query.ts';
import type { Card } from '../../../rules/card.ts';
import { MAX_GAME_MOVES } from '../../../rules/edit.ts';
import type { Position } from '../../../rules/position.ts';
import type { Step } from '../../../rules/step.ts';
import type { Play } from '../../core/index.ts';
import { type Bulk, type Game, replay } from '../../game/index.ts';

/** Past this many of one kind, only those on the game's line stay known. */
const MOST_REMEMBERED = 2 * MAX_GAME_MOVES;

/** Each move that came in bulk is known by its key, wherever and however it is played again. */
type AttemptNotes = Readonly<Record<Bulk, Int32Array>> & { readonly undos: number };

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

const [ON_THE_TABLE, IN_A_CELL] = [52, 53];

/** A hash of what each card lies on, whichever cells and columns hold them. */
export function arrangementKey({ columns, cells }: Position): number {
  const lying = (card: Card, on: number) => mix(1 + card * 64 + on);
  let key = 0;
  for (const cards of columns)
    for (let at = 0; at < cards.length; at++) key ^= lying(cards[at], at === 0 ? ON_THE_TABLE : cards[at - 1]);
  for (const card of cells) if (card !== null) key ^= lying(card, IN_A_CELL);
  return key;
}

function moveKey({ before, after }: Step): number {
  return mix(arrangementKey(before) + 1) ^ arrangementKey(after);
}

interface Row extends Record<Bulk, Uint8Array> {
  readonly undos: number;
  readonly typedLine: string;
  readonly typedFrom: number;
}

const keysIn = (bytes: Uint8Array) => new Int32Array(new Uint8Array(bytes).buffer);

function loadNotes(db: Db, { id, start }: Game): AttemptNotes {
  const sql = `SELECT undos, typed, batched, typed_line AS typedLine, typed_from AS typedFrom
               FROM attempt_notes WHERE game_id = ?`;
  const row = query<Row>(db, sql).get(id);
  if (!row) return { undos: 0, typed: new Int32Array(), batched: new Int32Array() };
  // Format 2 kept one typed run, as the end of a line.
  const typed = row.typedLine
    ? Int32Array.from(replay(start, row.typedLine).slice(row.typedFrom), moveKey)
    : keysIn(row.typed);
  return { undos: row.undos, typed, batched: keysIn(row.batched) };
}

function saveNotes(db: Db, { id }: Game, { undos, typed, batched }: AttemptNotes): void {
  const sql = "INSERT OR REPLACE INTO attempt_notes VALUES (?, ?, '', 0, ?, ?)";
  query(db, sql).run(id, undos, Buffer.from(typed.buffer), Buffer.from(batched.buffer));
}

export function noteUndo({ db }: Play, game: Game): void {
  const sql = `INSERT INTO attempt_notes (game_id, undos, typed_line, typed_from) VALUES (?, 1, '', 0)
               ON CONFLICT DO UPDATE SET undos = undos + 1`;
  query(db, sql).run(game.id);
}

function stillOnLine(keys: Int32Array, { steps }: Game): Int32Array {
  const onLine = new Set(steps.map(moveKey));
  return keys.filter((key) => onLine.has(key));
}

export function noteBulk({ db }: Play, game: Game, added: readonly Step[], bulk: Bulk): void {
  const notes = loadNotes(db, game);
  const had = notes[bulk].length > MOST_REMEMBERED ? stillOnLine(notes[bulk], game) : notes[bulk];
  const fresh = Int32Array.from(new Set(added.map(moveKey))).filter((key) => !had.includes(key));
  if (fresh.length === 0) return;
  const keys = new Int32Array(had.length + fresh.length);
  keys.set(had);
  keys.set(fresh, had.length);
  saveNotes(db, game, { ...notes, [bulk]: keys });
}

/** How many moves of the game's line came in each kind of bulk, now or on an earlier try. Typing outweighs a batch. */
export function attemptCounts(db: Db, game: Game): Record<Bulk | 'undos', number> {
  const notes = loadNotes(db, game);
  const [typed, batched] = [new Set(notes.typed), new Set(notes.batched)];
  const others = game.steps.map(moveKey).filter((key) => !typed.has(key));
  return {
    undos: notes.undos,
    typed: game.steps.length - others.length,
    batched: others.filter((key) => batched.has(key)).length,
  };
}
