import { formatLine } from '../../notation/line.ts';
import type { GameView, LineRef } from '../../play/game/index.ts';
import { helpCost, type Replay, type SolversLine, type Whose } from '../../play/help/index.ts';
import { isStandard } from '../../rules/ruleset.ts';
import { dotted, type Part, type Words } from '../../words/words.ts';
import { tagOf } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import type { Button, View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';

/** Even if each had a count, this many fit in a message. */
const MOST_MOVES_WRITTEN = 250;

export function animated({ steps, animation }: Replay, words: Words, ...text: Part[]): View {
  return {
    content: lines(...text, steps.length <= MOST_MOVES_WRITTEN && `\`\`\`\n${formatLine(steps)}\n\`\`\``),
    file: { name: 'replay.gif', data: animation, alt: words.say('alt.replay', { count: steps.length }) },
  };
}

function replayView(
  replay: Replay & { game: GameView; solversLine: SolversLine | null },
  whose: Whose,
  words: Words,
): View {
  const { game, steps, solversLine } = replay;
  const { ruleset } = game.start;
  const title = dotted(
    `**${words.say('replay.title', { game: game.title })}**`,
    !isStandard(ruleset) && words.tell({ ruleset }),
    words.say(whose === 'mine' ? 'replay.yourLine' : 'replay.solversLine', { count: steps.length }),
  );
  const mark = helpCost(game);
  if (whose === 'solver') return animated(replay, words, title, mark && footnote(words.tell(mark)));
  if (!solversLine) return animated(replay, words, title);
  const solver: Button = {
    label: words.say(solversLine === 'marksGame' ? 'button.solversLineAsHint' : 'button.solversLine'),
    action: { do: 'replay', whose: 'solver', game: tagOf(game) },
  };
  const warning = solversLine === 'marksLater' && footnote(words.say('mark.solverWarningAfterWin'));
  return { ...animated(replay, words, title, warning), rows: [[solver]], isHelpFree: game.coached };
}

export async function showReplay(call: Call, ref: LineRef, whose: Whose): Promise<unknown> {
  call.respond.expectNewMessage();
  return call.respond.reply(replayView(await call.perform({ do: 'replay', game: ref, whose }), whose, call.words));
}
