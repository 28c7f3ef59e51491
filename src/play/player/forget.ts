import { createHmac } from 'node:crypto';
import { atomically } from '../../db/query.ts';
import type { Play } from '../core/context.ts';
import { refuseWhileSearching } from '../core/search.ts';
import { today } from '../daily/deal.ts';
import { addHintMark, dropHintMarksBefore, hasHintMark } from '../daily/hint-marks.ts';
import { guildsRanking } from '../daily/score-rows.ts';
import { awardBonuses, reopenBonuses } from '../daily/season/bonus.ts';
import { dropHolder, rolesHeldBy } from '../daily/season/champions.ts';
import { dropStrikeMarksBefore, markStrikes } from '../daily/season/strike-marks.ts';
import { attemptAt } from '../game/access.ts';
import { markPostsNaming } from '../posts/named-posts.ts';
import type { StalePost } from '../posts/posts.ts';
import { withdrawFromRace } from '../race/ending.ts';
import { noteForgotten, writeForgottenList } from './forgotten.ts';
import { markExclusions } from './hidden.ts';
import { deletePlayer, purgeDeleted, wipeStrayCopies } from './players.ts';

function hintTag({ dailySeed }: Play, playerId: string, day: string): string {
  return createHmac('sha256', dailySeed).update(`hint/${day}/${playerId}`).digest('hex');
}

/** Being forgotten must not turn the solver's line into a win without hints. */
export function hintedBeforeForgotten(play: Play, playerId: string, day: string): boolean {
  return hasHintMark(play.db, day, hintTag(play, playerId, day));
}

export interface Forgotten {
  /** A mark of their hint on the open daily stays until the close. */
  readonly keepsHintMark: boolean;
  /** A mark stays of each server that has hidden them. */
  readonly staysHidden: boolean;
  /** A mark stays, until the close, of each server that has struck their result of the open daily. */
  readonly staysStruck: boolean;
  /** The posts that may show their name, which are now due an edit or to be deleted. */
  readonly posts: readonly StalePost[];
  /** The servers in which a champion's role is still to be taken back from them. */
  readonly roleIn: readonly string[];
}

/** The part of forgetting that is in the database, as one transaction. It takes any id, a player's or not. */
export function eraseRecords(play: Play, playerId: string): Forgotten {
  const { db } = play;
  const open = today(play).day;
  return atomically(db, () => {
    if (attemptAt(play, playerId, open)?.assisted) addHintMark(db, open, hintTag(play, playerId, open));
    const roles = rolesHeldBy(db, playerId);
    const traces = {
      keepsHintMark: hintedBeforeForgotten(play, playerId, open),
      staysHidden: markExclusions(db, playerId),
      staysStruck: markStrikes(db, playerId, open),
      posts: markPostsNaming(db, playerId),
      roleIn: roles.filter(({ isGift }) => isGift).map(({ guildId }) => guildId),
    };
    for (const role of roles) if (!role.isGift) dropHolder(db, role);
    withdrawFromRace(play, playerId);
    const guildIds = guildsRanking(db, playerId);
    for (const guildId of guildIds) reopenBonuses(db, guildId, playerId);
    deletePlayer(db, playerId);
    for (const guildId of guildIds) awardBonuses(play, guildId);
    return traces;
  });
}

/** False if something is left to try again. */
function purge({ db }: Play): boolean {
  return [writeForgottenList(db), purgeDeleted(db)].every(Boolean);
}

/** For an id that has just been deleted. It cannot run in a transaction. */
export function wipeFromDisk(play: Play, playerId: string): void {
  wipeStrayCopies(play.db, playerId);
  play.purgeOwed = !purge(play);
}

/** Deletes everything about a player, and has every known post drop their name. */
export function erasePlayer(play: Play, playerId: string): Forgotten {
  // The end of a search would store the player again.
  refuseWhileSearching(play, playerId);
  const forgotten = atomically(play.db, () => {
    noteForgotten(play.db, playerId);
    return eraseRecords(play, playerId);
  });
  // They are kept by what they show, so one player's cannot be picked out.
  play.reviews.clear();
  play.animations.clear();
  wipeFromDisk(play, playerId);
  return forgotten;
}

/** As `erasePlayer`. Returns whether a mark of their hint on the open daily stays until the close. */
export function forgetPlayer(play: Play, playerId: string): boolean {
  return erasePlayer(play, playerId).keepsHintMark;
}

/** Removes what `forgetPlayer` had to leave for later. */
export function finishForgetting(play: Play): void {
  const { day } = today(play);
  dropHintMarksBefore(play.db, day);
  dropStrikeMarksBefore(play.db, day);
  play.purgeOwed &&= !purge(play);
}
