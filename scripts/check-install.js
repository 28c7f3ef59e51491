// Installs the bot in an empty folder as a user would, uses it as a library, wins a game in its playground, and
// loads the table's page.
// With no argument it installs the tarball that `npm pack` makes; otherwise what it is given, such as a git URL.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { checkLibrary } from './check-library.js';

const PLAY_WITHIN_MS = 120_000;
const DEAL = '617';
const REFERENCE = /(?:src=|href=|import\(|url\()"([\w./-]+)"/g;

const project = fileURLToPath(new URL('..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'freecell install-'));
const main = join(folder, 'node_modules', 'freecell-bot', 'dist', 'src', 'cli', 'main.js');
/** Through a shell, because npm is a .cmd file on Windows. */
const npm = (cwd, command) => execSync(`npm ${command}`, { cwd, stdio: 'inherit' });

function pack() {
  npm(project, `pack --loglevel=warn --pack-destination "${folder}"`);
  return join(folder, readdirSync(folder)[0]);
}

async function firstLine(input, pattern) {
  for await (const line of createInterface({ input })) {
    const match = pattern.exec(line);
    if (match) return match[0];
  }
  throw new Error(`The output ended without ${pattern}.`);
}

const allBlocks = ({ blocks = [] }) => blocks.flatMap((block) => [block, ...allBlocks(block)]);

async function play(url, signal) {
  async function get(path) {
    const response = await fetch(new URL(path, url), { signal });
    assert.equal(response.status, 200, `GET ${path}`);
    return response;
  }
  /** Waits for a message with that text, and checks that its picture arrives. */
  async function see(text) {
    const screens = Readable.fromWeb((await get('screen')).body);
    const screen = JSON.parse(await firstLine(screens, new RegExp(`\\{.*${text}.*`)));
    screens.destroy();
    const message = screen.messages.findLast((message) => JSON.stringify(message).includes(text));
    const picture = await get(allBlocks(message).find(({ kind }) => kind === 'image').url);
    assert.equal(Buffer.from(await picture.arrayBuffer()).toString('latin1', 1, 4), 'PNG');
    console.log(`Saw a picture beside ${text}.`);
  }
  async function run(line) {
    const body = JSON.stringify({ kind: 'run', line, files: {} });
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(new URL('actions', url), { method: 'POST', headers, body, signal });
    assert.deepEqual(await response.json(), {}, line);
  }

  /** A file and all that it refers to. Gives their addresses. */
  async function load(address, loaded = new Set()) {
    loaded.add(address);
    const text = await (await get(address)).text();
    for (const [, path] of text.matchAll(REFERENCE)) {
      const { href } = new URL(path, address);
      if (!loaded.has(href)) await load(href, loaded);
    }
    return loaded;
  }

  await load(url);
  // The playground passes this path on to the table.
  const table = [...(await load(`${url}.proxy/`))].join(' ');
  for (const part of [/script-\w+\.js/, /style-\w+\.css/, /activity-\w+\.js/, /\.woff2/]) assert.match(table, part);
  assert.ok((await (await get('.proxy/api/start')).json()).catalogue['table.name']);
  console.log("Loaded the table's page.");
  await see('"label":"Play');
  await run(`/freecell new deal:${DEAL}`);
  await see('Moves');
  const { moves } = JSON.parse(execSync(`npx --no -- freecell-bot solve ${DEAL} --json`, { cwd: folder }));
  await run(`/freecell move moves:${moves}`);
  await see('You won');
}

try {
  const source = process.argv[2] ?? pack();
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { 'better-sqlite3': true } }));
  // The lock file does not reach this install, so a newer package may ask for a newer Node.
  npm(folder, `install --engine-strict "${source}"`);
  checkLibrary(folder);
  // No setting of this shell reaches it: with no token, the bare command must open the playground.
  const signal = AbortSignal.timeout(PLAY_WITHIN_MS);
  const bot = spawn(process.execPath, [main], {
    cwd: folder,
    env: { PATH: process.env.PATH },
    stdio: ['ignore', 'pipe', 'inherit'],
    signal,
  });
  const ended = once(bot, 'exit');
  bot.stdout.on('data', (text) => process.stdout.write(text));
  try {
    await play(await firstLine(bot.stdout, /http:\/\/127\.0\.0\.1:\d+\//), signal);
  } finally {
    bot.kill();
    await ended;
  }
  // Windows has no SIGTERM, and kills outright.
  if (process.platform !== 'win32') assert.equal(bot.exitCode, 0);
  console.log(`Installed from ${source}, played and stopped.`);
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
