// Bundles the table's page into dist/src/table/public. Every name but index.html holds a hash of the file.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCE = join(ROOT, 'src', 'table', 'page');
const PUBLIC = join(ROOT, 'dist', 'src', 'table', 'public');

function write(path, contents) {
  writeFileSync(path, contents);
  writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
  // The last two levels take ten times as long, to save a few kilobytes.
  writeFileSync(`${path}.br`, brotliCompressSync(contents, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
}

const { outputFiles } = await build({
  absWorkingDir: SOURCE,
  entryPoints: { script: 'main.tsx', style: 'styles/page.css' },
  outdir: join(PUBLIC, 'assets'),
  entryNames: '[name]-[hash]',
  loader: { '.svg': 'text', '.woff2': 'file' },
  target: ['es2022', 'chrome111', 'safari16.4', 'firefox121'],
  format: 'esm',
  bundle: true,
  splitting: true,
  minify: true,
  write: false,
});

rmSync(PUBLIC, { recursive: true, force: true });
mkdirSync(join(PUBLIC, 'assets'), { recursive: true });
for (const { path, contents } of outputFiles) write(path, contents);

const names = outputFiles.map(({ path }) => basename(path));
const addressOf = (entry) => `assets/${names.find((name) => name.startsWith(`${entry}-`))}`;
const icon = readFileSync(join(ROOT, 'assets', 'art', 'hearts.svg'), 'base64');
const html = readFileSync(join(SOURCE, 'index.html'), 'utf8')
  .replace(/\{(script|style)\}/g, (_, entry) => addressOf(entry))
  .replace('{icon}', `data:image/svg+xml;base64,${icon}`);
write(join(PUBLIC, 'index.html'), html);
