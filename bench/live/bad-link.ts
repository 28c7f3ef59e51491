import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { freePort } from './free-port.ts';

/** A network between a browser and a port on this machine, which can be slow, lose answers or go down. */
async function badLink(port: number) {
  const sockets = new Set<Socket>();
  const faults = { delayMs: 0, losesAnswers: false, isDown: false };

  function relay(from: Socket, to: Socket, isLost: () => boolean): void {
    sockets.add(from.setNoDelay());
    let last = Promise.resolve();
    const inOrder = (act: () => unknown) => {
      const due = new Promise((resolve) => setTimeout(resolve, faults.delayMs));
      last = last.then(() => due).then(() => void act());
    };
    from.on('data', (bytes) => isLost() || inOrder(() => to.write(bytes)));
    from.on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      inOrder(() => to.end());
    });
  }

  const server = createServer((browser) => {
    if (faults.isDown) return void browser.destroy();
    const bot = connect(port, '127.0.0.1');
    relay(browser, bot, () => false);
    relay(bot, browser, () => faults.losesAnswers);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    faults,
    /** Breaks the connections that are open now. */
    cut,
    close() {
      server.close();
      cut();
    },
  };
}

export type BadLink = Awaited<ReturnType<typeof badLink>>;

/** Such a link, and the settings of a bot whose table lies behind it. */
export async function linkToTable(): Promise<{ link: BadLink; settings: Record<string, string> }> {
  const port = await freePort();
  const link = await badLink(port);
  return { link, settings: { PUBLIC_URL: link.url, TABLE_PORT: String(port), TABLE_HOST: '127.0.0.1' } };
}
