import type { Actor, Play } from '../../play/core/index.ts';
import { languageSetting, nameOf, playerWords, preferencesOf } from '../../play/player/index.ts';
import type { Account } from '../protocol.ts';

export function accountOf(play: Play, actor: Actor): Account {
  const { fourColour, highContrast } = preferencesOf(play, actor.playerId);
  return {
    playerId: actor.playerId,
    name: nameOf(play, actor.venueId, actor.playerId),
    fourColour,
    highContrast,
    language: playerWords(play, actor).language,
    languageSetting: languageSetting(play, actor.playerId),
    hasStandings: actor.guildId !== null,
  };
}
