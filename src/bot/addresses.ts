import { once } from 'node:events';
import { type AddressInfo, BlockList, createServer, isIPv6 } from 'node:net';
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
const HTTP_ADVICE =
  "must start with https://, or others on a player's network could take their session. " +
  'Plain http is only for localhost or a private address, such as http://192.168.1.20:8080.';

export const LOOPBACK = '127.0.0.1';

function within(...ranges: string[]): (url: string) => boolean {
  const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const [address, bits] of ranges.map((range) => range.split('/')))
    list.addSubnet(address, Number(bits), familyOf(address));
  return (url) => list.check(addressIn(url), familyOf(addressIn(url)));
}

function addressIn(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '').replace(/^(.+\.)?localhost$/, LOOPBACK);
}

export const isLocalUrl = within('127.0.0.0/8', '::1/128');
/** What the internet does not route. A VPN such as Tailscale hands out 100.64.0.0/10. */
const isPrivateUrl = within(
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '169.254.0.0/16',
  '100.64.0.0/10',
  'fc00::/7',
);
const isOffInternet = (url: string) => isLocalUrl(url) || isPrivateUrl(url);

/** The table speaks plain HTTP, so by default it listens nowhere that the internet can reach. */
export function defaultHost(publicUrl: string): string {
  return isOffInternet(publicUrl) ? addressIn(publicUrl) : LOOPBACK;
}

function withScheme(text: string): string {
  if (text.includes('://')) return text;
  return `${URL.canParse(`http://${text}`) && isLocalUrl(`http://${text}`) ? 'http' : 'https'}://${text}`;
}

function isPlainAddress(text: string): boolean {
  const { username, password, search, hash } = new URL(text);
  return !(username || password || search || hash) && text.length <= LONGEST_URL;
}

export const PUBLIC_URL = z
  .string()
  .transform(withScheme)
  .pipe(z.url({ protocol: /^https?$/, error: URL_ADVICE, abort: true }).refine(isPlainAddress, URL_ADVICE))
  .transform((text) => new URL(text).href.replace(/[/?#]*$/, '/'))
  .pipe(z.string().refine((url) => url.startsWith('https:') || isOffInternet(url), HTTP_ADVICE));

const proxy = z.union([z.enum(['loopback', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

export const TRUST_PROXY = z
  .string()
  .transform((text) => text.toLowerCase().split(/[\s,]+/))
  .refine(
    (proxies) => proxies.every((one) => proxy.safeParse(one).success),
    "must be the proxy's address or range, or loopback for this machine, or uniquelocal for a private network.",
  )
  .transform((proxies) => proxies.join(','));

const LOOPBACK_FOR: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Listens there and lets go, and rejects if it cannot. Port 0 resolves to a free one. */
export async function tryPort(host: string, port: number): Promise<number> {
  const server = createServer().listen(port, host);
  await once(server, 'listening');
  const address = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return address.port;
}

/** Null if the port is free. */
export function listenFailure(host: string, port: number): Promise<string | null> {
  return tryPort(host, port).then(
    () => null,
    (error: Error) => error.message,
  );
}

/** Where a program on this machine reaches what listens there. */
export function localAddress({ host, port }: { host: string; port: number }): string {
  const reachable = LOOPBACK_FOR[host] ?? host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}/`;
}
