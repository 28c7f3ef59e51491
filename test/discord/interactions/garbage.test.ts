import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';

const built = (name: string) =>
  pathToFileURL(createRequire(import.meta.url).resolve(`#dist/src/discord/interactions/${name}.js`));

/** Each defines `use`, which is handed a board's bytes and is done with them when it resolves. */
const USERS = {
  'the client for answers': `
    import { once } from 'node:events';
    import { createServer } from 'node:http';
    import { AnswerClient } from '${built('answer-client')}';
    const server = createServer((request, response) => request.resume().on('end', () => response.writeHead(204).end()));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const answerClient = new AnswerClient('http://127.0.0.1:' + server.address().port);
    const use = (data) => answerClient.send('POST', '/interactions/1/token/callback', { files: [{ name: 'a.png', data }] });`,
  'the order of answers': `
    import { UpdateOrder } from '${built('update-order')}';
    const order = new UpdateOrder();
    async function use(data) {
      const hold = order.hold(String(Math.random()));
      await hold.update({ file: { data } }, async () => {});
      hold.release();
    }`,
};

/** Prints how many of forty boards are left in memory by minor collections. */
const MEASURE = `
  import { setTimeout as sleep } from 'node:timers/promises';
  const BYTES = 50_000;
  const useEight = () => Promise.all(Array.from({ length: 8 }, () => use(Buffer.alloc(BYTES))));
  async function collect(type) {
    for (let round = 0; round < 3; round++) await sleep(20, type === 'minor' ? gc({ type }) : gc());
    return process.memoryUsage().arrayBuffers;
  }
  await useEight();
  const before = await collect('major');
  for (let round = 0; round < 5; round++) await useEight();
  console.log(((await collect('minor')) - before) / BYTES);
  process.exit();`;

test.for(Object.keys(USERS))('%s leaves no boards for a full garbage collection', (name) => {
  const script = USERS[name] + MEASURE;
  const { stdout, stderr } = spawnSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', script]);
  expect(String(stderr)).toBe('');
  expect(Number.parseFloat(String(stdout))).toBeLessThan(8);
});
