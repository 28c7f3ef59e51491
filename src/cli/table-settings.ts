import { z } from 'zod';

export interface TableSettings {
  /** Ends in a slash. */
  readonly publicUrl: string;
  readonly host: string;
  readonly port: number;
  readonly trustProxy: string | undefined;
  readonly clientSecret: string | undefined;
}

/** A link button's address holds 512 characters, the token among them. */
const LONGEST_URL = 400;
const URL_ADVICE =
  "must be the address at which players' browsers reach the table, such as https://freecell.example.com.";
const LOCAL = /^(localhost|127\.|\[::1\])/;

function isPlainAddress(text: string): boolean {
  const { username, password, search, hash } = new URL(text);
  return !(username || password || search || hash) && text.length <= LONGEST_URL;
}

export const PUBLIC_URL = z
  .string()
  .transform((text) => (text.includes('://') ? text : `${LOCAL.test(text) ? 'http' : 'https'}://${text}`))
  .pipe(z.url({ protocol: /^https?$/, error: URL_ADVICE, abort: true }).refine(isPlainAddress, URL_ADVICE))
  .transform((text) => new URL(text).href.replace(/[/?#]*$/, '/'));

const proxy = z.union([z.enum(['loopback', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

export const TRUST_PROXY = z
  .string()
  .transform((text) => text.toLowerCase().split(/[\s,]+/))
  .refine(
    (proxies) => proxies.every((one) => proxy.safeParse(one).success),
    "must be the proxy's address or range, or loopback for this machine, or uniquelocal for a private network.",
  )
  .transform((proxies) => proxies.join(','));

export function isLocalUrl(url: string): boolean {
  return LOCAL.test(new URL(url).hostname);
}
