// What stands for a forgotten player's hint or strike, for as long as that day can be won again.

import { createHmac } from 'node:crypto';
import type { Db } from '../../db/database.ts';
import { scalars } from '../../db/query.ts';
import { keyedHash, type Play } from '../core/index.ts';
import { addMark, type Mark } from '../player/index.ts';
import type { ResultKey } from './season/rulings.ts';

/** Being forgotten must not turn the solver's line into a win without hints. */
export function hintMark({ dailySeed }: Play, playerId: string, day: string): Mark {
  return {
    kind: 'hint',
    scope: day,
    tag: createHmac('sha256', dailySeed).update(`hint/${day}/${playerId}`).digest('hex'),
  };
}

export function strikeMark(db: Db, { guildId, day, playerId }: ResultKey): Mark {
  return { kind: 'struck', scope: day, tag: keyedHash(db, `struck/${guildId}/${day}/${playerId}`) };
}

/** Returns whether the player's result of that day is struck anywhere. */
export function markStrikes(db: Db, playerId: string, day: string): boolean {
  const sql = "SELECT guild_id FROM rulings WHERE player_id = ? AND day = ? AND ruling = 'struck'";
  const guildIds = scalars<string>(db, sql, playerId, day);
  for (const guildId of guildIds) addMark(db, strikeMark(db, { guildId, day, playerId }));
  return guildIds.length > 0;
}
