import { preferencesOf } from '../../play/account.ts';
import type { Actor, Play } from '../../play/context.ts';
import { languageSetting, playerWords } from '../../play/language.ts';
import type { Account } from '../protocol.ts';

export function accountOf(play: Play, actor: Actor): Account {
  const { fourColour, highContrast } = preferencesOf(play, actor.playerId);
  return {
    fourColour,
    highContrast,
    language: playerWords(play, actor).language,
    languageSetting: languageSetting(play, actor.playerId),
    hasStandings: actor.guildId !== null,
  };
}
