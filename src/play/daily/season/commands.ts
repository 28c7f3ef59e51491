import type { Actor, Play } from '../../core/context.ts';
import type { ChampionRole } from './champion-rows.ts';
import { chooseChampionRole } from './champions.ts';
import { rule } from './fair-play.ts';
import { orderRole } from './made-roles.ts';
import { setReminder } from './reminders.ts';
import type { ResultKey, Ruling } from './rulings.ts';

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
