import { attemptAt } from '../../play/access.ts';
import type { BestLine, Replay, Whose } from '../../play/coach.ts';
import { dayLabel } from '../../play/day.ts';
import { type Game, isGameWon } from '../../play/game.ts';
import { gameTitle } from '../../play/title.ts';
import { counted } from '../../rules/counted.ts';
import { formatLine } from '../../rules/line.ts';
import { tagOf } from '../actions.ts';
import type { Call } from '../call.ts';
import type { Button, View } from '../view.ts';
import { closedDayButtons } from './offers.ts';
import { footnote, lines, mention } from './words.ts';

/** Even if each had a count, this many fit in a message. */
const MOST_MOVES_WRITTEN = 250;

function animated({ steps, animation }: Replay, ...text: (string | false | null)[]): View {
  const moves = counted(steps.length, 'move');
  return {
    content: lines(...text, steps.length <= MOST_MOVES_WRITTEN && `\`\`\`\n${formatLine(steps)}\n\`\`\``),
    file: { name: 'replay.gif', data: animation, alt: `An animation of the game, ${moves} long.` },
  };
}

export function replayView(replay: Replay & { game: Game }, whose: Whose): View {
  const { game, steps } = replay;
  const title = `**Replay · ${gameTitle(game)}** · ${whose === 'mine' ? 'Your' : "The solver's"} line, ${counted(steps.length, 'move')}`;
  const unfinished = !isGameWon(game);
  if (whose === 'solver')
    return animated(replay, title, unfinished && game.assisted && footnote('This game now counts as assisted.'));
  const label =
    unfinished && !game.assisted && game.kind !== 'daily' ? "Solver's line (counts as a hint)" : "Solver's line";
  const solver: Button = { label, action: { do: 'replay', whose: 'solver', game: tagOf(game) } };
  return { ...animated(replay, title), rows: game.deal.solution === null ? [] : [[solver]] };
}

export function bestLineView({ play, actor }: Call, day: string, best: BestLine): View {
  const { winner, byWinner, steps } = best;
  const author = byWinner && winner ? mention(winner.playerId) : 'the solver';
  return {
    ...animated(
      best,
      `**Best line · ${dayLabel(day)}** · ${counted(steps.length, 'move')}, by ${author}`,
      !byWinner && winner?.result
        ? `${mention(winner.playerId)} led this server with ${counted(winner.result.moves, 'move')}.`
        : null,
    ),
    rows: [closedDayButtons(day, attemptAt(play, actor.playerId, day))],
  };
}
