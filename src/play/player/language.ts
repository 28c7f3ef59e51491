import { atomically, query, scalar } from '../../db/query.ts';
import { languageOf, languages, wordsFor } from '../../words/languages.ts';
import type { Words } from '../../words/words.ts';
import { type Actor, type Play, refusal } from '../core/index.ts';
import { ensurePlayer, loadPlayer } from './players.ts';

export const AUTO = 'auto';

/** Their setting, else their client's locale, else English. */
export function playerWords(play: Play, { playerId, locale }: Pick<Actor, 'playerId' | 'locale'>): Words {
  const { language, preferences } = loadPlayer(play.db, playerId);
  const words = wordsFor(language, locale);
  return preferences.textBoard ? words.spoken : words;
}

export function languageSetting(play: Play, playerId: string): string {
  return loadPlayer(play.db, playerId).language ?? AUTO;
}

/** The admins' choice, else the server's locale, else English. */
export function serverWords(play: Play, guildId: string, locale?: string | null): Words {
  return wordsFor(scalar<string>(play.db, 'SELECT language FROM server_languages WHERE guild_id = ?', guildId), locale);
}

/** For what the actor posts for others to read. Outside servers it is in their own language. */
export function publicWords(play: Play, actor: Actor): Words {
  const { serverLocale, venueId } = actor;
  if (actor.guildId !== null || serverLocale) return serverWords(play, venueId, serverLocale);
  return wordsFor(playerWords(play, actor).language);
}

/** The language for a locale, or null for `auto`. */
function chosenLanguage(locale: string): string | null {
  const language = languageOf(locale);
  if (language !== null || locale === AUTO) return language;
  throw refusal('refusal.noSuchLanguage', { languages: [AUTO, ...languages()].join(', ') });
}

export function setPlayerLanguage(play: Play, playerId: string, locale: string): void {
  const language = chosenLanguage(locale);
  atomically(play.db, () => {
    ensurePlayer(play.db, playerId);
    query(play.db, 'UPDATE players SET language = ? WHERE id = ?').run(language, playerId);
    play.changes.announce({ kind: 'settings', playerId });
  });
}

export function dropServerLanguage({ db }: Play, guildId: string): void {
  query(db, 'DELETE FROM server_languages WHERE guild_id = ?').run(guildId);
}

export function setServerLanguage(play: Play, guildId: string, locale: string): void {
  const language = chosenLanguage(locale);
  atomically(play.db, () => {
    if (language === null) dropServerLanguage(play, guildId);
    else
      query(play.db, 'INSERT OR REPLACE INTO server_languages (guild_id, language) VALUES (?, ?)').run(
        guildId,
        language,
      );
    for (const feature of play.features) feature.onServerLanguage?.(play, guildId);
  });
}
