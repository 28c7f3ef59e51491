// All of a player's own data as one text, in English, as exports are.

import { atomically, query, scalars } from '../../db/query.ts';
import { DOWNLOAD_TITLE, formatKeptGame } from '../../notation/format-board.ts';
import { ENGLISH } from '../../words/languages.ts';
import { clock, dotted } from '../../words/words.ts';
import { type Actor, giveWay, type Play, searchFor } from '../core/index.ts';
import { SHARED_WIN_POST, today } from '../daily/index.ts';
import { findSavedGame, keptLine, kindOf, playedOut, type SavedGame } from '../game/index.ts';
import { PLAYER_POST } from '../player/index.ts';
import { resultInHistory } from './filing.ts';
import { historyEntry } from './list.ts';

const ROWS_A_SLICE = 50;
const CHARACTERS_A_SLICE = 4000;

/** They are written out as games, or only repeat what those say. */
const NOT_AS_ROWS = ['games', 'history', 'unfiled', 'tallies'];
/** The player's own id, a moderator's or a sharer's, a session's secret, and moves, which are with their games. */
const NOT_AS_FIELDS = ['player_id', 'ruled_by', 'sharer_id', 'hash', 'line', 'typed_line', 'typed', 'batched'];

const OWN_GAMES = 'game_id IN (SELECT id FROM games WHERE player_id = @playerId)';

/** Where a table is not simply read by its `player_id`. How like the solver's an open daily is would give its line away. */
const SOURCES: Readonly<Record<string, string>> = {
  players: 'players WHERE id = @playerId',
  evidence: 'evidence WHERE player_id = @playerId AND day < @today',
  attempt_notes: `attempt_notes WHERE ${OWN_GAMES}`,
  reviewed_lines: `reviewed_lines WHERE ${OWN_GAMES}`,
  duels: 'duels WHERE id IN (SELECT duel_id FROM duellists WHERE player_id = @playerId)',
  role_holders: 'role_holders WHERE user_id = @playerId',
  rulings_made: 'rulings WHERE ruled_by = @playerId',
  posts: `posts WHERE kind IN ('${PLAYER_POST}', '${SHARED_WIN_POST}') AND key = @playerId`,
};

const isoTime = (ms: number) => new Date(ms).toISOString();

function gameText(play: Play, game: SavedGame): string {
  const { id, deal, moves: onBoard, cursor } = game;
  const { title, verdict, moves, par, ms, assisted, at } = historyEntry(play, game, resultInHistory(play, game));
  const about = dotted(
    ENGLISH.tell(title),
    ENGLISH.tell(verdict),
    `Moves ${moves}`,
    par !== null && `Par ${par}`,
    ms !== null && clock(ms),
    assisted && 'Assisted',
  );
  const playedAt = isoTime(at);
  // Most kinds bar nothing, and so their moves are not played out.
  const barred = kindOf(play, game).bars?.(play, playedOut(game), 'export');
  if (barred) return formatKeptGame({ about: [about, ENGLISH.tell(barred)], playedAt });
  const line = keptLine(play, game);
  const other = onBoard === line ? [] : [`On the board up to move ${cursor}, and then under Redo: ${onBoard}`];
  const { number, start } = deal;
  return formatKeptGame({ about: [about, `Id ${id}`, ...other], playedAt, game: { number, start, moves: line } });
}

/** Each text is a slice of work. */
function* gameTexts(play: Play, ids: readonly number[]): Generator<string> {
  let text = '';
  for (const id of ids) {
    const game = findSavedGame(play.db, id);
    text += game ? `\n${gameText(play, game)}\n` : '';
    if (text.length < CHARACTERS_A_SLICE) continue;
    yield text;
    text = '';
  }
  yield text;
}

function field(name: string, value: unknown): unknown {
  if (NOT_AS_FIELDS.includes(name)) return undefined;
  return /(^|_)at$/.test(name) && typeof value === 'number' && value > 0 ? isoTime(value) : value;
}

/** The schema says which tables have a `player_id`, so a new one of those is not left out. */
function* recordTexts(play: Play, playerId: string): Generator<string> {
  const withPlayers = `SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.name = 'player_id'`;
  const names = scalars<string>(play.db, withPlayers).filter((name) => !NOT_AS_ROWS.includes(name));
  for (const name of new Set([...Object.keys(SOURCES), ...names])) {
    const sql = `SELECT * FROM ${SOURCES[name] ?? `${name} WHERE player_id = @playerId`} LIMIT ${ROWS_A_SLICE} OFFSET @from`;
    for (let from = 0; ; from += ROWS_A_SLICE) {
      const rows = query(play.db, sql).all({ playerId, from, today: today(play).day });
      const heading = from === 0 && rows.length > 0 ? `\n[${name}]\n` : '';
      yield heading + rows.map((row) => `${JSON.stringify(row, field)}\n`).join('');
      if (rows.length < ROWS_A_SLICE) break;
    }
  }
}

function* allTexts(play: Play, playerId: string, gameIds: readonly number[]): Generator<string> {
  yield `${DOWNLOAD_TITLE} ${playerId}, ${isoTime(play.now())}\n`;
  yield '# Games come first, the newest on top. Give the lines of one to /freecell import.\n';
  yield* gameTexts(play, gameIds);
  yield '\n# All else that is stored about you, one record a line.\n';
  yield* recordTexts(play, playerId);
}

export function downloadOf(play: Play, actor: Actor): Promise<{ data: Buffer; games: number }> {
  const { playerId } = actor;
  // One at a time, and not while the player is being forgotten.
  return searchFor(play, actor, async () => {
    const ids = scalars<number>(play.db, 'SELECT id FROM games WHERE player_id = ? ORDER BY id DESC', playerId);
    const parts: Buffer[] = [];
    const texts = allTexts(play, playerId, ids);
    // Outside a transaction, each of a slice's hundred reads would take and drop the file's lock.
    const nextText = () => atomically(play.db, () => texts.next().value);
    for (let text = nextText(); text !== undefined; text = nextText()) {
      parts.push(Buffer.from(text));
      await giveWay(play, playerId);
    }
    return { data: Buffer.concat(parts), games: ids.length };
  });
}
