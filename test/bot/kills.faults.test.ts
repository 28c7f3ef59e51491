import { cpSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { findGame } from '../../src/play/game/game.ts';
import type { Message } from '../../src/playground/stand-in.ts';
import { describePosition } from '../../src/render/alt-text.ts';
import { positionOf } from '../../src/rules/edit.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { movesOn } from '../support/board.ts';
import { deal, reading, watchedInstallation, watchedWorld } from '../support/faults.ts';
import { tempFolder } from '../support/folder.ts';
import { seededPick } from '../support/games.ts';

const KILLS = 50;

function shownOn(board: Message) {
  const [, id, revision] = /"game":\[(\d+),(\d+)]/.exec(board.buttons[0].custom_id).map(Number);
  return { id, revision, moves: movesOn(board), position: board.attachments[0].description };
}

test(`after each of ${KILLS} kills under play, every move that was shown is there`, { timeout: 600_000 }, async () => {
  const { host, addPlayers, expectCleanRun, storedSecrets } = await watchedInstallation({ PLAYER_RATE_LIMIT: '0' });
  const pick = seededPick(7);
  const copy = join(tempFolder(), 'data');
  await host.start();
  const seats = await Promise.all(addPlayers(5).map(async (player) => ({ player, board: await deal(player) })));
  const secrets = storedSecrets();

  /** Resolves once the player has moved, and plays on until the bot is dead. */
  async function startPlaying({ player, board }: (typeof seats)[number]): Promise<void> {
    const { bot } = host;
    const press = () => {
      const open = player.current(board).buttons.filter(({ disabled }) => !disabled);
      const moves = open.filter(({ label }) => /^(\w ·|→|Undo|Redo)/.test(label));
      return player.pressId(board, moves[pick(moves.length)].custom_id).final();
    };
    await press();
    const playOn = async () => {
      while (bot.running) await press();
    };
    playOn().catch((error) => expect(bot.running, String(error)).toBe(false));
  }

  for (let kill = 0; kill < KILLS; kill++) {
    await Promise.all(seats.map(startPlaying));
    await sleep(pick(200));
    expect(await host.bot.kill('SIGKILL')).toMatchObject({ signal: 'SIGKILL' });

    // A copy is checked, so that the next run still has to recover the log by itself.
    rmSync(copy, { recursive: true, force: true });
    cpSync(dirname(host.databasePath), copy, { recursive: true, filter: (path) => !path.includes('backups') });
    reading(join(copy, 'freecell.db'), (db) => {
      expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
      expect(db.pragma('foreign_key_check')).toEqual([]);
      for (const { player, board } of seats) {
        const shown = shownOn(player.current(board));
        const game = findGame(db, shown.id);
        // One press may have been committed and not yet shown.
        expect(game.revision - shown.revision).toBeOneOf([0, 1]);
        if (game.revision > shown.revision) expect(Math.abs(game.cursor - shown.moves)).toBeLessThanOrEqual(1);
        else expect([game.cursor, describePosition(positionOf(game), ENGLISH)]).toEqual([shown.moves, shown.position]);
      }
    });
    expectCleanRun(secrets);
    await host.start();
  }
  for (const { player, board } of seats) expect(shownOn(player.current(board)).revision).toBeGreaterThan(KILLS);
});

test('a move is committed, durably, before it is sent', async () => {
  const databasePath = join(tempFolder(), 'freecell.db');
  const { discord, ann, board, db } = await watchedWorld({ databasePath });
  const hold = discord.faults.hold('callback');
  const pressed = ann.press(board, '1');
  await hold.reached;
  expect(reading(databasePath, (other) => other.prepare('SELECT cursor FROM games').pluck().get())).toBe(1);
  const FULL = 2;
  expect(db.pragma('synchronous', { simple: true })).toBe(FULL);
  hold.release();
  await pressed;
});
