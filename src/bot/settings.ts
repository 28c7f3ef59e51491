import { homedir } from 'node:os';
import { z } from 'zod';
import { defaultHost, PUBLIC_URL, type TableSettings, TRUST_PROXY } from './addresses.ts';
import { Advice } from './advice.ts';
import { readEnvFile, readWholeEnvFile } from './env-file.ts';
import { type StraySetting, straySettings } from './misspelt-settings.ts';

export interface Settings {
  token: string | undefined;
  /** Without a version or a closing slash, as discord.js wants it. */
  apiUrl: string | undefined;
  databasePath: string;
  dailyTimezone: string;
  dailySeed: string | undefined;
  /** Interactions a minute for one player; 0 is no limit. */
  playerRateLimit: number;
  healthPort: number | undefined;
  healthHost: string;
  logLevel: string;
  /** Set by PUBLIC_URL. */
  table?: TableSettings;
}

type Values = Record<string, string | undefined>;

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

/** A wrong value is quoted back to the host, unless it may hold a secret. */
const NEVER_QUOTED = ['DISCORD_TOKEN', 'DISCORD_API_URL', 'DAILY_SEED', 'PUBLIC_URL', 'DISCORD_CLIENT_SECRET'];

const TABLE_ONLY = ['TABLE_PORT', 'TABLE_HOST', 'TRUST_PROXY', 'DISCORD_CLIENT_SECRET'];

/** Quotes reach us from `docker run --env-file` and Windows' `set`, and curly ones from word processors. */
function unquote(value: string): string {
  return value
    .trim()
    .replace(/^["'`“‘](.*)["'`”’]$/, '$1')
    .trim();
}

function wholeNumber(max: number, advice: string) {
  return z
    .string()
    .transform((text) => (text.toLowerCase() === 'off' ? '0' : text))
    .refine((text) => /^\d+$/.test(text) && Number(text) <= max, advice)
    .transform(Number);
}

/** The zone's name in its proper case, or undefined if there is no such zone. */
function timeZoneNamed(typed: string): string | undefined {
  const timeZone = typed.replaceAll(' ', '_');
  // Only some Node releases take a bare offset, and it would ignore clock changes.
  if (!/^[a-z]/i.test(timeZone)) return undefined;
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    // Intl answers Asia/Kolkata with an older name for it.
    return known.toLowerCase() === timeZone.toLowerCase() ? known : timeZone;
  } catch {
    return undefined;
  }
}

const TABLE_PORT_ADVICE = 'must be a port from 1 to 65535, such as 8080.';

const ownAddress = z.union(
  [z.ipv4(), z.ipv6(), z.literal('localhost')],
  'must be an address of this machine, such as 127.0.0.1 or 0.0.0.0.',
);

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => unquote(token.replace(/^Bot\s+/i, '')))
    .refine(
      (token) => /^[!#-&(-~]+$/.test(token),
      'has a space, a quote or another stray character in it. Copy it again from the Bot page of the developer portal.',
    )
    .optional(),
  DISCORD_API_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be an address such as http://127.0.0.1:8080/api. Leave it out for Discord.',
    })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  DATABASE_PATH: z
    .string()
    .refine((path) => !/[\\/]$/.test(path), 'must name a file, such as data/freecell.db.')
    .transform((path) => path.replace(/^~(?=[\\/])/, homedir))
    .default('data/freecell.db'),
  DAILY_TIMEZONE: z
    .string()
    .transform(timeZoneNamed)
    .pipe(z.string('must be a time zone name such as Europe/Berlin, America/New_York or UTC.'))
    .default('UTC'),
  DAILY_SEED: z.string().optional(),
  PLAYER_RATE_LIMIT: wholeNumber(
    Number.MAX_SAFE_INTEGER,
    'must be a whole number of interactions a minute, such as 300, or 0 for no limit.',
  ).default(300),
  HEALTH_PORT: wholeNumber(65_535, 'must be a port from 1 to 65535, such as 9090. Leave it out for none.').default(0),
  HEALTH_HOST: ownAddress.default('127.0.0.1'),
  PUBLIC_URL: PUBLIC_URL.optional(),
  TABLE_PORT: wholeNumber(65_535, TABLE_PORT_ADVICE).refine(Boolean, TABLE_PORT_ADVICE).default(8080),
  TABLE_HOST: ownAddress.optional(),
  TRUST_PROXY: TRUST_PROXY.optional(),
  DISCORD_CLIENT_SECRET: z.string().optional(),
  LOG_LEVEL: z
    .string()
    .transform((level) => level.toLowerCase().replace(/^warning$/, 'warn'))
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
    .default('info'),
});

export const SETTING_NAMES: readonly string[] = Object.keys(schema.shape);

/** Checks every setting and throws one `Advice` that names all the wrong ones. An empty value counts as not set. */
export function parseSettings(values: Values): Settings {
  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, unquote(values[name] ?? '') || undefined]));
  if (given.PUBLIC_URL?.toLowerCase() === 'off') given.PUBLIC_URL = undefined;
  const { data, error } = schema.safeParse(given);
  if (error) {
    const problems = error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      return NEVER_QUOTED.includes(name) ? `${name} ${message}` : `${name} is "${given[name]}", but ${message}`;
    });
    throw new Advice(['Change these settings, in the environment or in .env:', ...problems].join('\n  '));
  }
  return {
    token: data.DISCORD_TOKEN,
    apiUrl: data.DISCORD_API_URL,
    databasePath: data.DATABASE_PATH,
    dailyTimezone: data.DAILY_TIMEZONE,
    dailySeed: data.DAILY_SEED,
    playerRateLimit: data.PLAYER_RATE_LIMIT,
    healthPort: data.HEALTH_PORT || undefined,
    healthHost: data.HEALTH_HOST,
    logLevel: data.LOG_LEVEL,
    ...(data.PUBLIC_URL && {
      table: {
        publicUrl: data.PUBLIC_URL,
        host: data.TABLE_HOST ?? defaultHost(data.PUBLIC_URL),
        port: data.TABLE_PORT,
        trustProxy: data.TRUST_PROXY,
        clientSecret: data.DISCORD_CLIENT_SECRET,
      },
    }),
  };
}

/** The settings of this process. The environment wins over the file. */
export function loadSettings(environment: Values = process.env, envFile = '.env'): Settings {
  return parseSettings({ ...readEnvFile(envFile, SETTING_NAMES), ...environment });
}

/** What `loadSettings` passes over, though the host may think that it counts. */
export function ignoredSettings(environment: Values = process.env, envFile = '.env'): StraySetting[] {
  const file = readWholeEnvFile(envFile, SETTING_NAMES);
  const given = { ...file, ...environment };
  const idle = given.PUBLIC_URL ? [] : TABLE_ONLY.filter((name) => given[name]);
  return [
    ...straySettings(SETTING_NAMES, environment, file),
    ...idle.map((name) => ({ isMistake: false, finding: `${name} has no effect without PUBLIC_URL.` })),
  ];
}
