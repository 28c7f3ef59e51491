import { type Options, stringify } from 'csv-stringify/sync';
import type { Db } from '../../../db/database.ts';
import { withSnapshot } from '../../../db/snapshot.ts';
import { type Actor, giveWay, type Play, searchFor } from '../../core/index.ts';
import { MOST_CHECKS_WAITING, nameOf, wantChecked } from '../../player/index.ts';
import { findDaily } from '../days.ts';
import { findResult } from '../results.ts';
import { type Ranked, topRanks } from '../scores.ts';
import { catchUpBonuses, settleBonuses } from './bonus.ts';
import { type Period, storedName } from './periods.ts';

const PLAYER_COLUMNS = ['rank', 'user_id', 'name'];
const DAY_COLUMNS = [...PLAYER_COLUMNS, 'moves', 'par', 'hints', 'seconds'];
const POINTS_COLUMNS = [...PLAYER_COLUMNS, 'points', 'wins', 'moves_against_par'];

const ROWS_A_SLICE = 100;

const FORMAT: Options = {
  record_delimiter: 'windows',
  // Text alone, so that moves under par stay a number.
  cast: { string: (value) => ({ value, escape_formulas: true }) },
};

interface Results {
  readonly csv: Uint8Array;
  readonly players: number;
}

async function writeResults(play: Play, db: Db, { playerId: asker }: Actor, guildId: string, period: Period) {
  const isDay = period.span === 'day';
  const par = findDaily(db, period.day)?.deal.par;
  const figures = ({ playerId, score, wins, overPar }: Ranked) => {
    const result = isDay && findResult(db, playerId, period.day);
    return result
      ? [result.moves, par, result.assisted ? 'yes' : 'no', Math.floor(result.ms / 1000)]
      : [score, wins, overPar];
  };
  // The mark at its start tells a spreadsheet that it is UTF-8.
  const parts = [Buffer.from(stringify([isDay ? DAY_COLUMNS : POINTS_COLUMNS], { ...FORMAT, bom: true }))];
  const rows: unknown[][] = [];
  const writeRows = () => parts.push(Buffer.from(stringify(rows.splice(0), FORMAT)));
  let players = 0;
  for (const row of topRanks(db, { guildId, period: storedName(period) })) {
    // Some spreadsheets start a new field at a semicolon.
    const name = nameOf({ db }, guildId, row.playerId)?.replace(/;(?=[\s"]*[-=+@])/g, ";'");
    rows.push([row.rank, row.playerId, name, ...figures(row)]);
    if (players < MOST_CHECKS_WAITING) wantChecked(play, guildId, [row]);
    if (++players % ROWS_A_SLICE > 0) continue;
    writeRows();
    await giveWay(play, asker);
  }
  writeRows();
  return { csv: Buffer.concat(parts), players };
}

/** A whole leaderboard as it stands at one moment, the same in every language. A player gets one at a time. */
export function resultsCsv(play: Play, actor: Actor, guildId: string, period: Period): Promise<Results> {
  return searchFor(play, actor, async () => {
    await settleBonuses(play, guildId);
    catchUpBonuses(play, guildId, period);
    return withSnapshot(play.db, (db) => writeResults(play, db, actor, guildId, period));
  });
}
