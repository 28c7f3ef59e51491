import { expect, test } from 'vitest';
import { solutionFor } from '../support/board.ts';
import { said } from '../support/club.ts';
import { openTable, startTableWorld } from '../support/table-page.ts';

test('fair play tells pasted moves from those made one by one, though both were made offline', async () => {
  const world = await startTableWorld();
  await world.ann.run('/freecell daily').final();
  const moves = solutionFor(world.db, world.ann).split(' ');
  const { page, sees, saved } = await openTable(world.ann, 'desktop', { reducedMotion: 'reduce' });
  world.setOffline(true);
  await sees(/offline/i);
  await page.keyboard.type(`${moves.slice(0, 6).join(' ')} `);
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, moves.slice(6).join(' '));
  world.setOffline(false);
  await saved();
  expect(await said(world.ann.run('/freecell-admin fair-play'))).toContain(
    `${moves.length - 6} of ${moves.length} moves typed at once · 6 moves arrived in batches`,
  );
});
