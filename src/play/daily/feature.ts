import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { costs, destroys, type Feature, type Play, safe } from '../core/index.ts';
import { showing } from '../game/index.ts';
import { addMark, dropMarksBefore, hasMark, isHidden } from '../player/index.ts';
import { disownPosts } from '../posts/index.ts';
import { attemptAt, hintMark, playDay, playPosted } from './attempt.ts';
import { bestLine } from './best-line.ts';
import { type ChannelSettings, stopPosting } from './channels.ts';
import { today } from './deal.ts';
import { eraseSomeDailies } from './erase.ts';
import { DAILY_KIND, PAST_KIND } from './kinds.ts';
import { dropServerLedger } from './ledger.ts';
import { forgetMadeRoles, orderRole, type RoleWish } from './made-roles.ts';
import { endPings, notePinged } from './pinged.ts';
import { markDailyPosts, markDailyPostsNaming, markPostsShowing } from './posts.ts';
import { startPosting, turnPostingOff } from './schedule.ts';
import { findScore, markHiddenScores, periodsPlayed } from './scores.ts';
import { reopenBonuses, reopenPodiumsOf } from './season/bonus.ts';
import { type ChampionRole, chooseChampionRole } from './season/champion-role.ts';
import { dropHolder, forgetChampions, rolesHeldBy, unsettleHolder } from './season/champions.ts';
import { rule } from './season/fair-play.ts';
import { setReminder } from './season/reminders.ts';
import { markStrikes } from './season/rulings.ts';
import { SHARED_WIN_POST } from './season/shares.ts';
import { daysOnShow } from './standings.ts';

function onForget(play: Play, playerId: string): Phrase[] {
  const { db } = play;
  const { day } = today(play);
  if (attemptAt(play, playerId, day)?.assisted) addMark(db, hintMark(play, playerId, day));
  const roles = rolesHeldBy(play, playerId);
  for (const role of roles) if (!role.isGift) dropHolder(play, role);
  reopenPodiumsOf(db, playerId);
  return [
    roles.some(({ isGift }) => isGift) && phrase('forget.role'),
    endPings(play, playerId) && phrase('forget.pingRole'),
    hasMark(db, hintMark(play, playerId, day)) && phrase('forget.hintMark'),
    markStrikes(db, playerId, day) && phrase('forget.staysStruck'),
  ].filter((kept) => kept !== false);
}

export const DAILY = {
  kinds: { daily: DAILY_KIND, past: PAST_KIND },
  commands: {
    /** `posted` is the day of the post that was pressed. */
    daily: destroys(showing(playPosted)),
    day: destroys(playDay),
    bestLine: costs(bestLine),
    reminder: safe(setReminder),
    pinged: safe(notePinged),
    // Who may manage a server, or rule on a result, is Discord's to say, so the client checks that first.
    startPosting: safe((play, _, { settings }: { settings: ChannelSettings }) => startPosting(play, settings)),
    stopPosting: safe((play, _, { guildId }: { guildId: string }) => turnPostingOff(play, guildId)),
    rule: destroys(rule),
    championRole: safe((play, _, { guildId, role }: { guildId: string; role: ChampionRole | null }) =>
      chooseChampionRole(play, guildId, role),
    ),
    orderRole: safe((play, _, wish: RoleWish) => orderRole(play, wish)),
  },
  onRename(play, guildId, playerId) {
    for (const day of daysOnShow(play)) {
      if (findScore(play.db, { guildId, period: day }, playerId)) markDailyPosts(play, guildId, day);
    }
  },
  onServerLanguage: (play, guildId) => markDailyPosts(play, guildId, today(play).day),
  onServerLeft(play, guildId) {
    stopPosting(play, guildId);
    dropServerLedger(play, guildId);
    forgetChampions(play, guildId);
    forgetMadeRoles(play, guildId);
  },
  onHidden(play, guildId, playerId) {
    const { db } = play;
    markHiddenScores(db, { guildId, playerId });
    const periods = periodsPlayed(db, guildId, playerId);
    if (isHidden(play, guildId, playerId)) reopenPodiumsOf(db, playerId, guildId);
    else reopenBonuses(db, guildId, periods);
    markPostsShowing(play, guildId, periods);
    // Leaving takes a member's roles away, and they may be back before the champion's has moved.
    for (const holder of rolesHeldBy(play, playerId)) if (holder.guildId === guildId) unsettleHolder(play, holder);
    for (const day of daysOnShow(play)) markDailyPosts(play, guildId, day);
  },
  markPostsNaming: (play, playerId) => [
    ...markDailyPostsNaming(play, playerId),
    ...disownPosts(play, { kind: SHARED_WIN_POST, key: playerId }),
  ],
  eraseSome: eraseSomeDailies,
  onForget,
  tidy(play) {
    const { day } = today(play);
    dropMarksBefore(play.db, 'hint', day);
    dropMarksBefore(play.db, 'struck', day);
  },
} satisfies Feature;
