import Encoding from 'encoding-japanese';
import iconv from 'iconv-lite';

const ESCAPE = 0x1b;
const SPACE = 0x20;

/** A text file, in whichever encoding an editor or a shell saved it. */
export function decodeText(bytes: Uint8Array): string {
  // Closing NULs would pass for UTF-16, and a terminal's colour codes for ISO-2022.
  const sample = bytes.subarray(0, bytes.findLastIndex(Boolean) + 1).map((byte) => (byte === ESCAPE ? SPACE : byte));
  return iconv.decode(bytes, Encoding.detect(sample, ['UTF16', 'UTF8']) || 'windows-1252');
}
