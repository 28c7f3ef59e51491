import { createRequire } from 'node:module';
import type { Chrono, ParsedComponents } from 'chrono-node';

const require = createRequire(import.meta.url);

/** Those for which chrono-node has a reader. */
const LANGUAGES = ['ar', 'de', 'en', 'es', 'fi', 'fr', 'id', 'it', 'ja', 'nl', 'pt', 'ru', 'sv', 'uk', 'vi', 'zh'];

/**
 * What chrono-node makes of the whole text, in UTC. It is made to find dates in prose, so a match of only a part is
 * refused: it would read `avant-hier` as `hier`. A language's reader is loaded when it is first needed.
 */
export function readByChrono(text: string, locale: string, now: Date): ParsedComponents | null {
  const { language } = new Intl.Locale(locale);
  if (!LANGUAGES.includes(language)) return null;
  const { casual }: { casual: Chrono } = require(`chrono-node/${language}`);
  const whole = text.normalize('NFKC').trim();
  const [found] = casual.parse(whole, { instant: now, timezone: 0 });
  return found && !found.end && !/[\p{L}\d-]/u.test(whole.replace(found.text, '')) ? found.start : null;
}
