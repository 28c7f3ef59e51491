import { atomically, query } from '../../../db/query.ts';
import { type Play, refusal } from '../../core/index.ts';
import type { Win } from '../../game/index.ts';
import { EXCLUDED, nameOf } from '../../player/index.ts';
import { findDaily } from '../days.ts';
import { markPostsShowing } from '../posts.ts';
import { findResult } from '../results.ts';
import { dropEmptyScores } from '../scores.ts';
import { credit } from '../scoring.ts';
import { awardBonuses, reopenBonuses } from './bonus.ts';
import { type Evidence, findEvidence } from './evidence.ts';
import { periodsOf } from './periods.ts';
import { findRuling, isRanked, type ResultKey, type Ruling, saveRuling } from './rulings.ts';

/** A message has five rows of buttons, and one turns the pages. */
const PAGE_SIZE = 4;

/** A result as a moderator sees it. It leaves out the winning line, as the day may be open. */
export interface Case extends ResultKey {
  readonly name: string | null;
  readonly win: Win;
  readonly par: number | null;
  /** Null for a win from before it was recorded. */
  readonly evidence: Evidence | null;
  readonly ruling: Ruling | null;
}

export interface CasePage {
  readonly cases: readonly Case[];
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  /** How many on all pages are not struck. */
  readonly standing: number;
}

export interface ResultFilter {
  readonly playerId?: string;
  readonly day?: string;
}

const RANKED = 'SELECT period AS day, player_id, score, 0 AS is_struck FROM standings WHERE guild_id = @guildId';
const STRUCK = "SELECT day, player_id, 0, 1 FROM rulings WHERE guild_id = @guildId AND ruling = 'struck'";
const SUSPECT = `
  SELECT day, player_id, score, 0 AS is_struck FROM evidence INDEXED BY suspect_evidence CROSS JOIN standings USING (player_id)
  WHERE is_suspect AND guild_id = @guildId AND period = day AND player_id NOT IN ${EXCLUDED}
    AND (day, player_id) NOT IN (SELECT day, player_id FROM rulings WHERE guild_id = @guildId)`;

/** With no filter, the suspect results that nobody has ruled on, and the struck. */
function listed({ playerId, day }: ResultFilter): string {
  if (!playerId && !day) return `${SUSPECT} UNION ALL ${STRUCK}`;
  const whose = playerId ? 'AND player_id = @playerId' : '';
  return day
    ? `${RANKED} ${whose} AND period = @day UNION ALL ${STRUCK} ${whose} AND day = @day`
    : `${RANKED} ${whose} AND +period GLOB '[0-9]*' UNION ALL ${STRUCK} ${whose}`;
}

function caseOf(play: Play, key: ResultKey): Case {
  const { db } = play;
  const { guildId, day, playerId } = key;
  const result = findResult(db, playerId, day);
  const ruling = findRuling(db, key);
  if (!result || !(ruling === 'struck' || isRanked(db, key))) throw refusal('refusal.noSuchResult');
  const { line: _, ...win } = result;
  const par = findDaily(db, day)?.deal.par ?? null;
  return { ...key, name: nameOf(play, guildId, playerId), win, par, evidence: findEvidence(db, playerId, day), ruling };
}

/**
 * The wins that look outside-made and then the struck ones or, with a filter, all of a player's or a day's. Rulings
 * move the rest up, so a reader who last saw `stood` standing is taken back far enough to pass over none.
 */
export function casesIn(play: Play, guildId: string, filter: ResultFilter = {}, wantedPage = 0, stood = 0): CasePage {
  const count = `SELECT count(*) AS "all", total(NOT is_struck) AS standing FROM (${listed(filter)})`;
  const [{ all, standing }] = query<{ all: number; standing: number }>(play.db, count).all({ ...filter, guildId });
  const pages = Math.max(1, Math.ceil(all / PAGE_SIZE));
  const pagesBack = Math.ceil(Math.max(0, stood - standing) / PAGE_SIZE);
  const page = Math.min(Math.max(wantedPage - pagesBack, 0), pages - 1);
  const onPage = `SELECT @guildId AS guildId, day, player_id AS playerId FROM (${listed(filter)})
                  ORDER BY is_struck, day DESC, score DESC, player_id LIMIT ${PAGE_SIZE} OFFSET @offset`;
  const keys = query<ResultKey>(play.db, onPage).all({ ...filter, guildId, offset: page * PAGE_SIZE });
  return { cases: keys.map((key) => caseOf(play, key)), page, pages, standing };
}

/** Strikes or clears one result in one server, or with null undoes either. Doing it twice changes nothing. */
export function rule(play: Play, key: ResultKey, ruling: Ruling | null): Case {
  const { db } = play;
  const { guildId, day, playerId } = key;
  return atomically(db, () => {
    const before = caseOf(play, key);
    saveRuling(db, key, ruling);
    const isStruck = ruling === 'struck';
    if (isStruck !== (before.ruling === 'struck')) {
      credit(db, key, before.par, isStruck ? null : before.win, isStruck ? before.win : null);
      dropEmptyScores(db, { guildId, period: day }, playerId);
      reopenBonuses(db, guildId, playerId, day);
      awardBonuses(play, guildId);
      // Only now, as the bonus had to be taken from these rows.
      const periods = Object.values(periodsOf(day));
      for (const period of periods) dropEmptyScores(db, { guildId, period }, playerId);
      markPostsShowing(play, guildId, [day, ...periods]);
    }
    return { ...before, ruling };
  });
}
