import type { Actor, Play } from '../../play/core/index.ts';
import {
  bySetting,
  languageSetting,
  nameOf,
  playerWords,
  preferencesOf,
  TABLE_SETTINGS,
} from '../../play/player/index.ts';
import type { Account } from '../protocol.ts';

export function accountOf(play: Play, actor: Actor): Account {
  const preferences = preferencesOf(play, actor.playerId);
  return {
    playerId: actor.playerId,
    name: nameOf(play, actor.venueId, actor.playerId),
    ...bySetting(TABLE_SETTINGS, ({ name }) => preferences[name]),
    language: playerWords(play, actor).language,
    languageSetting: languageSetting(play, actor.playerId),
    hasStandings: actor.guildId !== null,
  };
}
