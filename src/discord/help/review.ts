import { formatMove } from '../../notation/line.ts';
import { type GameView, type LineRef, lineKeyOf } from '../../play/game/index.ts';
import { helpCost, type LineReview } from '../../play/help/index.ts';
import { preferencesOf } from '../../play/player/index.ts';
import { offersPuzzle } from '../../play/puzzle/index.ts';
import { describePosition } from '../../render/alt-text.ts';
import { boardScene } from '../../render/board-scene.ts';
import { drawReview } from '../../render/review.ts';
import { movePhrase } from '../../rules/describe.ts';
import { endOf } from '../../rules/line.ts';
import type { Move } from '../../rules/move.ts';
import { isStandard } from '../../rules/ruleset.ts';
import { dotted, type Words } from '../../words/words.ts';
import { startedView } from '../game/board.ts';
import { tagOf } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import type { Button, View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';

const BAR_WIDTH = 10;

function reviewProgress(share: number, words: Words): string {
  const done = Math.floor(share * BAR_WIDTH);
  const bar = '▰'.repeat(done) + '▱'.repeat(BAR_WIDTH - done);
  return words.say('review.progress', { bar, share: Math.floor(share * 100) / 100 });
}

/** A move of the player's, counted from 0, and what the solver would have played. */
interface Lesson {
  readonly index: number;
  readonly better: Move;
}

interface Report {
  readonly text: string;
  readonly lessons: readonly Lesson[];
  readonly lostBy: number | null;
  readonly buttons: readonly Button[];
}

/** The values that every sentence on a lesson takes. */
function told(game: GameView, { index, better }: Lesson, words: Words) {
  const { before, move } = game.steps[index];
  const tell = (of: Move) => `${words.tell(movePhrase(before, of))} (\`${formatMove(before, of)}\`)`;
  return { number: index + 1, played: tell(move), better: tell(better) };
}

function costReport(
  game: GameView,
  { movesNeeded }: LineReview,
  costliest: readonly (Lesson & { cost: number })[],
  page: number,
  words: Words,
): Report {
  const summary =
    game.state === 'won'
      ? words.say(game.outcome?.isOnlyFinished ? 'review.finished' : 'review.won', {
          count: game.cursor,
          best: movesNeeded[0] ?? game.cursor,
        })
      : words.say('review.winnable', { count: movesNeeded.at(-1) ?? 0 });
  const costs = costliest.map(
    (lesson) => `- ${words.say('review.cost', { ...told(game, lesson, words), cost: lesson.cost })}`,
  );
  const pages = costliest.map(
    ({ index }, at): Button => ({
      label: words.say('button.reviewMove', { number: index + 1 }),
      action: { do: 'review', page: at, game: tagOf(game, game.lineKey) },
      disabled: at === page,
    }),
  );
  return {
    text: lines(summary, ...(costs.length > 0 ? costs : [words.say('review.noCost')])),
    lessons: costliest,
    lostBy: null,
    buttons: pages.length > 1 ? pages : [],
  };
}

function reportOn(game: GameView, review: LineReview, page: number, words: Words): Report {
  const { finding } = review;
  if ('costliest' in finding) return costReport(game, review, finding.costliest, page, words);
  if (finding.kind === 'never-winnable')
    return { text: words.say('review.neverWinnable'), lessons: [], lostBy: 0, buttons: [] };
  const winnable = finding.lastWinnable;
  const lostBy = finding.kind === 'lost' ? finding.lastWinnable.played + 1 : finding.lostBy;
  const withProof = (text: string) =>
    lostBy === null ? text : `${text} ${words.say('review.lostBy', { number: lostBy })}`;
  if (!winnable) return { text: withProof(words.say('review.undecided')), lessons: [], lostBy, buttons: [] };

  const lesson = { index: winnable.played, better: winnable.moves[0] };
  const { number, played, better } = told(game, lesson, words);
  const verdict =
    finding.kind === 'lost'
      ? words.say('review.lost', { number, played })
      : withProof(words.say('review.unsure', { number, played }));
  const retry: Button = {
    label: words.say('button.retryFromHere'),
    action: { do: 'retry', played: lesson.index, game: tagOf(game, lineKeyOf(game.moves, lesson.index)) },
    style: 'primary',
  };
  const asPuzzle: Button = {
    label: words.say('button.asPuzzle'),
    action: { do: 'asPuzzle', game: tagOf(game, game.lineKey) },
  };
  return {
    text: lines(verdict, words.say('review.better', { better, count: winnable.moves.length })),
    lessons: [lesson],
    lostBy,

    buttons: [...(game.actions.retry ? [retry] : []), ...(offersPuzzle(game, review) ? [asPuzzle] : [])],
  };
}

function reviewView({ play, words }: Call, game: GameView, review: LineReview, page: number): View {
  const { text, lessons, lostBy, buttons } = reportOn(game, review, page, words);
  const lesson = lessons.at(page) ?? lessons.at(0);
  const position = endOf(game.start, game.steps.slice(0, lesson?.index ?? 0));
  const { ruleset } = position;
  const scene = { ...boardScene(position), hint: lesson?.better, mistake: lesson && game.steps[lesson.index].move };
  const chart = {
    movesNeeded: review.movesNeeded,
    marked: lessons.map(({ index }) => index),
    shown: lesson?.index ?? null,
    lostBy,
  };
  return {
    content: lines(
      dotted(`**${words.say('review.title', { game: game.title })}**`, !isStandard(ruleset) && words.tell({ ruleset })),
      text,
      footnote(
        dotted(
          lesson ? words.say('review.shownBefore', { number: lesson.index + 1 }) : words.say('review.shownAtStart'),
          words.say('review.bestFound'),
          words.tell(helpCost(game)),
        ),
      ),
    ),
    file: {
      name: 'review.png',
      data: drawReview(scene, chart, preferencesOf(play, game.playerId), words),
      alt: describePosition(position, words),
    },
    rows: buttons.length > 0 ? [buttons] : [],
    isHelpFree: true,
  };
}

/** With no page, in a new message, so that the board stays. */
export async function showReview(call: Call, ref: LineRef, page?: number): Promise<unknown> {
  if (page === undefined) call.respond.expectNewMessage();
  const report = (share: number) => call.respond.progress(reviewProgress(share, call.words));
  report(0);
  const { game, review } = await call.perform({ do: 'review', game: ref, onProgress: report }).catch((error) => {
    // The board of a game that has moved on must not replace its review.
    call.respond.expectNewMessage();
    throw error;
  });
  return call.respond.show(reviewView(call, game, review, page ?? 0));
}

/** In a new message, so that the review and its better move stay in sight. */
export async function showRetry(call: Call, game: LineRef, played: number): Promise<unknown> {
  call.respond.expectNewMessage();
  const started = await call.perform({ do: 'retry', game, played });
  const view = startedView(call, started, call.words.say('board.tryAnotherMove'));
  return call.respond.reply(started.isRepeat ? { ...view, isPublic: false } : view);
}
