import { randomUUID } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import { extname } from 'node:path';
import {
  type APIMessage,
  DiscordAPIError,
  type InternalRequest,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RESTOptions,
  type RequestData,
  RequestMethod,
  Routes,
} from 'discord.js';
import { Headers, request } from 'undici';

export function isApiError(error: unknown, ...codes: RESTJSONErrorCodes[]): error is DiscordAPIError {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** The limit on editing old messages, where it does not come as a 429. */
export function isOldEditLimit(error: unknown): boolean {
  return isApiError(error, RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached);
}

/** The id of a message that Discord has sent back, unless it has made that private. */
export function publicIdOf(message: unknown): string | undefined {
  const { id, flags = 0 } = (message ?? {}) as Partial<APIMessage>;
  return flags & MessageFlags.Ephemeral ? undefined : id;
}

/** discord.js times its limits by the computer's clock. Once that is set back, it would wait until it has caught up. */
export function forgetLimits(rest: REST): void {
  rest.globalReset = -1;
  rest.handlers.clear();
}

/** How long a limit lasts, for the host. */
export function describeSpan(ms: number): string {
  const seconds = Math.max(2, Math.ceil(ms / 1000));
  if (seconds < 120) return `${seconds} seconds`;
  return seconds < 7200 ? `${Math.ceil(seconds / 60)} minutes` : `${Math.ceil(seconds / 3600)} hours`;
}

type RequestOptions = Parameters<typeof request>[1];

/**
 * Does what discord.js does for a body of text or bytes. Its own response has a getter, which V8 puts among its old
 * objects, so every board sent would stay in memory until a full collection: under load, one every second.
 */
export const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const { statusCode, headers, body } = await request(url, init as RequestOptions);
  return {
    status: statusCode,
    statusText: STATUS_CODES[statusCode] ?? '',
    ok: statusCode >= 200 && statusCode < 300,
    headers: new Headers(headers as Record<string, string | string[]>),
    body,
    bodyUsed: false,
    arrayBuffer: () => body.arrayBuffer(),
    json: () => body.json(),
    text: () => body.text(),
  };
};

export interface Upload {
  /** One of our own names, never a user's: it goes into a header as it is. */
  readonly name: string;
  /** A function is called as the file is sent. */
  readonly data: Uint8Array | (() => Promise<Uint8Array>);
}

const TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.txt': 'text/plain',
  '.csv': 'text/csv',
};

/** A body and its files as one buffer. discord.js would stream them through FormData, over many turns of the event loop. */
export async function withFiles(json: object | undefined, files: readonly Upload[]): Promise<RequestData> {
  if (files.length === 0) return { body: json };
  const contents = await Promise.all(files.map(({ data }) => (typeof data === 'function' ? data() : data)));
  const boundary = randomUUID();
  const part = (disposition: string, type: string, content: Uint8Array) => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`),
    content,
    Buffer.from('\r\n'),
  ];
  const body = Buffer.concat([
    ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(json ?? {}))),
    ...files.flatMap(({ name }, index) =>
      part(
        `name="files[${index}]"; filename="${name}"`,
        TYPES[extname(name)] ?? 'application/octet-stream',
        contents[index],
      ),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
  return { body, passThroughBody: true, headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` } };
}

/** A new message. Sent again soon with the same nonce, it gives back the first, and posts no second. */
export async function newMessage(
  channelId: string,
  nonce: string,
  { body, files }: { body: object; files: readonly Upload[] },
): Promise<InternalRequest> {
  const content = await withFiles({ ...body, nonce, enforce_nonce: true }, files);
  return { method: RequestMethod.Post, fullRoute: Routes.channelMessages(channelId), ...content };
}
