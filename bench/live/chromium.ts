import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** The first has no window's parts to start for each page, which saves a third of the tests' time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path =
    process.env.CHROMIUM_PATH || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path || !existsSync(path)) throw new Error('Install Chromium, or set CHROMIUM_PATH to its executable.');
  return path;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
}
