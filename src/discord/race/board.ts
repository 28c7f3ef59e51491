import type { Play } from '../../play/core/context.ts';
import type { Game } from '../../play/game/game.ts';
import { placeInRace, type RacePlace } from '../../play/race/report.ts';
import { DECK } from '../../rules/card.ts';
import type { Words } from '../../words/words.ts';
import { button, restartButton } from '../game/board-buttons.ts';
import { type Board, wordsOf } from '../game/board-mode.ts';
import { practiceButton } from '../game/offers.ts';
import type { Button, Row } from '../interactions/view.ts';
import { clock, dotted, moment, sentences } from '../interactions/words.ts';
import { tableButtons } from '../player/table-button.ts';
import { raceButton } from './buttons.ts';

// What a race changes on a board. Nothing here deals, so the practice game stays where it is.

/** The race's message is soon out of sight, so each board says how the race stands. Null for any other game. */
export function raceStatus(play: Play, game: Game, words: Words): string | null {
  const place = placeInRace(play, game);
  if (!place) return null;
  const { race, isOver, own, rivals } = place;
  const ends = !isOver && words.say('race.ends', { fromNow: moment(race.dueAt, 'R') });
  if (own.finishMs !== null)
    return sentences(words.say('race.youFinished', { rank: own.rank, time: clock(own.finishMs) }), ends);
  const rank = words.say('race.place', { rank: own.rank, count: Math.max(own.rank, rivals.length + 1) });
  if (isOver) return dotted(rank, words.say('race.overForYou'));
  if (own.gaveUp) return words.say('race.youGaveUp');
  const [best] = rivals;
  return dotted(rank, best && words.say('race.bestRival', { home: best.cardsHome, deck: DECK.length }), ends);
}

/** Both stay live, as this board may still be on show when the race ends. Until then they say why they wait. */
function studyButtons(board: Board): Button[] {
  const disabled = board.game.cursor === 0;
  return [
    button(board, 'button.review', { do: 'review' }, { disabled }),
    button(board, 'button.replay', { do: 'replay', whose: 'mine' }, { disabled }),
  ];
}

export function raceWinRows(board: Board, { race }: RacePlace): Row[] {
  const words = wordsOf(board);
  return [studyButtons(board), [raceButton(race, 'standings', words), practiceButton(words)]];
}

export function raceDeadEndRow(board: Board, { race }: RacePlace): Button[] {
  return [restartButton(board), raceButton(race, 'standings', wordsOf(board))];
}

export function raceMoreRows(play: Play, board: Board, { race, own, isOver }: RacePlace): Row[] {
  const words = wordsOf(board);
  const isRacing = own.isRacing && !isOver;
  return [
    [restartButton(board), ...(isRacing ? [raceButton(race, 'giveUp', words)] : []), practiceButton(words)],
    [raceButton(race, 'standings', words), ...(isOver ? studyButtons(board) : [])],
    [{ label: words.say('button.help'), action: { do: 'help' } }, ...tableButtons(play, 'race', words)],
  ];
}
