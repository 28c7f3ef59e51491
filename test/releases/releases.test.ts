import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { numberedDeal } from '../../src/rules/deal.ts';
import { altAfter, altOn } from '../support/board.ts';
import { startWorld } from '../support/bot.ts';
import { tempFolder } from '../support/folder.ts';

const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

test('the first release is on record', () => expect(RELEASES).toContain('1.0.0'));

// What is expected here is what record.ts plays.
test.each(RELEASES)('the database of release %s opens whole, and its buttons work', async (release) => {
  const databasePath = join(tempFolder(), 'freecell.db');
  copyFileSync(join(import.meta.dirname, release, 'freecell.db'), databasePath);
  const buttons = JSON.parse(readFileSync(join(import.meta.dirname, release, 'buttons.json'), 'utf8'));
  const { ann, bob, cat, db, server } = await startWorld({ at: '2026-03-04T18:00:00Z', databasePath });
  const said = async (player, command: string) => (await player.run(command).final()).text;
  expect([db.pragma('integrity_check', { simple: true }), db.pragma('foreign_key_check')]).toEqual(['ok', []]);

  expect(await said(ann, '/freecell stats')).toMatch(/Wins 3[\s\S]*Crowns 3 · Streak 3 · Best streak 3/);
  expect(await said(bob, '/freecell stats')).toContain('Wins 2 (1 assisted)');
  const week = await said(ann, '/freecell leaderboard period:week');
  expect(week).toMatch(new RegExp(`<@${ann.user.id}> · 18 points.*\n.*<@${bob.user.id}> · 1 point`));
  expect(week).not.toContain(cat.user.id);
  expect(await said(ann, '/freecell-admin status')).toContain(`<#${server.general.id}> at 09:00 (Europe/Paris)`);
  expect(server.general.messages()).toEqual([]);
  expect(await said(bob, '/freecell settings')).toMatch(/Text board\*\* is on[\s\S]*Pick by default\*\* is on/);
  expect(await said(bob, '/freecell resume')).toContain('Imported board');

  const board = await ann.run('/freecell resume').final();
  expect(altOn(board)).toBe(altAfter(numberedDeal(1), '3a 32'));
  expect(altOn(await ann.pressId(board, buttons.board.Redo).final())).toBe(altAfter(numberedDeal(1), '3a 32 7b'));
  await ann.press(board, 'More');
  expect(altOn(await ann.press(board, 'Take back').final())).toBe(altAfter(numberedDeal(24), '8a'));
  expect((await ann.pressId(board, buttons.post.Play).final()).text).toContain('You won');
  expect((await ann.pressId(board, buttons.challenge.Refresh).final()).text).toContain(`<@${bob.user.id}> won`);
  expect(await said(cat, '/freecell daily date:2026-03-02')).toContain('Past daily');
});
