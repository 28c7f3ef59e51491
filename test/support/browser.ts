import { onTestFinished } from 'vitest';
import { launchChromium } from '../../bench/live/chromium.ts';
import { tempFolder } from './folder.ts';
import { Cli } from './process.ts';

export const DEVICES = {
  desktop: { viewport: { width: 1200, height: 860 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

/** The playground in a browser of its own, which closes when the test ends. */
export async function openPage(url: string, device: keyof typeof DEVICES) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage(DEVICES[device]);
  page.setDefaultTimeout(20_000);
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('console', (line) => line.text().includes('Content Security Policy') && problems.push(line.text()));
  await page.goto(url);

  const box = page.getByRole('combobox', { name: 'Command' });
  const messages = page.locator('.message');
  return {
    page,
    box,
    messages,
    problems,
    last: messages.last(),
    dialog: page.getByRole('dialog'),
    async run(line: string) {
      await box.fill(line);
      await page.getByRole('button', { name: 'Send' }).click();
    },
    pick: (label: string | RegExp) =>
      page.getByRole('listbox', { name: 'Suggestions' }).getByText(label, { exact: true }).click(),
    async playAs(index: number) {
      const switched = page.waitForResponse(new RegExp(`/screen\\?player=${index}`));
      await page.getByLabel('Playing as').selectOption({ index });
      await switched;
    },
    screenshot: (name: string) => page.screenshot({ path: `screenshots/${device}-${name}.png` }),
  };
}

/** The built playground with the real bot in it, started in `folder`, and its page. */
export async function openPlayground(device: keyof typeof DEVICES, env = {}) {
  const folder = tempFolder();
  const [url] = await new Cli([], { cwd: folder, env }).printed(/http:\/\/127\.0\.0\.1:\d+\//, 90_000);
  return { folder, ...(await openPage(url, device)) };
}
