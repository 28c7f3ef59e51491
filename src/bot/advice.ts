import { existsSync } from 'node:fs';

/** A problem that the host can mend. Its message says how, and is printed without a stack. */
export class Advice extends Error {}

/** One of our commands as this host must type it: in a clone or a download, `freecell-bot` is not on the PATH. */
export function commandLine(name: 'setup' | 'start' | 'doctor' | 'playground'): string {
  if (!existsSync('scripts/ready.js')) return `\`freecell-bot ${name}\``;
  return name === 'start' ? '`npm start`' : `\`npm run ${name}\``;
}

const GET_A_TOKEN = `  1. Open https://discord.com/developers/applications and choose your application, or make one.
  2. On its Bot page, press Reset Token and copy the token.
  3. Run ${commandLine('setup')} and paste it. Or write DISCORD_TOKEN=that-token in .env, or set it in the environment.`;

export const NO_TOKEN = `DISCORD_TOKEN is not set. To get one:
${GET_A_TOKEN}
To play without Discord, run ${commandLine('playground')}.`;

/** A bot's token has three parts, with dots between. */
export const TOKEN_SHAPE = /(?<![\w-])[\w-]{20,}\.[\w-]{4,}\.[\w-]{20,}/;

/** The portal shows these beside the token, and they are often copied in its place. */
const LOOKALIKES = [
  { shape: /^\d{17,20}$/, name: 'Application ID' },
  { shape: /^[\da-f]{64}$/, name: 'Public Key' },
  { shape: /^[\w-]{32}$/, name: 'Client Secret' },
];

export function whyRefused(token: string): string {
  const lookalike = LOOKALIKES.find(({ shape }) => shape.test(token));
  return lookalike ? `It looks like the ${lookalike.name}, not the bot's token.` : 'It may have been reset.';
}

export class TokenRefused extends Advice {}

/** Advice for a failure that trying again cannot mend, and undefined for any other. */
export function loginAdvice(
  error: unknown,
  { token = '', apiUrl }: { token?: string; apiUrl?: string },
): Advice | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code, status, message } = error as Error & { code?: unknown; status?: number };
  // discord.js reports a refused token in one way for the login, one for other requests and one for the gateway.
  if (code === 'TokenInvalid' || status === 401 || /authentication failed|\b4004\b/i.test(message)) {
    return new TokenRefused(`Discord refused DISCORD_TOKEN. ${whyRefused(token)} To get a new one:\n${GET_A_TOKEN}`);
  }
  if (status === 404 && apiUrl) {
    return new Advice(
      "DISCORD_API_URL does not lead to Discord's API. It usually ends in /api; leave it out for Discord.",
    );
  }
  return undefined;
}

/** `1 move`, `2,000 moves`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
