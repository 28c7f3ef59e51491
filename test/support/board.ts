import { formatLine, parseLine } from '../../src/notation/line.ts';
import { describePosition } from '../../src/render/alt-text.ts';
import { isDeadEnd } from '../../src/rules/dead-end.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { endOf, playLine } from '../../src/rules/line.ts';
import { unwrap } from '../../src/rules/result.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { randomLine, seededPick } from './games.ts';

export const movesOn = (board) => Number(/Moves (\d+)/.exec(board.text)?.[1]);
export const parOn = (board) => Number(/Par (\d+)/.exec(board.text)?.[1]);
export const altOn = (board): string => board.attachments[0].description;
export const buttonOn = (board, label: string) => board.buttons.find((button) => button.label.startsWith(label));

/** The alt text that a board must have after these moves. */
export function altAfter(start, line = ''): string {
  return describePosition(endOf(start, unwrap(playLine(start, parseLine(line)))), ENGLISH);
}

/** The solver's stored line for the deal of the player's current game. */
export function solutionFor(db, player): string {
  const sql = `SELECT solution FROM players JOIN games ON games.id = current_game JOIN deals ON deals.id = deal_id
               WHERE players.id = ?`;
  return db.prepare(sql).pluck().get(player.user.id);
}

export function deadEndLine(deal: number): string {
  const start = numberedDeal(deal);
  for (let seed = 1; ; seed++) {
    const steps = randomLine(start, 12, seededPick(seed));
    if (isDeadEnd(endOf(start, steps))) return formatLine(steps);
  }
}

/** Presses Hint and then what it offers, until the game is won. Returns every board that a hint led to. */
export async function followHints(player, board) {
  const boards = [];
  while (!boards.at(-1)?.text.includes('You won')) {
    if (boards.length > 150) throw new Error('The hints did not win');
    let hinted = await player.press(board, 'Hint').final();
    if (buttonOn(hinted, 'Use a hint')) hinted = await player.press(board, 'Use a hint').final();
    boards.push(await player.press(board, buttonOn(hinted, 'Play hint') ? 'Play hint' : 'Back to winnable').final());
  }
  return boards;
}

/** Holds calls of an async function until the test lets them go on. */
export function gate(work) {
  const calls = [];
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  const held = async (...args) => {
    calls.push(args);
    await opened;
    return work(...args);
  };
  return { held, calls, open };
}

/** Column 1 ends in a run of six, and there is room to move four. */
export const TIGHT = `Foundations: H-6 C-6 D-6 S-6
Freecells: 8S - - -
: 7C KS QH JS TH 9S 8H
: 7D KC
: 7H KD QC
: 7S KH QS
: QD JC
: JD TC
: JH TS 9D
: TD 9C 8D 9H 8C`;

/** The same, with column 5 empty. */
export const ROOMY = TIGHT.replace(': QD JC\n: JD TC', ':\n: QD JC JD TC');

export function importText(player, board: string) {
  return player.run('/freecell import', { board: board.replaceAll('\n', ' ') }).final();
}
