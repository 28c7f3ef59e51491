import { type ChampionRole, saveChampionRole } from '../../store/champions.ts';
import type { ResultKey, Ruling } from '../../store/rulings.ts';
import type { Actor, Play } from '../context.ts';
import { rule } from '../season/fair-play.ts';
import { setReminder } from '../season/reminders.ts';

/** As with an admin's commands, the client first checks who may rule on a result or choose a role. */
export const SEASON_COMMANDS = {
  rule: (play: Play, _: Actor, { result, ruling }: { result: ResultKey; ruling: Ruling | null }) =>
    rule(play, result, ruling),
  championRole: (play: Play, _: Actor, { guildId, role }: { guildId: string; role: ChampionRole | null }) =>
    saveChampionRole(play.db, guildId, role),
  reminder: (play: Play, actor: Actor, { on }: { on: boolean }) => setReminder(play, actor, on),
};
