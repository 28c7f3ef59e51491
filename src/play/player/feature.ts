import { destroys, type Feature, safe } from '../core/index.ts';
import { disownPosts } from '../posts/index.ts';
import { finishForgetting, forgetPlayer, playerSubject } from './forget.ts';
import { type Moderating, refuseOwnCase, setHidden } from './hidden.ts';
import { dropServerLanguage, setPlayerLanguage, setServerLanguage } from './language.ts';
import { forgetChecks } from './member-checks.ts';
import { type Named, noteName } from './names.ts';
import { changePreferences } from './players.ts';
import { detachSessions, dropExpiredTokens, endSessions, issueLink, type SessionWish } from './sessions.ts';
import type { Preferences } from './settings.ts';
import { finishWiping } from './wipe.ts';

export const PLAYER = {
  commands: {
    settings: safe((play, actor, { change, language }: { change: Partial<Preferences>; language?: string }) => {
      if (language !== undefined) setPlayerLanguage(play, actor.playerId, language);
      return changePreferences(play, actor.playerId, change);
    }),
    tableLink: safe((play, actor, { wish }: { wish: SessionWish }) => issueLink(play, actor, wish)),
    signOut: safe(endSessions),
    forget: destroys((play, actor) => forgetPlayer(play, actor.playerId)),
    // Who may manage a server is Discord's to say, so the client checks that first.
    serverLanguage: safe((play, _, { guildId, language }: { guildId: string; language: string }) =>
      setServerLanguage(play, guildId, language),
    ),
    hide: safe((play, actor, wish: Moderating & { guildId: string; player: Named; hidden?: boolean }) => {
      const { guildId, player, hidden } = wish;
      refuseOwnCase(actor, player.playerId, wish);
      const exclusion = setHidden(play, guildId, player.playerId, hidden);
      noteName(play, guildId, player.playerId, player.name);
      return exclusion;
    }),
  },
  onServerLeft(play, guildId) {
    dropServerLanguage(play, guildId);
    detachSessions(play, guildId);
  },
  markPostsNaming: (play, playerId) => disownPosts(play, playerSubject(playerId)),
  onForget(play, playerId) {
    forgetChecks(play, playerId);
    return [];
  },
  tidy(play) {
    dropExpiredTokens(play);
    finishWiping(play);
    return finishForgetting(play);
  },
} satisfies Feature;
