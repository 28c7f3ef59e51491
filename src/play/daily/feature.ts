import type { Actor, Play } from '../core/context.ts';
import { setServerLanguage } from '../player/language.ts';
import { noteName } from '../player/names.ts';
import type { ChannelSettings } from './channels.ts';
import { startPosting, stopPosting } from './schedule.ts';
import { type ChampionRole, chooseChampionRole } from './season/champions.ts';
import { rule } from './season/fair-play.ts';
import { orderRole } from './season/made-roles.ts';
import { setReminder } from './season/reminders.ts';
import type { ResultKey, Ruling } from './season/rulings.ts';
import { type Named, setHidden } from './standings.ts';

/** Who may manage a server is Discord's to say, so the client checks that first. */
export const ADMIN_COMMANDS = {
  serverLanguage: (play: Play, _: Actor, { guildId, language }: { guildId: string; language: string }) =>
    setServerLanguage(play, guildId, language),
  startPosting: (play: Play, _: Actor, { settings }: { settings: ChannelSettings }) => startPosting(play, settings),
  stopPosting: (play: Play, _: Actor, { guildId }: { guildId: string }) => stopPosting(play, guildId),
  hide(play: Play, _: Actor, { guildId, player, hidden }: { guildId: string; player: Named; hidden?: boolean }) {
    const exclusion = setHidden(play, guildId, player.playerId, hidden);
    noteName(play, guildId, player.playerId, player.name);
    return exclusion;
  },
};

/** As with an admin's commands, the client first checks who may rule on a result or choose a role. */
export const SEASON_COMMANDS = {
  rule: (play: Play, _: Actor, { result, ruling }: { result: ResultKey; ruling: Ruling | null }) =>
    rule(play, result, ruling),
  championRole: (play: Play, _: Actor, { guildId, role }: { guildId: string; role: ChampionRole | null }) =>
    chooseChampionRole(play, guildId, role),
  orderRole: (play: Play, _: Actor, order: { guildId: string; name: string; span: ChampionRole['span'] }) =>
    orderRole(play.db, order.guildId, order.name, order.span),
  reminder: (play: Play, actor: Actor, { on }: { on: boolean }) => setReminder(play, actor, on),
};
