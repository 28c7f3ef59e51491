import { expect, test } from 'vitest';
import { decodeText } from '../../src/notation/decode-text.ts';

const TEXTS = ['A=b', '4♣ 2♦ Q♠\n', '\x1b[31m4♦\x1b[0m', 'DAILY_SEED=größe\r\n', 'K♥\n\0\0\0', 'K♥\x1a'];

test.each(TEXTS)('%j reads back from UTF-8 and UTF-16, with a mark or without', (text) => {
  for (const saved of [text, `\ufeff${text}`]) {
    const wide = () => Buffer.from(saved, 'utf16le');
    for (const bytes of [Buffer.from(saved), wide(), wide().swap16()])
      expect(decodeText(new Uint8Array(bytes))).toBe(text);
  }
});

test('anything else is Windows-1252, and nothing is nothing', () => {
  expect(decodeText(Buffer.from('\x93a\xf1o\x94 \x80', 'latin1'))).toBe('“año” €');
  expect(decodeText(new Uint8Array())).toBe('');
});
