import type { Guild } from 'discord.js';
import { nameOf } from '../../play/names.ts';
import { championsOf } from '../../play/season/champions.ts';
import { findChampionRole } from '../../store/champions.ts';
import type { Call } from '../call.ts';
import { championTrouble } from '../posting/role-access.ts';
import { nameList } from './names.ts';
import { lines, plain } from './words.ts';

const MOST_NAMED = 3;

/** Who holds the champion's role, and what keeps it from moving. Empty for a server that has none. */
export function championLines({ play, poster, words }: Call, guild: Guild): string {
  const chosen = findChampionRole(play.db, guild.id);
  const champions = chosen ? championsOf(play, guild.id, chosen.span) : [];
  const named = champions
    .slice(0, MOST_NAMED)
    .map((playerId) => ({ playerId, name: nameOf(play, guild.id, playerId) }));
  const refused = poster.refusalOf('role', guild.id);
  const reason = championTrouble(play, guild) ?? (refused && plain(words.tell(refused)));
  return lines(
    chosen && `🏆 ${words.say('champion.status', { span: chosen.span, role: `<@&${chosen.roleId}>` })}`,
    chosen &&
      (champions.length > 0
        ? words.say('champion.winners', { names: nameList(named, champions.length, MOST_NAMED, words) })
        : words.say('champion.noWinners')),
    reason && `⚠️ ${words.say('champion.trouble', { reason })}`,
  );
}
