import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6 } from 'node:net';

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
