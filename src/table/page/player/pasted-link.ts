import { phrase } from '../../../rules/phrase.ts';
import type { Phrase } from '../../../rules/result.ts';

/** A token is 32 bytes in base64url. Some apps escape the `#` of a link that passes through them. */
const LINK = /^(.*?)(?:^(?=[\w-]{43}$)|#|%23)([\w-]{43})/;
const LAST_ADDRESS = /^.*https?:\/\/([^?]+)/i;

const folderOf = (address: string) => address.toLowerCase().replace(/\/(index\.html)?$/, '');

/** The token of a link to the table at `here`, with whatever was copied along with it. Another table's is sent nowhere. */
export function readPastedLink(
  text: string,
  here: Pick<URL, 'host' | 'pathname'>,
): { token: string } | { why: Phrase } {
  // A narrow screen may break a link over lines, and Markdown may escape its underscores.
  const [, before, token] = LINK.exec(text.replace(/[\s\p{Cf}\\]/gu, '')) ?? [];
  if (!token) return { why: phrase('table.paste.notALink') };
  const address = LAST_ADDRESS.exec(before)?.[1];
  if (!address || folderOf(address) === folderOf(here.host + here.pathname)) return { token };
  return { why: phrase('table.paste.otherTable', { address: folderOf(address) }) };
}
