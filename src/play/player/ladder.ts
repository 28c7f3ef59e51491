// A server's players in the order of one score that they carry with them.

import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { markAndListPosts, type Post, type Subject } from '../posts/index.ts';
import { HIDDEN } from './hidden.ts';
import { wantChecked } from './member-checks.ts';
import { nameOf } from './names.ts';

const PAGE_SIZE = 10;

export interface Ladder<Figures> {
  /** It has `guild_id`, `player_id` and `score`, and an index on those whose score is not null. */
  readonly table: string;
  /** What it is about, when it is shown to a channel. */
  readonly subject: Subject;
  figuresOf(play: Play, playerId: string): Figures;
}

export type Rung<Figures> = Figures & {
  readonly playerId: string;
  readonly name: string | null;
  readonly rank: number;
};

export interface LadderPage<Figures> {
  readonly rows: readonly Rung<Figures>[];
  /** The row of the player who asks, if it is on another page. */
  readonly own: Rung<Figures> | null;
  readonly page: number;
  readonly pages: number;
  readonly players: number;
}

// The index is read for hidden players too. Passing over them row by row would take three times as long.
const ranked = (table: string) => `FROM ${table} WHERE guild_id = @guildId AND score IS NOT NULL`;
const scored = (table: string) => `SELECT player_id AS playerId, score ${ranked(table)}`;
const hiddenScores = (table: string) =>
  `SELECT player_id AS playerId, score FROM ${HIDDEN} CROSS JOIN ${table} USING (guild_id, player_id)
   WHERE guild_id = @guildId AND +score IS NOT NULL`;

interface Scored {
  readonly playerId: string;
  readonly score: number;
}

function pageOf(db: Db, table: string, guildId: string, hidden: readonly Scored[], page: number): Scored[] {
  const sql = `${scored(table)} ORDER BY score DESC, player_id LIMIT @most OFFSET @from`;
  const rows = query<Scored>(db, sql).all({ guildId, from: page * PAGE_SIZE, most: PAGE_SIZE + hidden.length });
  if (rows.length === 0) return [];
  const [first] = rows;
  const skipped = hidden.filter(
    ({ score, playerId }) => score > first.score || (score === first.score && playerId < first.playerId),
  ).length;
  const hiddenIds = new Set(hidden.map(({ playerId }) => playerId));
  return rows.filter(({ playerId }) => !hiddenIds.has(playerId)).slice(skipped, skipped + PAGE_SIZE);
}

/** How many have more than each of these scores. It goes from the top down, so that it takes one pass. */
function countAbove(db: Db, table: string, guildId: string, scores: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  let [count, upTo] = [0, Infinity];
  for (const above of scores.toSorted((a, b) => b - a)) {
    const sql = `SELECT count(*) ${ranked(table)} AND score > @above AND score <= @upTo`;
    count += scalar<number>(db, sql, { guildId, above, upTo }) ?? 0;
    counts.set(above, count);
    upTo = above;
  }
  return counts;
}

export function ladderPage<Figures>(
  play: Play,
  ladder: Ladder<Figures>,
  guildId: string,
  playerId: string | null,
  page = 0,
): LadderPage<Figures> {
  const { db } = play;
  const { table } = ladder;
  const hidden = query<Scored>(db, hiddenScores(table)).all({ guildId });
  const onPage = pageOf(db, table, guildId, hidden, page);
  if (onPage.length === 0 && page !== 0) return ladderPage(play, ladder, guildId, playerId);
  wantChecked(play, guildId, onPage);
  const isElsewhere = ![...onPage, ...hidden].some((row) => row.playerId === playerId);
  const ownScore = query<Scored>(db, `${scored(table)} AND player_id = @playerId`);
  const own = isElsewhere ? ownScore.get({ guildId, playerId }) : undefined;
  const scores = [...onPage.map(({ score }) => score), own?.score ?? Infinity, -Infinity];
  const counts = countAbove(db, table, guildId, scores);
  const shownAbove = (least: number) => (counts.get(least) ?? 0) - hidden.filter(({ score }) => score > least).length;
  const players = shownAbove(-Infinity);
  const rung = ({ playerId, score }: Scored): Rung<Figures> => ({
    playerId,
    rank: shownAbove(score) + 1,
    name: nameOf(play, guildId, playerId),
    ...ladder.figuresOf(play, playerId),
  });
  const pages = Math.max(1, Math.ceil(players / PAGE_SIZE));
  return { rows: onPage.map(rung), own: own ? rung(own) : null, page, pages, players };
}

export function markLaddersNaming(play: Play, { table, subject }: Ladder<unknown>, playerId: string): Post[] {
  const sql = `SELECT guild_id FROM ${table} WHERE player_id = ? AND score IS NOT NULL`;
  const filters = scalars<string>(play.db, sql, playerId).map((venueId) => ({ ...subject, venueId }));
  return markAndListPosts(play, filters);
}
