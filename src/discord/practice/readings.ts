import type { Reading } from '../../notation/board/choose.ts';
import { whyUnclear } from '../../notation/board/readings.ts';
import { positionCode } from '../../notation/format-board.ts';
import { preferencesOf } from '../../play/player/index.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import { boardScene } from '../../render/board-scene.ts';
import type { Call } from '../interactions/call.ts';
import type { Button, View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';

const MOST_SHOWN = 4;
const BUTTONS_A_ROW = 2;

/** Asks which position a text meant. It shows only the player's own cards, and nothing that the solver knows. */
export function readingsView(call: Call, readings: readonly Reading[], note?: string): View {
  const preferences = preferencesOf(call.play, call.actor.playerId);
  const { words } = call;
  const shown = readings.slice(0, MOST_SHOWN).map((reading, index) => ({ ...reading, number: index + 1 }));
  const [file, ...moreFiles] = shown.map(({ position, number }) => {
    const notice = { text: words.say('picture.notice.reading', { number }), tone: 'info' } as const;
    const scene = { ...boardScene(position), status: { moves: 0, par: null, notice } };
    return {
      name: `reading-${number}.png`,
      data: drawBoard(scene, preferences, words),
      alt: describePosition(position, words),
    };
  });
  const buttons = shown.map(
    ({ position, layout, number }): Button => ({
      label: words.say('button.reading', { number, layout }),
      action: { do: 'read', as: positionCode(position) },
    }),
  );
  const isComplete = readings.length === shown.length;
  return {
    content: lines(
      words.say(isComplete ? 'import.whichReading' : 'import.whichOfMany', { count: shown.length }),
      note,
      footnote(words.say('sentence', { reason: whyUnclear(readings) })),
    ),
    file,
    moreFiles,
    rows: [buttons.slice(0, BUTTONS_A_ROW), buttons.slice(BUTTONS_A_ROW)].filter((row) => row.length > 0),
  };
}
