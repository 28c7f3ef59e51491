import { homedir } from 'node:os';
import { z } from 'zod';
import { addressIn, isLocalUrl, isOffInternet, LOOPBACK } from './addresses.ts';
import { Advice, commandLine, TOKEN_SHAPE } from './advice.ts';
import { readEnvFile } from './env-file.ts';
import { type StraySetting, straySettings } from './misspelt-settings.ts';

interface Setting {
  readonly name: string;
  /** Reads the text, or its absence. Its messages are advice, and follow the setting's name. */
  readonly schema: z.ZodType;
  /** A secret is hidden in the log. Neither it nor a value that may hold one is quoted back when it is wrong. */
  readonly secrecy?: 'secret' | 'may hold one';
  /** Any text is valid, so nothing later would notice a value that `.env` has cut short. */
  readonly isFreeText?: boolean;
}

type Entries = Record<string, Setting>;
type Parsed<Of extends Entries> = { [Field in keyof Of]: z.output<Of[Field]['schema']> };
export type Values = Record<string, string | undefined>;

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
/** A link button's address holds 512 characters, the token among them. */
const LONGEST_URL = 400;

/** Quotes reach us from `docker run --env-file` and Windows' `set`, and curly ones from word processors. */
function unquote(value: string): string {
  return value
    .trim()
    .replace(/^["'`“‘](.*)["'`”’]$/, '$1')
    .trim();
}

function wholeNumber(min: number, max: number, advice: string) {
  return z
    .string()
    .transform((text) => (text.toLowerCase() === 'off' ? '0' : text))
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, advice)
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

function withScheme(text: string): string {
  if (text.includes('://')) return text;
  return `${URL.canParse(`http://${text}`) && isLocalUrl(`http://${text}`) ? 'http' : 'https'}://${text}`;
}

function isPlainAddress(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, search, hash } = new URL(text);
  return /^https?:$/.test(protocol) && !(username || password || search || hash) && text.length <= LONGEST_URL;
}

const ownAddress = z.union(
  [z.ipv4(), z.ipv6(), z.literal('localhost')],
  'must be an address of this machine, such as 127.0.0.1 or 0.0.0.0.',
);

const proxy = z.union([z.enum(['loopback', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

const GENERAL = {
  token: {
    name: 'DISCORD_TOKEN',
    secrecy: 'secret',
    schema: z
      .string()
      .transform((token) => unquote(token.replace(/^Bot\s+/i, '')))
      .refine(
        (token) => /^[!#-&(-~]+$/.test(token),
        'has a space, a quote or another stray character in it. Copy it again from the Bot page of the developer portal.',
      )
      .optional(),
  },
  /** Without a version or a closing slash, as discord.js wants it. */
  apiUrl: {
    name: 'DISCORD_API_URL',
    secrecy: 'may hold one',
    schema: z
      .url({
        protocol: /^https?$/,
        error: 'must be an address such as http://127.0.0.1:8080/api. Leave it out for Discord.',
      })
      .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
      .optional(),
  },
  databasePath: {
    name: 'DATABASE_PATH',
    isFreeText: true,
    schema: z
      .string()
      .refine((path) => !/[\\/]$/.test(path), 'must name a file, such as data/freecell.db.')
      .transform((path) => path.replace(/^~(?=[\\/])/, homedir))
      .default('data/freecell.db'),
  },
  dailyTimezone: {
    name: 'DAILY_TIMEZONE',
    schema: z
      .string()
      .transform(timeZoneNamed)
      .pipe(z.string('must be a time zone name such as Europe/Berlin, America/New_York or UTC.'))
      .default('UTC'),
  },
  dailySeed: { name: 'DAILY_SEED', secrecy: 'secret', isFreeText: true, schema: z.string().optional() },
  playerRateLimit: {
    name: 'PLAYER_RATE_LIMIT',
    schema: wholeNumber(
      0,
      Number.MAX_SAFE_INTEGER,
      'must be a whole number of interactions a minute, such as 300, or 0 for no limit.',
    ).default(300),
  },
  healthPort: {
    name: 'HEALTH_PORT',
    schema: wholeNumber(0, 65_535, 'must be a port from 1 to 65535, such as 9090. Leave it out for none.')
      .transform((port) => port || undefined)
      .optional(),
  },
  healthHost: { name: 'HEALTH_HOST', schema: ownAddress.default(LOOPBACK) },
  logLevel: {
    name: 'LOG_LEVEL',
    schema: z
      .string()
      .transform((level) => level.toLowerCase().replace(/^warning$/, 'warn'))
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
      .default('info'),
  },
} satisfies Entries;

/** None of these has any effect without the first. */
const TABLE = {
  /** Ends in a slash. */
  publicUrl: {
    name: 'PUBLIC_URL',
    secrecy: 'may hold one',
    schema: z.preprocess(
      (text: string | undefined) => (text?.toLowerCase() === 'off' ? undefined : text),
      z
        .string()
        .transform(withScheme)
        .refine(
          isPlainAddress,
          "must be the address at which players' browsers reach the table, such as https://freecell.example.com.",
        )
        .transform((text) => new URL(text).href.replace(/[/?#]*$/, '/'))
        .refine(
          (url) => url.startsWith('https:') || isOffInternet(url),
          "must start with https://, or others on a player's network could take their session. " +
            'Plain http is only for localhost or a private address, such as http://192.168.1.20:8080.',
        )
        .optional(),
    ),
  },
  port: {
    name: 'TABLE_PORT',
    schema: wholeNumber(1, 65_535, 'must be a port from 1 to 65535, such as 8080.').default(8080),
  },
  host: { name: 'TABLE_HOST', schema: ownAddress.optional() },
  trustProxy: {
    name: 'TRUST_PROXY',
    schema: z
      .string()
      .transform((text) => text.toLowerCase().split(/[\s,]+/))
      .refine(
        (proxies) => proxies.every((one) => proxy.safeParse(one).success),
        "must be the proxy's address or range, or loopback for this machine, or uniquelocal for a private network.",
      )
      .transform((proxies) => proxies.join(','))
      .optional(),
  },
  clientSecret: { name: 'DISCORD_CLIENT_SECRET', secrecy: 'secret', schema: z.string().optional() },
} satisfies Entries;

export type TableSettings = Parsed<typeof TABLE> & { publicUrl: string; host: string };
export type Settings = Parsed<typeof GENERAL> & { table?: TableSettings };

const ALL: Entries = { ...GENERAL, ...TABLE };

export const SETTING_NAMES: readonly string[] = Object.values(ALL).map(({ name }) => name);

/** Adds what is wrong to `problems`. An empty value counts as not set. */
function parseEach<Of extends Entries>(entries: Of, values: Values, problems: string[]): Parsed<Of> {
  const fields = Object.entries(entries).map(([field, { name, schema, secrecy }]) => {
    const text = unquote(values[name] ?? '') || undefined;
    const { data, error } = schema.safeParse(text);
    const isSecret = secrecy || TOKEN_SHAPE.test(text ?? '');
    if (error) problems.push(`${isSecret ? name : `${name} is "${text}", but`} ${error.issues[0].message}`);
    return [field, data];
  });
  return Object.fromEntries(fields);
}

/** What is wrong with these values, if anything. */
export function settingProblem(values: Values): string | undefined {
  const problems: string[] = [];
  parseEach(ALL, values, problems);
  return problems[0];
}

/** Checks every setting and throws one `Advice` that names all the wrong ones. */
export function parseSettings(values: Values): Settings {
  const problems: string[] = [];
  const general = parseEach(GENERAL, values, problems);
  const { publicUrl, host, ...table } = parseEach(TABLE, values, problems);
  if (problems.length > 0) {
    throw new Advice(['Change these settings, in the environment or in .env:', ...problems].join('\n  '));
  }
  if (!publicUrl) return general;
  // The table speaks plain HTTP, so by default it listens nowhere that the internet can reach.
  const defaultHost = isOffInternet(publicUrl) ? addressIn(publicUrl) : LOOPBACK;
  return { ...general, table: { ...table, publicUrl, host: host ?? defaultHost } };
}

export function secretsIn(settings: Settings): string[] {
  const values: Record<string, unknown> = { ...settings, ...settings.table };
  const fields = Object.keys(ALL).filter((field) => ALL[field].secrecy === 'secret' && values[field]);
  return fields.map((field) => String(values[field]));
}

export const ENV_FILE = '.env';

export const readSettingsFile = (path = ENV_FILE) => readEnvFile(path, Object.values(ALL));

/** The settings of this process. The environment wins over the file. */
export function loadSettings(environment: Values = process.env, envFile = ENV_FILE): Settings {
  const { values, looseLines } = readSettingsFile(envFile);
  const settings = parseSettings({ ...values, ...environment });
  const pasted = looseLines.find(({ token }) => token);
  if (settings.token || !pasted) return settings;
  throw new Advice(
    `Line ${pasted.number} of ${envFile} has a value but no name. If it is the bot's token, write DISCORD_TOKEN= in ` +
      `front of it, or run ${commandLine('setup')}. If not, delete that line.`,
  );
}

/** What `loadSettings` passes over, though the host may think that it counts. */
export function ignoredSettings(environment: Values = process.env, envFile = ENV_FILE): StraySetting[] {
  const { values: file, looseLines } = readSettingsFile(envFile);
  const given = { ...file, ...environment };
  const idle = given.PUBLIC_URL ? [] : Object.values(TABLE).filter(({ name }) => given[name]);
  return [
    ...straySettings(SETTING_NAMES, environment, file),
    ...looseLines.map(({ number, token = '' }) => ({
      // Such as a new token that was pasted below the old one.
      isMistake: TOKEN_SHAPE.test(token) && !given.DISCORD_TOKEN?.includes(token),
      finding: `Line ${number} of .env has no setting's name, and is ignored.${token && ' A token goes after DISCORD_TOKEN=.'}`,
    })),
    ...idle.map(({ name }) => ({ isMistake: false, finding: `${name} has no effect without PUBLIC_URL.` })),
  ];
}
