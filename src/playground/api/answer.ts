import type { ServerResponse } from 'node:http';
import type { Attachment } from '../model/message.ts';

export interface Answer {
  readonly status: number;
  readonly code?: number;
  readonly json?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
}

export const errorAnswer = (status: number, code: number, message: string): Answer => ({
  status,
  code,
  json: { message, code },
});

export function rateLimited(retryAfterMs: number, global: boolean): Answer {
  const seconds = retryAfterMs / 1000;
  const scope: Record<string, string> = global
    ? { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' }
    : { 'x-ratelimit-scope': 'user', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': String(seconds) };
  return {
    status: 429,
    json: { message: 'You are being rate limited.', retry_after: seconds, global },
    headers: { 'retry-after': String(seconds), ...scope },
  };
}

export function send(response: ServerResponse, { status, json, headers }: Answer): void {
  if (json === undefined) response.writeHead(status, headers).end();
  else response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(json));
}

export const attachmentIdIn = (path: string) => /^\/attachments\/(\d+)\//.exec(path)?.[1];

/** The sandbox keeps a file from running as a page, whatever is in it. */
export function sendAttachment(response: ServerResponse, file: Attachment | undefined): void {
  if (file) {
    const headers = { 'content-type': file.contentType, 'content-length': file.data.length };
    response.writeHead(200, { ...headers, 'content-security-policy': 'sandbox' }).end(file.data);
  } else {
    send(response, errorAnswer(404, 0, 'This file is gone.'));
  }
}
