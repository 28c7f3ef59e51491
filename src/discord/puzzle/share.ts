import type { GameView } from '../../play/game/index.ts';
import { playerSubject } from '../../play/player/index.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import { boardScene } from '../../render/board-scene.ts';
import { DEFAULT_LOOK } from '../../render/scene.ts';
import { dotted, type Words } from '../../words/words.ts';
import { nameText } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { lines } from '../interactions/words.ts';
import { puzzleIn } from './board.ts';

/** For the table's clipboard, which takes no markdown and no picture. */
export function puzzleShareText(game: GameView, words: Words): string {
  const { title, goal, verdict } = puzzleIn(game);
  return dotted('FreeCell', words.tell(title), words.tell(goal), verdict && words.tell(verdict));
}

/** The position as it was set, and none of the moves. */
export function puzzleShareView(game: GameView, words: Words, name?: string | null): View {
  const { playerId, start, dealId } = game;
  const { title, goal, firstTry, isHelped, difficulty } = puzzleIn(game);
  const notice = { text: words.tell(goal), tone: 'info' } as const;
  const scene = { ...boardScene(start), status: { moves: 0, par: null, notice } };
  return {
    content: lines(
      dotted(
        `🧩 **${words.tell(title)}**`,
        words.tell(goal),
        difficulty !== null && words.say('puzzle.difficulty', { rating: String(difficulty) }),
      ),
      words.say('puzzle.shared', {
        name: nameText(playerId, name),
        how: isHelped ? 'helped' : firstTry === 'solved' ? 'first' : 'later',
      }),
    ),
    file: { name: 'puzzle.png', data: drawBoard(scene, DEFAULT_LOOK, words), alt: describePosition(start, words) },
    rows: [
      [
        {
          label: words.say('button.tryPuzzle'),
          action: { do: 'puzzle', step: 'shared', id: dealId },
          style: 'primary',
        },
      ],
    ],
    isPublic: true,
    about: playerSubject(playerId),
  };
}
