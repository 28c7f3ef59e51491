import { beforeEach, describe, expect, type MockInstance, test, vi } from 'vitest';
import * as boardPicture from '../../../src/render/board.ts';
import * as helpPicture from '../../../src/render/help.ts';
import { altOn, buttonOn, deadEndLine, importText, movesOn, parOn, ROOMY } from '../../support/board.ts';
import { DAY, HOUR, startClub } from '../../support/club.ts';
import { commands, finished, winDeal } from '../../support/screens.ts';

let drawBoard: MockInstance<typeof boardPicture.drawBoard>;
beforeEach(() => {
  drawBoard = vi.spyOn(boardPicture, 'drawBoard');
  return () => void vi.restoreAllMocks();
});

const lastScene = () => drawBoard.mock.lastCall[0];
const noteOn = (board) => board.text.split('\n')[2];

async function pressAll(player, board, ...labels: string[]) {
  for (const label of labels) await player.press(board, label).final();
  return player.current(board);
}

test('Undo, Redo and Restart each say what they did, in the text and in the picture', async () => {
  const { ann } = await startClub();
  const board = await commands(ann, 'new deal:1', 'move moves:3a 32 4b');
  const told = (message) => [noteOn(message), lastScene().status.notice?.text];
  expect(told(board)).toEqual(['6♥ to cell b.', undefined]);
  expect(lastScene().status).toMatchObject({ moves: 3, par: parOn(board) });
  expect(told(await pressAll(ann, board, 'Undo'))).toEqual(['**Undid:** 6♥ to cell b.', 'Undid 1 move']);
  expect(lastScene().lastMove).toBeUndefined();
  expect(told(await pressAll(ann, board, 'Redo'))).toEqual(['**Redid:** 6♥ to cell b.', 'Redid 1 move']);
  const restarted = ['**Restarted.** Redo brings back your 3 moves.', 'Restarted'];
  expect(told(await pressAll(ann, board, 'More', 'Restart'))).toEqual(restarted);
  expect(told(await commands(ann, 'redo count:99'))).toEqual(['**Redid 3 moves.**', 'Redid 3 moves']);
  expect(told(await commands(ann, 'undo count:2'))).toEqual(['**Undid 2 moves.**', 'Undid 2 moves']);
  expect(noteOn(await commands(ann, 'undo count:99'))).toBe('**Undid:** 2♥ to cell a.');
  expect(told(await commands(ann, 'restart'))).toEqual(restarted);
  await pressAll(ann, board, '1');
  expect(lastScene().status.notice.text).toContain('nothing changed');
});

test('a lost game with legal moves says so in the picture, and offers Review with its cost', async () => {
  const { ann } = await startClub({ workers: { hint: async () => ({ verdict: 'impossible' }) } });
  const board = await commands(ann, 'new deal:1', `move moves:${deadEndLine(1)}`, 'undo');
  expect((await pressAll(ann, board, 'More')).text).toContain('Review counts as a hint');
  expect(lastScene().status.notice.text).toBe('Review counts as a hint');
  expect((await pressAll(ann, board, 'Hint')).text).toMatch(/can no longer be won.*Review/);
  expect(lastScene().status.notice).toEqual({ text: 'This can no longer be won', tone: 'bad' });
  expect((await pressAll(ann, board, 'More')).text).toContain('Assisted: you had a hint');
  expect((await finished(ann, await ann.press(board, 'Review').final())).text).toContain('Review · Deal 1');
});

test('an open daily keeps Review shut', async () => {
  const { ann } = await startClub();
  const menu = await pressAll(ann, await commands(ann, 'daily', 'move moves:1a'), 'More');
  expect(buttonOn(menu, 'Review').disabled).toBe(true);
  expect(menu.text).toContain('Review is not available while the daily is open');
  expect(menu.text).not.toContain('counts as a hint');
});

test('Type can be reached while a swap is offered, however many there are', async () => {
  const { ann } = await startClub();
  const board = await importText(ann, ROOMY);
  expect((await pressAll(ann, board, '2')).rows[4]).toEqual(['→ cell', 'Type', 'More']);
  expect((await pressAll(ann, board, 'Undo', '8')).rows[4]).toHaveLength(4);
  await pressAll(ann, board, 'More');
  expect((await ann.press(board, 'Type')).modal.title).toBe('Type moves');
});

