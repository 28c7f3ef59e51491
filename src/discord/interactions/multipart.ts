import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import type { RequestData } from 'discord.js';

export interface Upload {
  /** One of our own names, never a user's: it goes into a header as it is. */
  readonly name: string;
  readonly data: Uint8Array;
}

const TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.txt': 'text/plain',
  '.csv': 'text/csv',
};

/** A body and its files as one buffer. discord.js would stream them through FormData, over many turns of the event loop. */
export function multipart(json: object | undefined, files: readonly Upload[]): RequestData {
  const boundary = randomUUID();
  const part = (disposition: string, type: string, content: Uint8Array) => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`),
    content,
    Buffer.from('\r\n'),
  ];
  const body = Buffer.concat([
    ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(json ?? {}))),
    ...files.flatMap(({ name, data }, index) =>
      part(`name="files[${index}]"; filename="${name}"`, TYPES[extname(name)] ?? 'application/octet-stream', data),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
  return { body, passThroughBody: true, headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` } };
}
