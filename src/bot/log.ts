import type { Writable } from 'node:stream';
import { type Logger, pino } from 'pino';
import { type Settings, secretsIn } from './settings.ts';

const HIDDEN = '[hidden]';
const SECRET_FIELD = /token|seed|secret|session|authorization|body/i;
/** An interaction's token is part of the address that answers it. */
const TOKEN_IN_ROUTE = /(\/(?:interactions|webhooks)\/\d+\/)[^/?\s"']+/g;
const MAX_UNWRITTEN_BYTES = 1 << 20;
const MAX_CAUSES = 4;

export function hideSecrets(text: string, secrets: readonly string[]): string {
  let safe = text.replace(TOKEN_IN_ROUTE, `$1${HIDDEN}`);
  for (const secret of secrets) safe = safe.replaceAll(secret, HIDDEN);
  return safe;
}

/** Only these fields, because discord.js hangs the whole request on its errors, pictures and players' text included. */
function describeError(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return error;
  const { name, message, stack, code, status, method, url, cause } = error as Error & Record<string, unknown>;
  const because = depth < MAX_CAUSES ? describeError(cause, depth + 1) : undefined;
  return { type: name, message, stack, code, status, method, url, cause: because };
}

/** Works on the finished line, so that no way of calling the logger gets around it. */
function withoutSecrets(line: string, secrets: readonly string[]): string {
  const entry = JSON.parse(line, (field, value: unknown) => {
    if (SECRET_FIELD.test(field)) return HIDDEN;
    return typeof value === 'string' && field !== 'time' ? hideSecrets(value, secrets) : value;
  });
  return `${JSON.stringify(entry)}\n`;
}

/** One JSON object a line. Lines that the output cannot take are dropped: play matters more than its log. */
export function createLog(settings: Settings, output: Writable = process.stdout): Logger {
  const secrets = secretsIn(settings);
  output.on('error', () => {});
  return pino(
    {
      level: settings.logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError, error: describeError },
    },
    {
      write(line) {
        if (output.writableLength < MAX_UNWRITTEN_BYTES) output.write(withoutSecrets(line, secrets));
      },
    },
  );
}
