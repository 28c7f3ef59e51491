import { STATUS_CODES } from 'node:http';
import type { RESTOptions } from 'discord.js';
import { Headers, request } from 'undici';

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
