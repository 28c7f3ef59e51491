import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { boardView } from '../../../src/discord/game/board.ts';
import { DISCORD_FEATURES } from '../../../src/discord/index.ts';
import { actionIds } from '../../../src/discord/interactions/actions.ts';
import { messagePayload } from '../../../src/discord/interactions/payload.ts';
import { runAction } from '../../../src/discord/interactions/presses.ts';
import { currentGame } from '../../../src/play/game/access.ts';
import { beginRequest } from '../../../src/play/index.ts';
import { changePreferences } from '../../../src/play/player/players.ts';
import * as boardPicture from '../../../src/render/board.ts';
import * as winPicture from '../../../src/render/win.ts';
import { lastStep } from '../../../src/rules/edit.ts';
import { legalMoves } from '../../../src/rules/move.ts';
import { isWon } from '../../../src/rules/position.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { anyPosition } from '../../support/games.ts';
import { ACTOR, playFrom } from '../../support/play.ts';

// Thousands of boards are shown here, and none is looked at.
beforeEach(() => {
  vi.spyOn(boardPicture, 'drawBoard').mockReturnValue(Buffer.alloc(0));
  vi.spyOn(winPicture, 'drawWin').mockReturnValue(Buffer.alloc(0));
  return () => void vi.restoreAllMocks();
});

const ids = actionIds('key');

/** A player at one board message, who can press only what it shows as enabled. */
function sitAt(position, preferences) {
  const { play, game } = playFrom(position);
  changePreferences(play, ACTOR.playerId, preferences);
  const show = async (next) => {
    seat.view = next;
  };
  const call = {
    play,
    actor: ACTOR,
    words: ENGLISH,
    features: DISCORD_FEATURES,
    respond: { show },
    perform: beginRequest(play, ACTOR).perform,
  };
  const seat = {
    view: boardView(call, game),
    lastMove: () => lastStep(currentGame(play, ACTOR))?.move,
    menu: () => seat.view.rows.find((row) => 'options' in row),
    press(label: string) {
      const button = seat.view.rows.flat().find((candidate) => candidate.label?.startsWith(label));
      expect(button.disabled).toBeFalsy();
      return runAction(call, button.action, '');
    },
    choose(value: string) {
      expect(seat.menu().options.map((option) => option.value)).toContain(value);
      return runAction(call, seat.menu().action, value);
    },
  };
  return seat;
}

const unfinished = anyPosition.filter((position) => !isWon(position));

test('every legal move can be made with buttons alone, and Undo takes it back', { tags: ['slow'] }, async () => {
  const property = fc.asyncProperty(unfinished, fc.boolean(), async (position, pickFirst) => {
    const seat = sitAt(position, { pickFirst });
    const opening = seat.view.file.alt;
    for (const move of legalMoves(position)) {
      if (!pickFirst) await seat.press('Pick');
      await seat.press(move.from);
      await seat.press(move.to === 'h' ? 'Home' : move.to);
      if (seat.menu()) await seat.choose(String(move.count));
      expect(seat.lastMove()).toEqual(move);
      await seat.press('Undo');
      expect(seat.view.file.alt).toBe(opening);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
});

test('every enabled column or cell moves at a tap, and the message keeps within its limits', {
  tags: ['slow'],
}, async () => {
  const property = fc.asyncProperty(unfinished, async (position) => {
    const seat = sitAt(position, { textBoard: true });
    for (const { label, disabled } of seat.view.rows.slice(0, 3).flat()) {
      if (disabled) continue;
      await seat.press(label);
      expect(seat.lastMove().from).toBe(label[0]);
      const { content, components } = messagePayload(ids, seat.view).body;
      expect([components.length, content.length <= 2000]).toEqual([content.includes('You won') ? 2 : 5, true]);
      expect(components.flatMap((row) => row.components).filter((button) => button.custom_id.length > 100)).toEqual([]);
      await seat.press('Undo');
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 100 });
});

test('the longest id fits, however many changes a game has seen', () => {
  const action = { do: 'destination', from: '1', to: '2', count: 13, game: [Date.UTC(2200, 0), 99_999_999] };
  expect(ids.format(action, 24).length).toBeLessThanOrEqual(100);
});
