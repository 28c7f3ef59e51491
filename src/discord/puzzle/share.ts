import type { Play } from '../../play/core/context.ts';
import type { Game } from '../../play/game/game.ts';
import { boardScene } from '../../play/game/scene.ts';
import type { PuzzleProgress } from '../../play/game/view.ts';
import { progressOf } from '../../play/puzzle/progress.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import { DEFAULT_LOOK } from '../../render/scene.ts';
import type { Words } from '../../words/words.ts';
import { nameText } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { dotted, lines } from '../interactions/words.ts';
import { puzzleNotice } from './board.ts';

/** For the table's clipboard, which takes no markdown and no picture. */
export function puzzleShareText({ title, goal }: PuzzleProgress, words: Words): string {
  return dotted('FreeCell', words.tell(title), words.tell(goal), words.say('puzzle.solved'));
}

/** The position as it was set, and none of the moves. */
export function puzzleShareView(play: Play, game: Game, words: Words, name?: string | null): View {
  const { playerId, deal } = game;
  const puzzle = progressOf(play, game);
  const { title, goal, firstTry, difficulty } = puzzle;
  const notice = puzzleNotice({ ...puzzle, state: 'open', goalLeft: goal }, words);
  const scene = { ...boardScene(deal.start), status: { moves: 0, par: null, notice } };
  return {
    content: lines(
      dotted(
        `🧩 **${words.tell(title)}**`,
        words.tell(goal),
        difficulty !== null && words.say('puzzle.difficulty', { rating: String(difficulty) }),
      ),
      words.say('puzzle.shared', { name: nameText(playerId, name), firstTry: String(firstTry) }),
    ),
    file: { name: 'puzzle.png', data: drawBoard(scene, DEFAULT_LOOK, words), alt: describePosition(deal.start, words) },
    rows: [
      [
        {
          label: words.say('button.tryPuzzle'),
          action: { do: 'puzzle', step: 'shared', id: deal.id },
          style: 'primary',
        },
      ],
    ],
    isPublic: true,
    about: { playerId },
  };
}
