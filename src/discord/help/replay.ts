import { formatLine } from '../../notation/line.ts';
import { attemptToReview, type BestLine } from '../../play/daily/index.ts';
import type { GameView } from '../../play/game/index.ts';
import { helpCost, type Replay, type Whose } from '../../play/help/index.ts';
import { isStandard } from '../../rules/ruleset.ts';
import type { Words } from '../../words/words.ts';
import { closedDayButtons } from '../game/offers.ts';
import { tagOf } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { playerName } from '../interactions/names.ts';
import type { Button, View } from '../interactions/view.ts';
import { dotted, footnote, lines } from '../interactions/words.ts';

/** Even if each had a count, this many fit in a message. */
const MOST_MOVES_WRITTEN = 250;

export function animated({ steps, animation }: Replay, words: Words, ...text: (string | false | null)[]): View {
  return {
    content: lines(...text, steps.length <= MOST_MOVES_WRITTEN && `\`\`\`\n${formatLine(steps)}\n\`\`\``),
    file: { name: 'replay.gif', data: animation, alt: words.say('alt.replay', { count: steps.length }) },
  };
}

export function replayView(replay: Replay & { game: GameView }, whose: Whose, words: Words): View {
  const { game, steps } = replay;
  const { ruleset } = game.start;
  const title = dotted(
    `**${words.say('replay.title', { game: game.title })}**`,
    !isStandard(ruleset) && words.tell({ ruleset }),
    words.say(whose === 'mine' ? 'replay.yourLine' : 'replay.solversLine', { count: steps.length }),
  );
  if (whose === 'solver') return animated(replay, words, title, footnote(words.tell(helpCost(game))));
  if (game.par === null && !game.puzzle) return { ...animated(replay, words, title), rows: [] };
  const isHint = !game.coached && game.state !== 'won';
  const solver: Button = {
    label: words.say(isHint ? 'button.solversLineAsHint' : 'button.solversLine'),
    action: { do: 'replay', whose: 'solver', game: tagOf(game) },
  };
  const warning = !game.coached && !isHint && footnote(words.say('mark.solverWarningAfterWin'));
  return { ...animated(replay, words, title, warning), rows: [[solver]] };
}

export function bestLineView(call: Call, day: string, best: BestLine): View {
  const { play, actor, words } = call;
  const { winner, byWinner, steps } = best;
  const name = winner ? playerName(call, winner.playerId) : '';
  const count = steps.length;
  const led = byWinner ? null : winner?.result;
  return {
    ...animated(
      best,
      words,
      dotted(
        `**${words.say('bestLine.title', { day: { day } })}**`,
        byWinner ? words.say('bestLine.byPlayer', { count, name }) : words.say('bestLine.bySolver', { count }),
      ),
      led ? words.say(led.assisted ? 'bestLine.ledWithHints' : 'bestLine.led', { name, count: led.moves }) : null,
      footnote(words.say('mark.laterWins')),
    ),
    rows: [closedDayButtons(day, attemptToReview(play, actor, day), words)],
  };
}
