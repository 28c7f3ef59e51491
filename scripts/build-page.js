// Bundles the table's page into dist/src/table/public. Every name in its assets/ holds a hash of the file.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { drawIcon } from './page-icons.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCE = join(ROOT, 'src', 'table', 'page');
const WORDS = join(ROOT, 'assets', 'words');
const PUBLIC = join(ROOT, 'dist', 'src', 'table', 'public');
const BACKGROUND = '#0b402e';
/** Most players never fetch these. The first is of no use offline, and the browser's own cache keeps the second. */
const NOT_PRECACHED = /\/activity-|-latin-ext-/;

const BUNDLE = {
  absWorkingDir: SOURCE,
  target: ['es2022', 'chrome111', 'safari16.4', 'firefox121'],
  bundle: true,
  minify: true,
  write: false,
};

function write(address, contents) {
  const path = join(PUBLIC, address);
  writeFileSync(path, contents);
  writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
  // The last two levels take ten times as long, to save a few kilobytes.
  writeFileSync(`${path}.br`, brotliCompressSync(contents, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
}

function hashOf(...parts) {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 12);
}

async function writeIcon(side, shape) {
  const png = await drawIcon(side, shape);
  const src = `assets/icon-${hashOf(png)}.png`;
  writeFileSync(join(PUBLIC, src), png);
  return { src, sizes: `${side}x${side}`, type: 'image/png' };
}

const { outputFiles } = await build({
  ...BUNDLE,
  entryPoints: { script: 'main.tsx', style: 'styles/page.css' },
  outdir: join(PUBLIC, 'assets'),
  entryNames: '[name]-[hash]',
  loader: { '.svg': 'text', '.woff2': 'file' },
  format: 'esm',
  splitting: true,
});

rmSync(PUBLIC, { recursive: true, force: true });
mkdirSync(join(PUBLIC, 'assets'), { recursive: true });
const assets = outputFiles.map(({ path }) => `assets/${basename(path)}`);
for (const [index, { contents }] of outputFiles.entries()) write(assets[index], contents);

// Its addresses are relative, as PUBLIC_URL may have a path. So it has no `id`, which is read against the bare origin.
const manifest = {
  name: 'FreeCell',
  short_name: 'FreeCell',
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: BACKGROUND,
  theme_color: BACKGROUND,
  icons: [
    await writeIcon(192, { corner: 0.2, zoom: 0.9 }),
    await writeIcon(512, { corner: 0.2, zoom: 0.9 }),
    { ...(await writeIcon(512, { corner: 0, zoom: 0.76 })), purpose: 'maskable' },
  ],
};
write('manifest.webmanifest', JSON.stringify(manifest));

const template = readFileSync(join(SOURCE, 'index.html'), 'utf8');
const addressOf = (entry) => assets.find((address) => address.startsWith(`assets/${entry}-`));
const blanks = {
  script: addressOf('script'),
  style: addressOf('style'),
  background: BACKGROUND,
  icon: `data:image/svg+xml;base64,${readFileSync(join(ROOT, 'assets', 'art', 'hearts.svg'), 'base64')}`,
  touchIcon: (await writeIcon(180, { corner: 0, zoom: 0.9 })).src,
};
const catalogues = readdirSync(WORDS)
  .filter((name) => name.endsWith('.json'))
  .map((name) => readFileSync(join(WORDS, name)));
const release = hashOf(template, JSON.stringify(blanks), ...catalogues);
write(
  'index.html',
  template.replace(/\{(\w+)\}/g, (_, name) => ({ ...blanks, release })[name]),
);
write('release.json', JSON.stringify({ release }));

const precached = [
  { url: 'index.html', revision: release },
  ...assets.filter((url) => !NOT_PRECACHED.test(url)).map((url) => ({ url, revision: null })),
];
const worker = await build({
  ...BUNDLE,
  entryPoints: ['install/worker.ts'],
  define: { PRECACHED: JSON.stringify(precached) },
});
write('worker.js', worker.outputFiles[0].contents);
