import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

/** Below the ports that systems hand out by themselves, one of which could go to another socket before it is used. */
const [FIRST, PAIRS] = [20_000, 6000];

let pair = process.pid;

function listenOn(port: number): Promise<Server | null> {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    () => null,
  );
}

/** A port that stays free: this process holds the one below it until it ends, which tells other callers to pass by. */
export async function freePort(): Promise<number> {
  for (let tried = 0; tried < PAIRS; tried++) {
    const port = FIRST + 2 * (pair++ % PAIRS) + 1;
    const probe = (await listenOn(port - 1)) && (await listenOn(port));
    if (!probe) continue;
    await once(probe.ref().close(), 'close');
    return port;
  }
  throw new Error('No port is free.');
}
