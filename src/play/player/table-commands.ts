import type { Actor, Play } from '../core/context.ts';
import { refusal } from '../core/refusal.ts';
import type { GameRef } from '../game/game.ts';
import { type Share, shareGame } from '../share/share.ts';
import { endSessions, issueLink, type PassWish } from './sessions.ts';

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
