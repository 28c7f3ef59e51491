import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContext } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { linkToTable } from '../../bench/live/bad-link.ts';
import { launchChromium } from '../../bench/live/chromium.ts';
import { Hand } from '../../bench/live/table-hand.ts';
import { formatCard } from '../../src/notation/card.ts';
import { parseLine } from '../../src/notation/line.ts';
import { DECK } from '../../src/rules/card.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { endOf, playLine } from '../../src/rules/line.ts';
import { cardsAt, sourcesOf } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { buttonOn } from './board.ts';
import { startWorld } from './bot.ts';
import { DEVICES } from './browser.ts';

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export const stepsIn = (deal: number, line: string) => unwrap(playLine(numberedDeal(deal), parseLine(line)));

/** Where each card is after a line, as `data-at` should give it. */
function placesAfter(deal: number, line: string): Record<string, string> {
  const position = endOf(numberedDeal(deal), stepsIn(deal, line));
  const placeOf = (card) => sourcesOf(position).find((source) => cardsAt(position, source).includes(card)) ?? 'h';
  return Object.fromEntries(DECK.map((card) => [formatCard(card), placeOf(card)]));
}

/** The settings of a bot whose table is reached through a link that a test can spoil. */
export async function tableSettings() {
  const { link, settings } = await linkToTable();
  onTestFinished(link.close);
  return { link, env: settings };
}

export async function startTableWorld() {
  const { link, env } = await tableSettings();
  const setOffline = (isDown: boolean) => {
    Object.assign(link.faults, { isDown, losesAnswers: false });
    if (isDown) link.cut();
  };
  return Object.assign(await startWorld({ env }), { link, setOffline });
}

export async function linkFor(player, command = '/freecell table'): Promise<string> {
  return buttonOn(await player.run(command).final(), 'Open table').url;
}

/** A page in a browser profile of its own. The test fails if the page throws, or breaks its security policy. */
export async function openAt(url: string, device: keyof typeof DEVICES = 'desktop', options = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ ...DEVICES[device], deviceScaleFactor: 1, ...options });
  const problems: string[] = [];
  context.setDefaultTimeout(20_000);
  context.on('weberror', (error) => problems.push(String(error.error().stack)));
  context.on('console', (line) => line.text().includes('Content Security Policy') && problems.push(line.text()));
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  return openTab(context, url, device);
}

async function openTab(context: BrowserContext, url: string, device: keyof typeof DEVICES) {
  const page = await context.newPage();
  await page.goto(url);

  const places = () =>
    page.$$eval('[data-card]', (cards) => Object.fromEntries(cards.map(({ dataset }) => [dataset.card, dataset.at])));
  return {
    page,
    places,
    openTab: (address: string) => openTab(context, address, device),
    hand: await Hand.at(page, device === 'phone' ? 'finger' : 'mouse'),
    press: (name: string) => page.getByRole('button', { name, exact: true }).last().click(),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    shows: (deal: number, line: string) => expect.poll(places).toEqual(placesAfter(deal, line)),
    saved: () => page.getByText('Saved', { exact: true }).waitFor(),
    async passesAxe() {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    },
  };
}

export async function openTable(player, device?: keyof typeof DEVICES, options = {}) {
  const table = await openAt(await linkFor(player), device, options);
  await table.saved();
  return table;
}

/** The moves of the player's current game, as the bot has them. */
export async function storedLine(player): Promise<string> {
  return /Moves: ?(.*)/.exec((await player.run('/freecell export').final()).text)[1];
}
