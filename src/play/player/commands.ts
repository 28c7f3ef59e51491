import type { Actor, Play } from '../core/context.ts';
import type { GameRef } from '../game/game.ts';
import { shareGame } from '../share/share.ts';
import { erasePlayer } from './forget.ts';
import { setPlayerLanguage } from './language.ts';
import type { Preferences } from './players.ts';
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
