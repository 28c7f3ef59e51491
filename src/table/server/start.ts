import { gzipSync } from 'node:zlib';
import { TABLE_SETTINGS } from '../../play/player/index.ts';
import { phrase } from '../../rules/phrase.ts';
import { catalogueOf, languageName, languageOf, languages } from '../../words/languages.ts';
import type { Start } from '../protocol.ts';

/** The long parts of a catalogue that only Discord shows. */
const NOT_ON_THE_PAGE = /^(admin|alt|box|command|help|post|stats)\./;

export interface StartBody {
  readonly plain: string;
  readonly gzipped: Buffer;
}

/** What a page needs before it has a session, made once for each language. */
export function startBodies(): (locale: string | undefined, clientId: string | null) => StartBody {
  const made = new Map<string, StartBody>();

  function make(language: string, clientId: string | null): StartBody {
    const start: Start = {
      language,
      catalogue: Object.fromEntries(
        Object.entries(catalogueOf(language)).filter(([key]) => !NOT_ON_THE_PAGE.test(key)),
      ),
      languages: languages().map((code) => ({ code, name: languageName(code) })),
      switches: TABLE_SETTINGS.map(({ name, table }) => ({ name, label: phrase(table.label) })),
      clientId,
    };
    const plain = JSON.stringify(start);
    return { plain, gzipped: gzipSync(plain) };
  }

  return (locale, clientId) => {
    const language = languageOf(locale) ?? 'en';
    const key = `${language} ${clientId}`;
    const body = made.get(key) ?? make(language, clientId);
    made.set(key, body);
    return body;
  };
}
