import { setTimeout as sleep } from 'node:timers/promises';
import { Hand } from '../bench/live/table-hand.ts';
import { withTablePage } from '../bench/live/table-page.ts';
import { formatLine } from '../src/notation/line.ts';

// Remakes docs/images/table.png, with a run in mid-drag. It needs Chromium: `node dist/tools/table-picture.js`.

await withTablePage(617, { viewport: { width: 1000, height: 700 } }, async ({ page, steps }) => {
  const played = steps.findIndex(({ move }, index) => index > 10 && move.count > 1);
  const { cards, move } = steps[played];
  await page.keyboard.type(formatLine(steps.slice(0, played)));
  await sleep(2000);
  const hand = await Hand.at(page, 'mouse');
  const { x, y } = await hand.place(move.to);
  await hand.down(await hand.card(cards[0]));
  await hand.move({ x: x + 30, y: y + 40 });
  await sleep(500);
  await page.screenshot({ path: 'docs/images/table.png' });
});
