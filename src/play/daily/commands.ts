import type { Actor, Play } from '../core/context.ts';
import { setServerLanguage } from '../player/language.ts';
import { noteName } from '../player/names.ts';
import type { ChannelSettings } from './channels.ts';
import { startPosting, stopPosting } from './schedule.ts';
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
