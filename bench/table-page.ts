import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { Step } from '../src/rules/step.ts';
import { Hand } from './live/table-hand.ts';
import { withTablePage } from './live/table-page.ts';
import { type Benchmark, type Figure, mean, percentile } from './report.ts';

// The page as a phone has it: 390×750 with touch, in Chromium with no GPU, against the built bot.

const DEAL = 617;
const PHONE = { viewport: { width: 390, height: 750 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const CPU_SLOWED = 4;
const ONE_WAY_MS = 1000;
const FRAME_MS = 1000 / 60;
const DRAG_MS = 5000;
const MOST_KB = 150;

async function firstLoad(page: Page): Promise<Figure> {
  const bytes: number[] = await page.evaluate(`document.fonts.ready.then(() =>
    performance.getEntries().flatMap((entry) => entry.transferSize ?? []))`);
  const kilobytes = bytes.reduce((sum, size) => sum + size) / 1000;
  return {
    name: 'first load, with headers, font and words',
    measured: `${kilobytes.toFixed(0)} KB in ${bytes.length} requests`,
    target: `≤ ${MOST_KB} KB`,
    met: kilobytes <= MOST_KB,
  };
}

/** The time between frames while `work` runs. */
async function frameGaps(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(`{
    const times = (window.frameTimes = []);
    const note = (time) => times === window.frameTimes && times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  }`);
  await work();
  const times: number[] = await page.evaluate('{ const times = frameTimes; frameTimes = null; times; }');
  return times.slice(1).map((time, index) => time - times[index]);
}

/** Round and round over all the columns, so that the marks on the legal places keep changing. */
async function dragRate(page: Page, hand: Hand, { cards: [head] }: Step): Promise<Figure> {
  const idle = await frameGaps(page, () => sleep(DRAG_MS / 2));
  const home = await hand.card(head);
  await hand.down(home);
  const gaps = await frameGaps(page, async () => {
    const sent: Promise<unknown>[] = [];
    // A finger does not wait for the page, and reports twice a frame.
    for (let ms = 0; ms < DRAG_MS; ms += FRAME_MS / 2) {
      sent.push(hand.move({ x: 195 + 170 * Math.sin(ms / 300), y: 300 + 200 * Math.cos(ms / 410) }));
      await sleep(FRAME_MS / 2);
    }
    await Promise.all(sent);
  });
  if ((await page.locator('.carried').count()) === 0) throw new Error('No card was being dragged');
  await hand.move({ x: home.x, y: home.y + 20 });
  await hand.up();
  const rate = 1000 / mean(gaps);
  return {
    name: `a drag, CPU slowed ${CPU_SLOWED} times`,
    measured: `${rate.toFixed(1)} frames a second, p99 ${percentile(gaps, 0.99).toFixed(1)} ms between frames`,
    peer: `${(1000 / mean(idle)).toFixed(1)} for the page at rest`,
    target: '60',
    met: Math.round(rate) >= 59,
  };
}

/** A move counts if, when the first frame after the release is made, its cards have their new places. */
async function moveDelay(page: Page, hand: Hand, steps: readonly Step[]): Promise<Figure> {
  await page.evaluate(`{
    window.releases = [];
    const places = () => [...document.querySelectorAll('[data-card]')].map((card) => card.dataset.at).join('');
    let start;
    addEventListener('pointerup', () => {
      const before = places();
      requestAnimationFrame(() => (releases.at(-1).isShown = places() !== before));
      start = performance.now();
    }, true);
    addEventListener('pointerup', () => releases.push({ ms: performance.now() - start }));
  }`);
  for (const step of steps) {
    await hand.play(step);
    await sleep(300);
  }
  const releases: { ms: number; isShown: boolean }[] = await page.evaluate('releases');
  const shown = releases.filter(({ isShown }) => isShown).length;
  const times = releases.map(({ ms }) => ms);
  const [median, slowest] = [0.5, 1].map((share) => percentile(times, share).toFixed(1));
  return {
    name: `moves shown in the next frame, with a ${2 * ONE_WAY_MS} ms round trip`,
    measured: `${shown} of ${steps.length}; the page's work is ${median} ms a move, at most ${slowest}`,
    peer: `${2 * ONE_WAY_MS} ms or more for a button`,
    target: 'all',
    met: shown === steps.length,
  };
}

export const run: Benchmark = () =>
  withTablePage(DEAL, PHONE, async ({ page, link, steps }) => {
    const load = await firstLoad(page);
    const hand = await Hand.at(page, 'finger');
    const devtools = await page.context().newCDPSession(page);
    await sleep(1000);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWED });
    const drag = await dragRate(page, hand, steps[0]);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    link.faults.delayMs = ONE_WAY_MS;
    return [load, drag, await moveDelay(page, hand, steps)];
  });
