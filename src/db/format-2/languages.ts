export const LANGUAGES = `
  -- With no language, Discord's locale decides.
  ALTER TABLE players ADD COLUMN language TEXT;
  CREATE TABLE server_languages (guild_id TEXT PRIMARY KEY, language TEXT NOT NULL) STRICT, WITHOUT ROWID;
`;
