import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Busboy } from '@fastify/busboy';
import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { invalidForm, mistake } from './errors.ts';
import { MAX_FILE_BYTES, MAX_REQUEST_BYTES } from './limits/message.ts';
import type { Attachment, Upload, Uploads } from './model/message.ts';

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Resolves to `127.0.0.1:PORT`. Port 0 takes any free one. */
export async function listenOnLoopback(server: Server, port: number): Promise<string> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function stopListening(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

/**
 * Any site open in the browser can send requests to loopback. The Host check stops one whose name was
 * pointed here, and the Origin check stops the rest.
 */
export function isOwnRequest({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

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

const tooLarge = () => mistake(413, Code.RequestEntityTooLarge, 'Request entity too large');

/** Reads to the end even past the limit, so that the sender gets the refusal instead of a broken connection. */
export async function readBytes(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES) throw tooLarge();
  return Buffer.concat(chunks);
}

export async function readBody(
  request: IncomingMessage,
  keepFiles: boolean,
): Promise<{ body: unknown; uploads: Uploads }> {
  const bytes = await readBytes(request);
  const type = request.headers['content-type'] ?? '';
  if (bytes.length === 0) return { body: undefined, uploads: new Map() };
  if (type.startsWith('application/json')) return { body: parseJson(bytes.toString()), uploads: new Map() };
  if (type.startsWith('application/x-www-form-urlencoded')) {
    return { body: new URLSearchParams(bytes.toString()), uploads: new Map() };
  }
  if (!/^multipart\/form-data;.*boundary=/.test(type)) throw invalidForm(`the content type "${type}" is not allowed`);

  const { json, uploads } = await parseMultipart(type, bytes, keepFiles);
  if ([...uploads.values()].some(({ size }) => size > MAX_FILE_BYTES)) throw tooLarge();
  return { body: parseJson(json), uploads };
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw mistake(400, Code.RequestBodyContainsInvalidJSON, 'The request body contains invalid JSON.');
  }
}

function parseMultipart(type: string, bytes: Buffer, keepFiles: boolean): Promise<{ json: string; uploads: Uploads }> {
  return new Promise((resolve, reject) => {
    const uploads = new Map<string, Upload>();
    let json = '{}';
    const refuse = (error: unknown) => reject(invalidForm(String(error)));
    const parser = new Busboy({ headers: { 'content-type': type } });
    parser.on('field', (field, value) => {
      if (field === 'payload_json') json = value;
      else refuse(`the form field "${field}" is unknown`);
    });
    parser.on('file', (field, stream, name) => {
      const index = /^files\[(\d+)]$/.exec(field)?.[1];
      const chunks: Buffer[] = [];
      stream.on('error', refuse).on('data', (chunk: Buffer) => keepFiles && chunks.push(chunk));
      stream.on('end', () => {
        if (index === undefined) refuse(`a file goes in files[n], not in "${field}"`);
        else uploads.set(index, { name, size: stream.bytesRead, data: Buffer.concat(chunks) });
      });
    });
    parser.on('error', refuse).on('finish', () => resolve({ json, uploads }));
    parser.end(bytes);
  });
}
