import type { Actor, Play } from '../core/context.ts';
import { refusal } from '../core/refusal.ts';
import type { GameRef } from '../game/game.ts';
import { type Share, shareGame } from '../share/share.ts';
import { erasePlayer } from './forget.ts';
import { setPlayerLanguage } from './language.ts';
import type { Preferences } from './players.ts';
import { endSessions, issueLink, type PassWish } from './sessions.ts';
import { changePreferences } from './settings.ts';

export const ACCOUNT_COMMANDS = {
  settings(play: Play, actor: Actor, { change, language }: { change: Partial<Preferences>; language?: string }) {
    if (language !== undefined) setPlayerLanguage(play, actor.playerId, language);
    return changePreferences(play, actor.playerId, change);
  },
  share: (play: Play, actor: Actor, { game, channelId }: { game: GameRef; channelId: string }) =>
    shareGame(play, actor, game, channelId),
  forget(play: Play, { playerId }: Actor, _: object) {
    const forgotten = erasePlayer(play, playerId);
    play.changes.announce({ kind: 'forgotten', playerId });
    return forgotten;
  },
};

/** Discord's slow mode does not see what the bot posts for a player, so the table has its own: one a minute. */
function tableShare(play: Play, actor: Actor, { game, channelId }: { game: GameRef; channelId: string | null }): Share {
  const key = `table ${actor.playerId}`;
  if (play.recentShares.has(key)) throw refusal('refusal.oneShareAMinute');
  const share = shareGame(play, actor, game, channelId ?? '');
  play.recentShares.set(key, true);
  return {
    ...share,
    withdraw() {
      play.recentShares.delete(key);
      share.withdraw();
    },
  };
}

export const TABLE_COMMANDS = {
  tableShare,
  tableLink: (play: Play, actor: Actor, { wish }: { wish: PassWish }) => issueLink(play, actor, wish),
  signOut: (play: Play, actor: Actor, { sessions }: { sessions: readonly string[] }) =>
    endSessions(play, actor.playerId, sessions),
};
