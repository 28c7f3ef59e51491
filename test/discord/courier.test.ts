import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';

const COURIER = pathToFileURL(createRequire(import.meta.url).resolve('#dist/src/discord/courier.js'));

/** Sends twenty boards, and prints how many of them minor collections leave in memory. */
const SCRIPT = `
  import { once } from 'node:events';
  import { createServer } from 'node:http';
  import { setTimeout as sleep } from 'node:timers/promises';
  import { Courier } from '${COURIER}';
  const server = createServer((request, response) => request.resume().on('end', () => response.writeHead(204).end()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const courier = new Courier('http://127.0.0.1:' + server.address().port);
  const files = [{ name: 'board.png', data: Buffer.alloc(100_000) }];
  const send = () => courier.send('POST', '/interactions/1/token/callback', { files });
  const collect = async (type) => {
    for (let round = 0; round < 3; round++) await sleep(20, gc({ type }));
    return process.memoryUsage().arrayBuffers;
  };
  await send();
  const before = await collect('major');
  for (let board = 0; board < 20; board++) await send();
  console.log(((await collect('minor')) - before) / 100_000);
  process.exit();
`;

test('boards that have been sent do not wait for a full garbage collection', () => {
  const { stdout, stderr } = spawnSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', SCRIPT]);
  expect(String(stderr)).toBe('');
  expect(Number.parseFloat(String(stdout))).toBeLessThan(5);
});
