import { expect, test } from 'vitest';
import { Hand } from '../../bench/live/table-hand.ts';
import { openPlayground } from '../support/browser.ts';
import { pinch, scaleOf } from '../support/pinch.ts';
import { Cli } from '../support/process.ts';
import { stepsIn } from '../support/table-page.ts';

const WITHIN = { timeout: 240_000 };

async function openWithTable(device: 'phone' | 'desktop') {
  const playground = await openPlayground(device);
  const { page, run, last } = playground;
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  return {
    ...playground,
    fetchedSdk: () => fetched.some((address) => /\/assets\/activity-/.test(address)),
    async deal(number: number) {
      await run(`/freecell new deal:${number}`);
      await last.getByText('Moves 0').first().waitFor();
    },
    async frameOf(name: string) {
      const frame = await (await page.getByTitle(`FreeCell for ${name}`).elementHandle()).contentFrame();
      await frame.getByText('Saved', { exact: true }).waitFor();
      return { frame, hand: await Hand.at(page, device === 'phone' ? 'finger' : 'mouse', frame) };
    },
  };
}

async function solution(deal: number): Promise<string> {
  return JSON.parse((await new Cli(['solve', String(deal), '--json']).ended).output).moves;
}

test('a game goes from the buttons to the table by its link, and back', WITHIN, async () => {
  const { page, last, run, deal, messages, fetchedSdk, problems } = await openWithTable('desktop');
  const moves = await solution(617);
  const [steps, line] = [stepsIn(617, moves), moves.split(' ')];
  await deal(617);
  await run(`/freecell move moves:${line[0]}`);
  await last.getByText('Moves 1').first().waitFor();
  await last.getByRole('button', { name: 'More' }).click();
  await last.getByRole('button', { name: 'Table' }).click();
  const opening = page.context().waitForEvent('page');
  await messages.getByRole('link', { name: 'Open table' }).click();
  const tab = await opening;
  await tab.getByText('Moves 1').waitFor();

  const hand = await Hand.at(tab, 'mouse');
  for (const step of steps.slice(1, -1)) await hand.play(step);
  await tab.getByText(`Moves ${steps.length - 1}`).waitFor();
  await tab.getByText('Saved', { exact: true }).waitFor();
  await run(`/freecell move moves:${line.at(-1)}`);
  await last.getByText('You won').first().waitFor();
  await tab.getByText('You won!').waitFor();
  expect([fetchedSdk(), problems]).toEqual([false, []]);
});

test.for(['phone', 'desktop'] as const)('two players meet in the Activity on a %s', WITHIN, async (device) => {
  const { page, last, run, deal, playAs, frameOf, screenshot, fetchedSdk, problems } = await openWithTable(device);
  await deal(617);
  await run('/freecell table');
  await last.getByRole('button', { name: 'Open in Discord' }).click();
  const ann = await frameOf('Ann');
  expect(fetchedSdk()).toBe(true);

  await playAs(1);
  await deal(1);
  await page.getByRole('button', { name: 'Join Ann in the Activity' }).click();
  const ben = await frameOf('Ben');
  const neighbours = ({ frame }) => frame.locator('.neighbours').textContent();
  // The cards make room for the bar as it arrives.
  await expect.poll(() => neighbours(ben)).toBe('Ann0 home');
  for (const step of stepsIn(1, '6a 6b')) await ben.hand.play(step);
  await expect.poll(() => neighbours(ann)).toBe('Ben3 home');
  await screenshot('activity');

  await playAs(0);
  await page.getByTitle('FreeCell for Ann').waitFor();
  for (const step of stepsIn(617, await solution(617))) await ann.hand.play(step);
  await ann.frame.getByRole('button', { name: 'Share' }).click();
  await ann.frame.getByRole('button', { name: 'Send in Discord' }).click();
  await page.getByText(/Discord would now ask where to send this: .*617/).waitFor();
  await expect.poll(() => neighbours(ben)).toBe('Ann52 home');
  await screenshot('activity-shared');

  await page.getByRole('button', { name: 'Leave' }).click();
  await ben.frame.locator('.neighbours').waitFor({ state: 'detached' });
  expect(problems).toEqual([]);
});

test('Open in Discord turns a running Activity, and moves on their way go into their own game', WITHIN, async () => {
  const { page, last, run, deal, frameOf, problems } = await openWithTable('desktop');
  let held: (() => void)[] | null = null;
  await page.context().routeWebSocket(/api\/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) =>
      held && String(message).includes('"request"') ? held.push(() => server.send(message)) : server.send(message),
    );
  });
  await page.reload();
  const open = async (game: string) => {
    const buttons = page.getByRole('button', { name: 'Open in Discord' });
    const earlier = await buttons.count();
    await run(`/freecell table game:${game}`);
    await buttons.nth(earlier).click();
  };
  await deal(617);
  await open('practice');
  const { frame, hand } = await frameOf('Ann');
  held = [];
  for (const step of stepsIn(617, '1a 2b')) await hand.play(step);
  await page.getByRole('button', { name: 'Minimise' }).click();
  await open('daily');
  await frame.locator('h1', { hasText: 'Daily' }).waitFor({ state: 'attached' });
  for (const send of held.splice(0)) send();
  held = null;
  await frame.locator('[data-saved=saved]').waitFor({ state: 'attached' });
  expect(await frame.locator('h1').textContent()).toContain('Daily');
  await run('/freecell resume game:practice');
  await last.getByText('Moves 2').first().waitFor();
  expect(problems).toEqual([]);
});

test(
  "an Activity outlasts a failing sign-in, leaves Discord's history alone, and can be minimised",
  WITHIN,
  async () => {
    const { page, last, run, deal, frameOf, screenshot, problems } = await openWithTable('phone');
    // The first answer is lost, so that code is spent. The second says that the server holds its code's token.
    const codes: string[] = [];
    await page.context().route(/api\/activity/, async (route) => {
      const tries = codes.push(route.request().postDataJSON().code);
      if (tries === 1) return route.fetch().then(() => route.abort());
      return tries === 2 ? route.fulfill({ status: 503, json: { keepsCode: true } }) : route.continue();
    });
    await deal(617);
    await run('/freecell table');
    await last.getByRole('button', { name: 'Open in Discord' }).click();
    await page.getByTitle('FreeCell for Ann').contentFrame().getByText('still trying').waitFor();
    await screenshot('activity-signing-in');
    const { frame } = await frameOf('Ann');
    expect(codes.map((code) => codes.indexOf(code))).toEqual([0, 1, 1]);

    const more = frame.getByRole('button', { name: 'More' });
    const entries = () => page.evaluate(() => history.length);
    const before = await entries();
    await more.click();
    await frame.getByRole('button', { name: 'Close' }).click();
    expect(await entries()).toBe(before);

    await page.getByRole('button', { name: 'Minimise' }).click();
    await more.waitFor({ state: 'hidden' });
    await screenshot('activity-minimised');
    await page.getByRole('button', { name: 'Expand' }).click();

    await more.click();
    await pinch(page, 40, 140);
    await expect.poll(() => scaleOf(page)).toBeGreaterThan(2);
    await page.keyboard.press('Escape');
    await frame.getByRole('dialog').waitFor({ state: 'detached' });
    await pinch(page, 170, 15);
    await expect.poll(() => scaleOf(page)).toBe(1);

    await page.setViewportSize({ width: 512, height: 250 });
    await more.click();
    await frame.getByRole('dialog').waitFor();
    expect(problems).toEqual([]);
  },
);
