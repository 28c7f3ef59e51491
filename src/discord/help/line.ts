import type { GameView } from '../../play/game/index.ts';
import { preferencesOf } from '../../play/player/index.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import { boardScene } from '../../render/board-scene.ts';
import { hintPhrase } from '../../rules/describe.ts';
import { endOf } from '../../rules/line.ts';
import type { Step } from '../../rules/step.ts';
import { dotted, sentences, type Words } from '../../words/words.ts';
import { type Action, type OnGame, refOf } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import type { Row } from '../interactions/view.ts';
import { lines } from '../interactions/words.ts';
import { animated } from './replay.ts';
import { inPlace, moveText } from './review.ts';

/** One position of the win that starts with a mistake's better move. */
export interface LineStep extends OnGame {
  /** The mistake's page of the review. */
  page: number;
  /** How many moves of the line are on the board. */
  at: number;
}

function stepText(game: GameView, steps: readonly Step[], at: number, words: Words): string {
  const step = steps.at(at);
  if (!step) return words.say('line.won', { count: steps.length });
  const move = moveText(game, step.before, step.move, words);
  const does = hintPhrase(step);
  const text = words.say('line.step', { number: at + 1, count: steps.length, move });
  return sentences(text, does && words.tell(does));
}

function lineRows({ game, page, at }: LineStep, count: number, words: Words): Row[] {
  const stepTo = (to: number): Action => ({ do: 'line', game, page, at: to });
  return [
    [
      { label: words.say('table.button.back'), action: stepTo(at - 1), disabled: at === 0 },
      { label: words.say('table.button.forward'), action: stepTo(at + 1), disabled: at === count, style: 'primary' },
    ],
    [
      { label: words.say('button.toReview'), action: { do: 'review', game, page } },
      { label: words.say('button.watchRest'), action: { do: 'watch', game, page, at }, disabled: at === count },
    ],
  ];
}

/** In the review's place. Each button names the position that it leads to, so a second tap shows the same one. */
export async function showLineStep(call: Call, asked: LineStep): Promise<unknown> {
  const { play, words } = call;
  const { game, played, steps } = await inPlace(
    call,
    call.perform({ do: 'betterLine', game: refOf(asked.game), mistake: asked.page }),
  );
  const at = Math.min(asked.at, steps.length);
  const position = endOf(steps[0].before, steps.slice(0, at));
  const scene = {
    ...boardScene(position, steps[at - 1]),
    hint: steps.at(at)?.move,
    status: { moves: played + at, par: null },
  };
  return call.respond.show({
    content: lines(
      dotted(`**${words.say('review.title', { game: game.title })}**`, words.say('line.title', { number: played + 1 })),
      stepText(game, steps, at, words),
    ),
    file: {
      name: 'line.png',
      data: drawBoard(scene, preferencesOf(play, game.playerId), words),
      alt: describePosition(position, words),
    },
    rows: lineRows({ ...asked, at }, steps.length, words),
    isHelpFree: true,
  });
}

/** In a new message, so that the steps stay where they were. */
export async function showRestOfLine(call: Call, { game: tag, page, at }: LineStep): Promise<unknown> {
  const { words } = call;
  call.respond.expectNewMessage();
  const rest = await call.perform({ do: 'animateBetterLine', game: refOf(tag), mistake: page, from: at });
  const title = dotted(
    `**${words.say('review.title', { game: rest.game.title })}**`,
    words.say('replay.solversLine', { count: rest.steps.length }),
  );
  return call.respond.reply(animated(rest, words, title));
}
