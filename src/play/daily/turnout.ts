import { addDays, mondayOf } from '../../dates/day.ts';
import { query, scalars } from '../../db/query.ts';
import { giveWay, type Play } from '../core/index.ts';
import { isShown } from '../player/index.ts';
import { today } from './deal.ts';

/** A day's entries lie together. A player's earlier ones are a page or more each. */
const ENTRIES_A_SLICE = 2000;
const PLAYERS_A_SLICE = 100;

/** Who has opened a daily in a server since Monday, but for those who are hidden. */
export interface Turnout {
  readonly monday: string;
  readonly players: number;
  /** Those who had opened one there in an earlier week. The rest are new. */
  readonly returning: number;
}

async function entrantsSince(play: Play, guildId: string, firstDay: string, lastDay: string): Promise<string[]> {
  const sql = `SELECT player_id FROM entries WHERE guild_id = ? AND day = ? AND player_id > ?
               ORDER BY player_id LIMIT ${ENTRIES_A_SLICE}`;
  const entrants = new Set<string>();
  for (let day = firstDay; day <= lastDay; day = addDays(day, 1)) {
    for (let after: string | undefined = ''; after !== undefined; ) {
      const ids: string[] = scalars(play.db, sql, guildId, day, after);
      for (const id of ids) entrants.add(id);
      after = ids.at(ENTRIES_A_SLICE - 1);
      if (ids.length > 0) await giveWay(play);
    }
  }
  return [...entrants];
}

const COUNT = `
  SELECT count(*) AS players, total(EXISTS (
    SELECT 1 FROM entries INDEXED BY entries_by_player WHERE player_id = value AND day < @monday AND guild_id = @guildId
  )) AS "returning"
  FROM json_each(@ids) WHERE ${isShown('value')}`;

export async function weeksTurnout(play: Play, guildId: string): Promise<Turnout> {
  const { day } = today(play);
  const monday = mondayOf(day);
  const entrants = await entrantsSince(play, guildId, monday, day);
  const turnout = { monday, players: 0, returning: 0 };
  for (let from = 0; from < entrants.length; from += PLAYERS_A_SLICE) {
    const ids = JSON.stringify(entrants.slice(from, from + PLAYERS_A_SLICE));
    const [{ players, returning }] = query<Omit<Turnout, 'monday'>>(play.db, COUNT).all({ guildId, monday, ids });
    turnout.players += players;
    turnout.returning += returning;
    await giveWay(play);
  }
  return turnout;
}
