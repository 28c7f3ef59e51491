import { once } from 'node:events';
import { type AddressInfo, BlockList, createServer, isIPv6 } from 'node:net';

export const LOOPBACK = '127.0.0.1';

function inRanges(...ranges: string[]): (url: string) => boolean {
  const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const [address, bits] of ranges.map((range) => range.split('/')))
    list.addSubnet(address, Number(bits), familyOf(address));
  return (url) => list.check(addressIn(url), familyOf(addressIn(url)));
}

export function addressIn(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '').replace(/^(.+\.)?localhost$/, LOOPBACK);
}

export const isLocalUrl = inRanges('127.0.0.0/8', '::1/128');
/** What the internet does not route. A VPN such as Tailscale hands out 100.64.0.0/10. */
const isPrivateUrl = inRanges(
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '169.254.0.0/16',
  '100.64.0.0/10',
  'fc00::/7',
);
export const isOffInternet = (url: string) => isLocalUrl(url) || isPrivateUrl(url);
export const isTailscaleUrl = (url: string) => new URL(url).hostname.endsWith('.ts.net');

const LOOPBACK_FOR: Record<string, string> = { '0.0.0.0': LOOPBACK, '::': '::1' };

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
