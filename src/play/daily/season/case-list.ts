import { daysOf } from '../../../dates/day.ts';
import { query, scalar } from '../../../db/query.ts';
import { giveWay, type Play } from '../../core/index.ts';
import { EXCLUDED } from '../../player/index.ts';
import { type Case, caseOf } from './fair-play.ts';
import { periodStoredAs } from './periods.ts';
import type { ResultKey } from './rulings.ts';

/** A message has five rows of buttons, and one turns the pages. */
const PAGE_SIZE = 4;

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
  /** The `storedName` of a day, week or month. */
  readonly period?: string;
}

const SUSPECT = `standings INDEXED BY listed_standings WHERE is_listed AND guild_id = @guildId AND player_id NOT IN ${EXCLUDED}`;

/** Where the two parts of a list come from. With no filter, the first is the suspect results that nobody has ruled on. */
function listed({ playerId, period }: ResultFilter): { ranked: string; struck: string } {
  const whose = `guild_id = @guildId ${playerId ? 'AND player_id = @playerId' : ''}`;
  const struck = `rulings WHERE ruling = 'struck' AND ${whose} ${period ? 'AND day BETWEEN @first AND @last' : ''}`;
  if (!playerId && !period) return { ranked: SUSPECT, struck };
  return {
    ranked: `standings WHERE ${whose} AND ${period ? 'period BETWEEN @first AND @last' : "+period GLOB '[0-9]*'"}`,
    struck,
  };
}

/** A day at a time, as years of them may have gone unruled. */
async function countSuspects(play: Play, guildId: string): Promise<number> {
  const dayAfter = `SELECT period FROM ${SUSPECT} AND period > @day ORDER BY period LIMIT 1`;
  let count = 0;
  for (let day: string | null = ''; day !== null; day = scalar(play.db, dayAfter, { guildId, day })) {
    count += scalar<number>(play.db, `SELECT count(*) FROM ${SUSPECT} AND period = @day`, { guildId, day }) ?? 0;
    await giveWay(play);
  }
  return count;
}

/**
 * The wins that look outside-made and then the struck ones or, with a filter, all of a player's or a period's.
 * Rulings move the rest up, so a reader who last saw `stood` standing is taken back far enough to pass over none.
 */
export async function casesIn(
  play: Play,
  guildId: string,
  filter: ResultFilter = {},
  wantedPage = 0,
  stood = 0,
): Promise<CasePage> {
  const { ranked, struck } = listed(filter);
  const { span, day } = periodStoredAs(filter.period ?? 'all');
  const days = span === 'all' ? [] : daysOf({ span, day });
  const values = { ...filter, guildId, first: days[0], last: days.at(-1) };
  const count = (from: string, within = {}) =>
    scalar<number>(play.db, `SELECT count(*) FROM ${from}`, { ...values, ...within }) ?? 0;
  let standing = 0;
  if (span === 'all') standing = ranked === SUSPECT ? await countSuspects(play, guildId) : count(ranked);
  for (const each of days) {
    standing += count(ranked, { first: each, last: each });
    await giveWay(play);
  }
  const pages = Math.max(1, Math.ceil((standing + count(struck)) / PAGE_SIZE));
  const pagesBack = Math.ceil(Math.max(0, stood - standing) / PAGE_SIZE);
  const page = Math.min(Math.max(wantedPage - pagesBack, 0), pages - 1);
  const keys = (day: string, from: string, order: string, offset: number) =>
    query<ResultKey>(
      play.db,
      `SELECT guild_id AS guildId, ${day} AS day, player_id AS playerId FROM ${from}
       ORDER BY ${day} DESC, ${order} LIMIT ${PAGE_SIZE} OFFSET @offset`,
    ).all({ ...values, offset });
  const onPage = [
    ...keys('period', ranked, 'score DESC, over_par, player_id', page * PAGE_SIZE),
    ...keys('day', struck, 'player_id', Math.max(0, page * PAGE_SIZE - standing)),
  ];
  return { cases: onPage.slice(0, PAGE_SIZE).map((key) => caseOf(play, key)), page, pages, standing };
}