test.for([[['1', '5', 'Pick']], [['1', 'Pick']], [['1', 'Cancel']]])(
  'with Pick as the default, a press after %j still only picks',
  async ([labels]) => {
    const { ann } = await startClub();
    await commands(ann, 'settings pick:true');
    const picked = await pressAll(ann, await importText(ann, ROOMY), ...labels, '8');
    expect([movesOn(picked), picked.rows[4]]).toEqual([0, ['Home', 'Cancel']]);
  },
);

test('the text board names cards in words in a pick, a hint and a refusal', async () => {
  const { ann } = await startClub();
  await commands(ann, 'settings text-board:true');
  const board = await importText(ann, ROOMY);
  const picked = await pressAll(ann, board, 'Pick', '2');
  expect(picked.text).toMatch(/king clubs in column 2\. It can go to: column 5, cell b/);
  const hinted = await pressAll(ann, board, 'Cancel', 'Hint');
  const refused = await commands(ann, 'move moves:23');
  expect(refused.text).toContain('king clubs does not go on queen clubs');
  expect([picked, hinted, refused].map(({ text, rows }) => text + rows).join()).not.toMatch(/[♠♥♦♣]/);
});

describe('a win', () => {
  test('has no dead button, warns of what Review costs, and keeps More', async () => {
    const club = await startClub();
    const won = await winDeal(club.ann, club);
    expect(won.buttons.filter(({ disabled }) => disabled)).toEqual([]);
    expect(won.text).toContain('Your win stands, but Review counts as a hint');
    expect((await pressAll(club.ann, won, 'More', 'Cancel')).text).toBe(won.text);
  });

  test('of the daily offers a practice game', async () => {
    const club = await startClub();
    const next = await pressAll(club.ann, await club.win(club.ann), 'New game');
    expect(next.text).toMatch(/^\*\*Deal \d+.*Moves 0/);
    expect((await commands(club.ann, 'daily')).text).toContain('You won');
  });

  test('that was ranked says so after the close, and only a late one counts for the streak alone', async () => {
    const club = await startClub();
    const { ann, bob, discord } = club;
    await club.win(ann);
    await club.open(bob);
    await club.pass(DAY / 2 + HOUR / 2);
    const inDm = discord.as(ann.user);
    expect((await commands(ann, 'resume')).text).toContain('Rank 1 in this server at the close');
    expect((await commands(inDm, 'resume')).text).toContain('your result stands');
    expect((await commands(inDm, 'undo', 'redo')).text).toContain('your result stands');
    expect((await club.finish(bob)).text).toContain('counts for the crown and streak only');
  });
});

describe('the pages of help', () => {
  test("follow Baker's Game, from page to page and into a new game", async () => {
    const drawHelp = vi.spyOn(helpPicture, 'drawHelp');
    const { ann } = await startClub();
    await commands(ann, 'new variant:baker');
    const board = await commands(ann, 'move moves:1a');
    const help = await ann.press(await pressAll(ann, board, 'More'), 'Help').final();
    expect(drawHelp.mock.lastCall[1].variant).toBe('baker');
    for (const page of [help, await pressAll(ann, help, 'Tips', 'Rules'), await commands(ann, 'help')]) {
      expect(page.text).toMatch(/Baker's Game[\s\S]*by suit/);
      expect(page.text + altOn(page)).not.toContain('alternating');
    }
    expect((await pressAll(ann, help, 'New game')).text).toContain("Baker's Game");
  });

  test('speak of no red or black over the four-colour deck', async () => {
    const { ann } = await startClub();
    const board = await commands(ann, 'settings four-colour:true', 'new deal:1', 'move moves:3a');
    const texts = [board, await commands(ann, 'help'), await commands(ann, 'move moves:12')].map(({ text }) => text);
    expect(texts[1]).toContain('hearts and diamonds go on clubs and spades');
    expect(texts.join()).not.toMatch(/\b(red|black|alternating)\b/i);
  });

  test('start with a page of a few lines', async () => {
    const { ann } = await startClub();
    expect((await commands(ann, 'help')).text.length).toBeLessThan(220);
  });
});
