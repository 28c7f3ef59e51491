import { atomically } from '../../../db/query.ts';
import { type Actor, keyedHash, type Play, refusal } from '../../core/index.ts';
import type { Win } from '../../game/index.ts';
import { ensurePlayer, type Moderating, type Named, nameOf, noteName, refuseOwnCase } from '../../player/index.ts';
import { findDaily } from '../days.ts';
import { markPostsShowing } from '../posts.ts';
import { findResult } from '../results.ts';
import { dropEmptyScores } from '../scores.ts';
import { credit } from '../scoring.ts';
import { reopenBonuses, takeBonusBack } from './bonus.ts';
import { type Evidence, findEvidence } from './evidence.ts';
import { periodsOf } from './periods.ts';
import {
  findRulingRecord,
  isRanked,
  type ResultKey,
  type Ruling,
  type RulingRecord,
  relist,
  saveRuling,
} from './rulings.ts';
import { markSharesOf } from './shares.ts';

/** A result as a moderator sees it. It leaves out the winning line, as the day may be open. */
export interface Case extends ResultKey {
  readonly name: string | null;
  readonly win: Win;
  readonly par: number | null;
  /** Null for a win from before it was recorded. */
  readonly evidence: Evidence | null;
  readonly ruling: Ruling | null;
  /** Who last ruled on it, or undid a ruling, and when. Null where that is not known. */
  readonly ruled: { readonly by: Named | null; readonly at: number } | null;
  /** Stands for the win and the ruling, so that a button applies only to what was shown beside it. */
  readonly version: string;
}

/** As many characters as a button's id has room for. */
const VERSION_LENGTH = 5;

export function caseOf(play: Play, key: ResultKey): Case {
  const { db } = play;
  const { guildId, day, playerId } = key;
  const result = findResult(db, playerId, day);
  const record = findRulingRecord(db, key);
  const ruling = record?.ruling ?? null;
  if (!result || !(ruling === 'struck' || isRanked(db, key))) throw refusal('refusal.noSuchResult');
  const { line, ...win } = result;
  const named = (id: string) => ({ playerId: id, name: nameOf(play, guildId, id) });
  const by = record?.by ? named(record.by) : null;
  return {
    ...key,
    ...named(playerId),
    win,
    par: findDaily(db, day)?.deal.par ?? null,
    evidence: findEvidence(db, playerId, day),
    ruling,
    ruled: record?.at ? { by, at: record.at } : null,
    version: keyedHash(db, JSON.stringify([win, line, ruling && record])).slice(0, VERSION_LENGTH),
  };
}

/** Stores a ruling on a result that the server has, and has the standings and posts follow. */
export function applyRuling(play: Play, key: ResultKey, record: RulingRecord): void {
  const { db } = play;
  const { guildId, day, playerId } = key;
  const { win, par, ruling: before } = caseOf(play, key);
  const isStruck = record.ruling === 'struck';
  saveRuling(db, key, record);
  if (isStruck !== (before === 'struck')) {
    const periods = [day, ...Object.values(periodsOf(day))];
    credit(db, key, par, isStruck ? null : win, isStruck ? win : null);
    takeBonusBack(db, key);
    for (const period of periods) dropEmptyScores(db, { guildId, period }, playerId);
    reopenBonuses(db, guildId, [day]);
    markPostsShowing(play, guildId, periods);
    markSharesOf(play, key);
  }
  relist(db, playerId, day);
}

interface RulingWish extends Moderating {
  readonly result: ResultKey;
  /** Null undoes a strike or a clearance. */
  readonly ruling: Ruling | null;
  /** The case's, when it was shown. Buttons from 1.1.0 have none. */
  readonly version?: string;
}

/** Rules on one result in one server, unless it has changed since it was shown. Gives the case as it then stands. */
export function rule(play: Play, actor: Actor, wish: RulingWish): Case {
  const { result: key, ruling } = wish;
  refuseOwnCase(actor, key.playerId, wish);
  return atomically(play.db, () => {
    const found = caseOf(play, key);
    if (found.version !== wish.version || found.ruling === ruling) return found;
    ensurePlayer(play.db, actor.playerId);
    noteName(play, key.guildId, actor.playerId, actor.name);
    applyRuling(play, key, { ruling, by: actor.playerId, at: play.now() });
    return caseOf(play, key);
  });
}
