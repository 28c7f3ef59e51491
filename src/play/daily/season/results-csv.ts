import { stringify } from 'csv-stringify/sync';
import type { Play } from '../../core/index.ts';
import { nameOf } from '../../player/index.ts';
import { findDaily } from '../days.ts';
import { findResult } from '../results.ts';
import { type Ranked, topRanks } from '../scores.ts';
import { catchUpBonuses } from './bonus.ts';
import { type Period, storedName } from './periods.ts';

const PLAYER_COLUMNS = ['rank', 'user_id', 'name'];
const DAY_COLUMNS = [...PLAYER_COLUMNS, 'moves', 'par', 'hints', 'seconds'];
const POINTS_COLUMNS = [...PLAYER_COLUMNS, 'points', 'wins', 'moves_against_par'];

/** A whole leaderboard, the same in every language. The mark at its start tells a spreadsheet that it is UTF-8. */
export function resultsCsv(play: Play, guildId: string, period: Period): { csv: string; players: number } {
  const { db } = play;
  catchUpBonuses(play, guildId);
  const isDay = period.span === 'day';
  const par = findDaily(db, period.day)?.deal.par;
  const figures = ({ playerId, score, wins, overPar }: Ranked) => {
    const result = isDay && findResult(db, playerId, period.day);
    return result
      ? [result.moves, par, result.assisted ? 'yes' : 'no', Math.floor(result.ms / 1000)]
      : [score, wins, overPar];
  };
  const rows = topRanks(db, { guildId, period: storedName(period) }).map((row) => [
    row.rank,
    row.playerId,
    // Some spreadsheets start a new field at a semicolon.
    nameOf(play, guildId, row.playerId)?.replace(/;(?=[\s"]*[-=+@])/g, ";'"),
    ...figures(row),
  ]);
  const csv = stringify(rows, {
    bom: true,
    header: true,
    columns: isDay ? DAY_COLUMNS : POINTS_COLUMNS,
    record_delimiter: 'windows',
    // Text alone, so that moves under par stay a number.
    cast: { string: (value) => ({ value, escape_formulas: true }) },
  });
  return { csv, players: rows.length };
}
