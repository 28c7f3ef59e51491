import type { BrowserContextOptions, Page } from 'playwright-core';
import { numberedDeal } from '../../src/rules/deal.ts';
import { playLine } from '../../src/rules/line.ts';
import { unwrap } from '../../src/rules/result.ts';
import type { Step } from '../../src/rules/step.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { type BadLink, linkToTable } from './bad-link.ts';
import { launchChromium } from './chromium.ts';
import { withClub } from './club.ts';

/** The built bot, with a deal open at its table in Chromium. `steps` win that deal. */
export async function withTablePage<Value>(
  deal: number,
  device: BrowserContextOptions,
  work: (table: { page: Page; link: BadLink; steps: Step[] }) => Promise<Value>,
): Promise<Value> {
  const solved = analyse(numberedDeal(deal), 'par');
  if (solved.verdict !== 'solved') throw new Error(`Deal ${deal} was not solved`);
  const steps = unwrap(playLine(numberedDeal(deal), solved.moves));
  const browser = await launchChromium();
  const { link, settings } = await linkToTable();
  try {
    return await withClub({ players: 1, storedGames: 0, settings }, async ({ actors: [player] }) => {
      await player.run(`/freecell new deal:${deal}`);
      const { message } = await player.run('/freecell table');
      const page = await browser.newPage(device);
      await page.goto(message?.buttons[0].url ?? '');
      await page.getByText('Saved', { exact: true }).waitFor();
      return work({ page, link, steps });
    });
  } finally {
    await browser.close();
    link.close();
  }
}
