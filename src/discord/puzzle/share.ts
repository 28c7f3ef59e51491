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
import { puzzleIn, puzzleNotice } from './board.ts';

/** For the table's clipboard, which takes no markdown and no picture. */
export function puzzleShareText(game: GameView, words: Words): string {
  const { title, goal } = puzzleIn(game);
  return dotted('FreeCell', words.tell(title), words.tell(goal), words.say('puzzle.solved'));
}

/** The position as it was set, and none of the moves. */
export function puzzleShareView(game: GameView, words: Words, name?: string | null): View {
  const { playerId, start, dealId } = game;
  const puzzle = puzzleIn(game);
  const { title, goal, firstTry, difficulty } = puzzle;
  const notice = puzzleNotice({ ...puzzle, state: 'open', goalLeft: goal }, words);
  const scene = { ...boardScene(start), status: { moves: 0, par: null, notice } };
  return {
    content: lines(
      dotted(
        `🧩 **${words.tell(title)}**`,
        words.tell(goal),
        difficulty !== null && words.say('puzzle.difficulty', { rating: String(difficulty) }),
      ),
      words.say('puzzle.shared', { name: nameText(playerId, name), firstTry: String(firstTry) }),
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
