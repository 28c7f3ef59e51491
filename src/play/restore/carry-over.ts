import type { DayWindow } from '../../dates/day.ts';
import type { Db } from '../../db/database.ts';
import { atomically, query, scalar, scalars } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import {
  allDailyChannels,
  applyRuling,
  DAILY_POST,
  doubtReminders,
  findDailyPost,
  findRulingRecord,
  isRanked,
  markHiddenScores,
  postDueAt,
  type ResultKey,
  SHARED_WIN_POST,
  STANDINGS_POST,
  saveIntent,
} from '../daily/index.ts';
import { ensurePlayer, everyoneHidden, forgetServer, PLAYER_POST } from '../player/index.ts';
import { ANSWER_POST, UNREAD_POST } from '../posts/index.ts';
import { RUN_LADDER } from '../practice/index.ts';
import { PUZZLE_LADDER } from '../puzzle/index.ts';

/** What has been sent, given, called off, hidden or signed out stays so, whatever play is undone. */
const CARRIED = [
  'forgotten_marks',
  'forgetting',
  'exclusions',
  'servers',
  'departures',
  'server_languages',
  'daily_channels',
  'daily_posts',
  'closings',
  'reminders',
  'champion_roles',
  'role_holders',
  'made_roles',
  'role_orders',
  'pinged',
  'duel_invitations',
  'table_passes',
  'uptime',
  'blind_restore',
];

/** The other kinds show contests and challenges, which are the backup's. */
const CARRIED_POSTS = [
  ANSWER_POST,
  UNREAD_POST,
  PLAYER_POST,
  SHARED_WIN_POST,
  DAILY_POST,
  STANDINGS_POST,
  PUZZLE_LADDER.subject.kind,
  RUN_LADDER.subject.kind,
];

type Row = Record<string, unknown>;

/** The live database may be a later release's, with more columns. */
function insert(db: Db, table: string, row: Row): number {
  const columns = scalars<string>(db, 'SELECT name FROM pragma_table_info(?)', table).filter((name) => name in row);
  const sql = `INSERT OR REPLACE INTO ${table} (${columns}) VALUES (${columns.map((column) => `@${column}`)})`;
  return Number(query(db, sql).run(row).lastInsertRowid);
}

/** A post needs its day. Nobody's wins of such a day are restored, so it ends no streak. */
function carryDays(live: Db, db: Db): void {
  for (const daily of query<Row>(live, 'SELECT * FROM dailies WHERE opens_at IS NOT NULL').all()) {
    if (scalar(db, 'SELECT opens_at FROM dailies WHERE day = ?', daily.day) !== null) continue;
    const deal = query<Row>(live, 'SELECT * FROM deals WHERE id = ?').get(daily.deal_id);
    const sameDeal = 'SELECT deal_id FROM dailies WHERE day = @day AND seed_tag = @seed_tag';
    const dealId = scalar(db, sameDeal, daily) ?? insert(db, 'deals', { ...deal, id: null });
    insert(db, 'dailies', { ...daily, deal_id: dealId, connected_ms: 0 });
  }
}

/** Buttons and unsent moves name their game or deal by its id, which must never come to mean another. */
function carryIds(live: Db, db: Db): void {
  for (const row of query<Row>(live, 'SELECT name, seq FROM sqlite_sequence').all()) {
    const { changes } = query(db, 'UPDATE sqlite_sequence SET seq = max(seq, @seq) WHERE name = @name').run(row);
    if (changes === 0) insert(db, 'sqlite_sequence', row);
  }
}

function carryPosts(live: Db, db: Db, keepsOwn: boolean): void {
  for (const kind of CARRIED_POSTS) {
    if (!keepsOwn) query(db, 'DELETE FROM posts WHERE kind = ?').run(kind);
    for (const row of query<Row>(live, 'SELECT * FROM posts WHERE kind = ?').iterate(kind)) {
      // Only a player can be forgotten again, by a later restore.
      if ([PLAYER_POST, SHARED_WIN_POST].includes(kind) && typeof row.key === 'string') ensurePlayer(db, row.key);
      insert(db, 'posts', row);
    }
  }
}

function forgetServersLeftSince(live: Db, play: Play): void {
  const sql = 'SELECT guild_id FROM servers';
  const kept = new Set(scalars<string>(live, sql));
  for (const guildId of scalars<string>(play.db, sql)) if (!kept.has(guildId)) forgetServer(play, guildId);
}

function carryStrikes(live: Db, play: Play): void {
  const { db } = play;
  const sql = "SELECT guild_id AS guildId, day, player_id AS playerId FROM rulings WHERE ruling = 'struck'";
  const struckInBackup = query<ResultKey>(db, sql).all();
  const ranked = query<ResultKey>(live, sql)
    .all()
    .filter((key) => isRanked(db, key));
  for (const key of [...struckInBackup, ...ranked]) {
    const record = findRulingRecord(live, key) ?? { ruling: null, by: null, at: null };
    if (record.by) ensurePlayer(db, record.by);
    applyRuling(play, key, record);
  }
}

/**
 * Brings what must not be undone from the live database, in this release's format, into a restored copy of an earlier
 * one. The tables in `backupOnly` keep their own rows too.
 */
export function carryOver(live: Db, play: Play, backupOnly: readonly string[]): void {
  const { db } = play;
  carryIds(live, db);
  carryDays(live, db);
  for (const feature of play.features) feature.onRestore?.(play, live);
  if (!backupOnly.includes('servers')) forgetServersLeftSince(live, play);
  const wereHidden = everyoneHidden(db);
  for (const table of CARRIED) {
    if (!backupOnly.includes(table)) db.exec(`DELETE FROM ${table}`);
    for (const row of query<Row>(live, `SELECT * FROM ${table}`).iterate()) {
      if (typeof row.player_id === 'string') ensurePlayer(db, row.player_id);
      insert(db, table, row);
    }
  }
  carryPosts(live, db, backupOnly.includes('posts'));
  for (const member of [...wereHidden, ...everyoneHidden(db)]) markHiddenScores(db, member);
  // Who is hidden decides the podiums.
  db.exec('UPDATE bonus_days SET is_due = 1');
  if (!backupOnly.includes('rulings')) carryStrikes(live, play);
}

/** With no live database to ask, any session may have been ended, and any post sent. Nor is it known when the bot was down. */
export function assumeTheWorst(play: Play): void {
  for (const feature of play.features) feature.onRestore?.(play, null);
  play.db.exec('DELETE FROM table_passes; DELETE FROM uptime; INSERT OR IGNORE INTO blind_restore VALUES (1)');
}

/** After a restore with no live database, what is due may have gone out. As after a crash, it is looked for first. */
export function doubtWhatIsDue(play: Play, window: DayWindow): void {
  const { db } = play;
  const { day } = window;
  if (play.now() >= window.closesAt) return;
  atomically(db, () => {
    if (scalar(db, 'SELECT 1 FROM blind_restore') === null) return;
    db.exec('DELETE FROM blind_restore');
    doubtReminders(db, day);
    for (const channel of allDailyChannels(play)) {
      const key = { guildId: channel.guildId, day };
      if (findDailyPost(play, key) || play.now() < postDueAt(play, channel, window)) continue;
      saveIntent(play, key, channel.channelId, window.opensAt);
    }
  });
}
