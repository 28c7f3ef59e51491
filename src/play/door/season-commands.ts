import type { ChampionRole } from '../../store/champions.ts';
import { orderRole } from '../../store/made-roles.ts';
import type { ResultKey, Ruling } from '../../store/rulings.ts';
import type { Actor, Play } from '../context.ts';
import { chooseChampionRole } from '../season/champions.ts';
import { rule } from '../season/fair-play.ts';
import { setReminder } from '../season/reminders.ts';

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
