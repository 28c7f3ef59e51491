import { type HistoryWish, pastGame } from '../../play/history/index.ts';
import { preferencesOf } from '../../play/player/index.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import { boardScene } from '../../render/board-scene.ts';
import { positionOf } from '../../rules/edit.ts';
import { clock, dotted } from '../../words/words.ts';
import { offerState, replayButton, reviewButton } from '../game/board-buttons.ts';
import type { Call } from '../interactions/call.ts';
import { opponentText } from '../interactions/names.ts';
import type { Button } from '../interactions/view.ts';
import { bestLabel, dealKind, footnote, lines, moment, parLabel } from '../interactions/words.ts';
import { historyButton } from './buttons.ts';
import { entryParts } from './list.ts';

/** `wish` is the page that it was chosen from. */
export function showPastGame({ play, actor, respond, words }: Call, id: number, wish: HistoryWish): Promise<unknown> {
  const { entry, game, again } = pastGame(play, actor, id);
  const { review } = game.actions;
  // A board that is won has nothing on it to know the game by.
  const isAtStart = game.state === 'won' || entry.result === 'won';
  const position = isAtStart ? game.start : positionOf(game);
  const status = { moves: isAtStart ? 0 : game.cursor, par: entry.par };
  const scene = { ...boardScene(position), deadEnd: game.state === 'dead end' && !isAtStart, status };
  const playAgain: Button = { label: words.say('button.playAgain'), action: { do: 'playAgain', id }, style: 'primary' };
  const resume: Button = { label: words.say('button.resume'), action: { do: 'turnTo', id } };
  const terms = review.whyNot ?? review.warning;
  return respond.show({
    content: lines(
      dotted(
        `**${words.tell(game.title)}**`,
        opponentText(game),
        dealKind(game, words),
        parLabel(entry.par, words),
        bestLabel(game, words),
      ),
      dotted(...entryParts(entry, words), entry.ms !== null && clock(entry.ms)),
      footnote(dotted(moment(entry.at, 'f'), terms && words.tell(terms))),
    ),
    file: {
      name: 'board.png',
      data: drawBoard(scene, preferencesOf(play, actor.playerId), words),
      alt: describePosition(position, words),
    },
    rows: [
      [reviewButton({ game, words }), replayButton({ game, words }), { ...playAgain, ...offerState(again) }],
      [historyButton(words, wish), ...(entry.canResume ? [resume] : [])],
    ],
    isHelpFree: game.coached,
  });
}
