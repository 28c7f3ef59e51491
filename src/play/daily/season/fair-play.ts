import { atomically } from '../../../db/query.ts';
import { type Play, refusal } from '../../core/index.ts';
import type { Win } from '../../game/index.ts';
import { nameOf } from '../../player/index.ts';
import { findDaily } from '../days.ts';
import { markPostsShowing } from '../posts.ts';
import { findResult } from '../results.ts';
import { dropEmptyScores } from '../score-rows.ts';
import { credit } from '../scoring.ts';
import { awardBonuses, reopenBonuses } from './bonus.ts';
import { type Evidence, findEvidence } from './evidence.ts';
import { periodsOf } from './periods.ts';
import {
  countListedResults,
  findRuling,
  isRanked,
  listedResults,
  type ResultFilter,
  type ResultKey,
  type Ruling,
  saveRuling,
} from './rulings.ts';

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
  const { all, standing } = countListedResults(play.db, guildId, filter);
  const pages = Math.max(1, Math.ceil(all / PAGE_SIZE));
  const pagesBack = Math.ceil(Math.max(0, stood - standing) / PAGE_SIZE);
  const page = Math.min(Math.max(wantedPage - pagesBack, 0), pages - 1);
  const keys = listedResults(play.db, guildId, filter, page * PAGE_SIZE, PAGE_SIZE);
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
