import type { IncomingMessage } from 'node:http';
import { Busboy } from '@fastify/busboy';
import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { MAX_FILE_BYTES, MAX_REQUEST_BYTES } from '../limits/message.ts';
import type { Upload, Uploads } from '../model/message.ts';
import { invalidForm, mistake } from '../refusal.ts';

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
