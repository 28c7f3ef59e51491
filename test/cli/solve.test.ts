/** @module-tag slow */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readGames } from '../../src/cli/solve-input.ts';
import { formatCard } from '../../src/notation/card.ts';
import { formatBoard } from '../../src/notation/format-board.ts';
import { parseLine } from '../../src/notation/line.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { winsFrom } from '../../src/rules/line.ts';
import { unwrap } from '../../src/rules/result.ts';
import { tempFolder } from '../support/folder.ts';
import { withReason } from '../support/games.ts';
import { Cli, runCli } from '../support/process.ts';

const jsonLines = (output: string) =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('what to solve', () => {
  test.each([
    ['617', 617, 1],
    [' #617 ', 617, 1],
    ['Deal 617', 617, 1],
    ['11,982', 11982, 1],
    ['1-1000', 1, 1000],
    ['1..100', 1, 100],
    ['#5 – #7', 5, 3],
    ['1 to 1,000,000', 1, 1_000_000],
    ['8,589,934,591', 8_589_934_591, 1],
  ])('%j starts at deal %i and has %i', async (what, first, count) => {
    const games = unwrap(await readGames(what));
    expect([games.at(0), games.count]).toEqual([{ deal: first, position: numberedDeal(first) }, count]);
  });

  test.each([
    ['0', 'There is no deal 0'],
    ['5-8589934592', 'There is no deal 8589934592'],
    ['9-3', 'try 3-9'],
    ['1,2', 'is not a deal'],
    ['6.17', 'is not a deal'],
    ['', 'is not a deal'],
    ['.', 'is a folder'],
  ])('%j is refused', async (what, reason) => {
    expect(withReason(await readGames(what))).toMatchObject({ ok: false, reason: expect.stringContaining(reason) });
  });

  test('a file is read as a board, and a wrong or huge one is refused by name', async () => {
    const path = join(tempFolder(), 'board.txt');
    const read = (text: string) => {
      writeFileSync(path, text);
      return readGames(path);
    };
    const text = formatBoard(numberedDeal(1));
    expect(unwrap(await read(text)).at(0)).toEqual({ deal: null, position: numberedDeal(1) });
    expect(withReason(await read(text.replace('7D', '7H')))).toMatchObject({
      reason: expect.stringMatching(/board\.txt: .*7♥/),
    });
    expect(withReason(await read(text.repeat(5000)))).toMatchObject({ reason: expect.stringContaining('512 KB') });
  });

  test('a board with two readings names --layout, which settles it', async () => {
    const path = join(tempFolder(), 'board.txt');
    const deal = numberedDeal(2_000_000);
    writeFileSync(path, deal.columns.flat().map(formatCard).join(' '));
    expect(withReason(await readGames(path))).toMatchObject({ reason: expect.stringContaining('--layout rows') });
    expect(unwrap(await readGames(path, { layout: 'columns' })).at(0).position).toEqual(deal);
  });
});

describe('freecell-bot solve', () => {
  test('gives a deal its par and rating as JSON', async () => {
    const { code, output } = await runCli(['solve', '617', '--json']);
    const [result] = jsonLines(output);
    expect(code).toBe(0);
    expect(Object.keys(result)).toEqual([
      'deal',
      'verdict',
      'moves',
      'length',
      'difficulty',
      'score',
      'cells',
      'variant',
    ]);
    expect(result).toMatchObject({ deal: 617, verdict: 'solved', length: parseLine(result.moves).length });
    expect(winsFrom(numberedDeal(617), parseLine(result.moves))).toBe(true);
  });

  test('prints a range in order, then its totals', async () => {
    const { code, output } = await runCli(['solve', '11981-11983', '--effort', 'Quick']);
    expect(code).toBe(0);
    expect(output).toMatch(/^Deal 11981: solved.*\n.*\nDeal 11982: impossible.*\nDeal 11983: solved/);
    expect(output).toMatch(/3 deals in .*: 2 solved .*, 1 impossible, 0 unknown\nImpossible: 11982\n$/);
  });

  test('reads standard input under other rules', async () => {
    const cli = new Cli(['solve', '-', '--json', '--effort', 'quick', '--cells', '3', '--variant', 'baker']);
    const position = numberedDeal(2, { cells: 3, variant: 'baker' });
    cli.child.stdin.end(position.columns.map((column) => column.map(formatCard).join(' ')).join('\n'));
    const [result] = jsonLines((await cli.ended).output);
    expect(winsFrom(position, parseLine(result.moves))).toBe(true);
  });

  test.each([
    [[], { cells: 3, variant: 'baker' }],
    [['--cells', '4'], { cells: 4, variant: 'baker' }],
    [['--variant', 'freecell'], { cells: 3, variant: 'freecell' }],
  ])('%j holds against a Rules line, and the JSON names the rules used', async (flags, rules) => {
    const path = join(tempFolder(), 'board.txt');
    writeFileSync(path, `Rules: Baker's Game, 3 cells\n${formatBoard(numberedDeal(2))}`);
    const { output } = await runCli(['solve', path, '--json', '--effort', 'quick', ...flags]);
    const result = JSON.parse(/^\{.*/m.exec(output)[0]);
    expect(result).toMatchObject(rules);
    expect(winsFrom(numberedDeal(2, rules), parseLine(result.moves))).toBe(true);
    expect(output.includes('as you asked')).toBe(flags.length > 0);
  });

  test('stops quietly when its reader goes', async () => {
    const cli = new Cli(['solve', '1-1000000', '--effort', 'quick']);
    cli.child.stdout.once('data', () => cli.child.stdout.destroy());
    const { code, output } = await cli.ended;
    expect(code).toBe(0);
    expect(output).not.toMatch(/EPIPE/);
  });

  test.each([
    [['0'], 'deals run from 1 to 8,589,934,591'],
    [['1', '--cells', '5'], '0 to 4 free cells'],
    [['1', '--effort', 'max'], 'quick, par, deep'],
  ])('exits 2 on %j', async (args, message) => {
    expect(await runCli(['solve', ...args])).toMatchObject({ code: 2, output: expect.stringContaining(message) });
  });
});
