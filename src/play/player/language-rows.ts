import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';

export function savePlayerLanguage(db: Db, playerId: string, language: string | null): void {
  query(db, 'UPDATE players SET language = ? WHERE id = ?').run(language, playerId);
}

export function serverLanguage(db: Db, guildId: string): string | null {
  return scalar(db, 'SELECT language FROM server_languages WHERE guild_id = ?', guildId);
}

export function saveServerLanguage(db: Db, guildId: string, language: string | null): void {
  if (language === null) query(db, 'DELETE FROM server_languages WHERE guild_id = ?').run(guildId);
  else query(db, 'INSERT OR REPLACE INTO server_languages (guild_id, language) VALUES (?, ?)').run(guildId, language);
}
