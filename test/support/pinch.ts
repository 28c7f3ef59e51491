import type { Page } from 'playwright-core';

/** Two fingers in the middle of a phone, which go from `from` pixels either side of it to `to`. */
export async function pinch(page: Page, from: number, to: number) {
  const touch = await page.context().newCDPSession(page);
  const fingers = (gap: number) => [-gap, gap].map((by, id) => ({ x: 195 + by, y: 300, id }));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(from) });
  for (let part = 1; part <= 10; part++) {
    const touchPoints = fingers(from + ((to - from) * part) / 10);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export const scaleOf = (page: Page) => page.evaluate(() => visualViewport.scale);
