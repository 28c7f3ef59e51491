import { formatMove } from '../../notation/line.ts';
import { type GameView, type LineRef, lineKeyOf } from '../../play/game/index.ts';
import { helpCost, type LineReview, lostByIn, type Mistake } from '../../play/help/index.ts';
import { lessonFor } from '../../play/learn/index.ts';
import { preferencesOf } from '../../play/player/index.ts';
import { offersPuzzle } from '../../play/puzzle/index.ts';
import { describePosition } from '../../render/alt-text.ts';
import { boardScene } from '../../render/board-scene.ts';
import { drawReview } from '../../render/review.ts';
import type { Caption } from '../../render/scene.ts';
import { movePhrase } from '../../rules/describe.ts';
import { endOf } from '../../rules/line.ts';
import type { Move } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';
import { isStandard } from '../../rules/ruleset.ts';
import { dotted, type Part, sentences, type Words } from '../../words/words.ts';
import { coachOffer } from '../coach/buttons.ts';
import { startedView } from '../game/board.ts';
import { tagOf } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { drawInSlices } from '../interactions/draw-in-slices.ts';
import type { Button, Row, View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';
import { learnButton } from '../learn/buttons.ts';

const BAR_WIDTH = 10;

function reviewProgress(share: number, words: Words): string {
  const done = Math.floor(share * BAR_WIDTH);
  const bar = '▰'.repeat(done) + '▱'.repeat(BAR_WIDTH - done);
  return words.say('review.progress', { bar, share: Math.floor(share * 100) / 100 });
}

export function moveText({ isForNovices }: GameView, before: Position, move: Move, words: Words): string {
  const inWords = words.tell(movePhrase(before, move));
  return isForNovices ? inWords : words.say('withAside', { text: inWords, aside: `\`${formatMove(before, move)}\`` });
}

/** The values that every sentence on a mistake takes. */
function told(game: GameView, { index, better }: Mistake, words: Words) {
  const { before, move } = game.steps[index];
  const tell = (of: Move) => moveText(game, before, of, words);
  return { number: index + 1, played: tell(move), better: tell(better[0]) };
}

function reasonFor({ reason }: Mistake, words: Words): Part {
  return reason && words.tell(reason.says);
}

function costReport(game: GameView, { movesNeeded, mistakes }: LineReview, words: Words): string {
  const summary =
    game.state === 'won'
      ? words.say(game.outcome?.isOnlyFinished ? 'review.finished' : 'review.won', {
          count: game.cursor,
          best: movesNeeded[0] ?? game.cursor,
        })
      : words.say('review.winnable', { count: movesNeeded.at(-1) ?? 0 });
  const costs = mistakes.map((mistake) => {
    const values = told(game, mistake, words);
    const cost = words.say('review.cost', { ...values, cost: mistake.cost ?? 0 });
    const better = words.say('table.review.better', { move: values.better });
    return sentences('-', cost, reasonFor(mistake, words), better);
  });
  return lines(summary, ...(costs.length > 0 ? costs : [words.say('review.noCost')]));
}

function reportOn(game: GameView, review: LineReview, words: Words): string {
  const { kind } = review.finding;
  if (kind === 'won' || kind === 'winnable') return costReport(game, review, words);
  if (kind === 'never-winnable') return words.say('review.neverWinnable');

  const lostBy = lostByIn(review);
  const proof = kind === 'unsure' && lostBy !== null && words.say('review.lostBy', { number: lostBy });
  const [mistake] = review.mistakes;
  if (!mistake) return lines(words.say('review.undecided'), proof);
  const { number, played, better } = told(game, mistake, words);
  return lines(
    words.say(kind === 'lost' ? 'review.lost' : 'review.unsure', { number, played }),
    reasonFor(mistake, words),
    proof,
    words.say('review.better', { better, count: mistake.better.length }),
  );
}

/** The buttons for the mistake on this page, and to the others. */
function mistakeRows(game: GameView, review: LineReview, page: number, words: Words): Row[] {
  const { index, cost, reason } = review.mistakes[page];
  const tag = tagOf(game, lineKeyOf(game.moves));
  const pages = review.mistakes.map(
    (each, at): Button => ({
      label: words.say('button.reviewMove', { number: each.index + 1 }),
      action: { do: 'review', page: at, game: tag },
      disabled: at === page,
    }),
  );
  const showLine: Button = {
    label: words.say('button.showLine'),
    action: { do: 'line', game: tag, page, at: 0 },
    style: 'primary',
  };
  const lesson = reason && lessonFor(reason);
  const learn = lesson && { ...learnButton(words, lesson.number), label: words.say('button.lessonOn', lesson) };
  const retry: Button = {
    label: words.say('button.retryFromHere'),
    action: { do: 'retry', played: index, game: tagOf(game, lineKeyOf(game.moves, index)) },
  };
  const asPuzzle: Button = { label: words.say('button.asPuzzle'), action: { do: 'asPuzzle', game: tag } };
  return [
    pages.length > 1 ? pages : [],
    [...(cost === null && game.actions.retry ? [retry] : []), ...(offersPuzzle(game, review) ? [asPuzzle] : [])],
    learn ? [learn] : [],
    [showLine],
  ].filter((row) => row.length > 0);
}

/** A phone scrolls the text away, so the picture repeats the heart of it. */
export function captionOf(before: Position, { finding }: LineReview, mistake: Mistake, words: Words): Caption {
  const { index, cost, better } = mistake;
  const number = index + 1;
  const loss = words.say(finding.kind === 'lost' ? 'picture.review.lostAt' : 'button.reviewMove', { number });
  return {
    heading: cost === null ? loss : words.say('picture.review.costAt', { number, cost }),
    text: reasonFor(mistake, words) || words.say('table.review.better', { move: movePhrase(before, better[0]) }),
  };
}

function reviewView({ play, words }: Call, game: GameView, review: LineReview, wanted: number): View {
  const { mistakes, movesNeeded } = review;
  const page = wanted < mistakes.length ? wanted : 0;
  const mistake = mistakes.at(page);
  const position = endOf(game.start, game.steps.slice(0, mistake?.index ?? 0));
  const { ruleset } = position;
  const scene = {
    ...boardScene(position),
    hint: mistake?.better[0],
    mistake: mistake && game.steps[mistake.index].move,
    marked: mistake?.reason?.cards,
    caption: mistake && captionOf(position, review, mistake, words),
  };
  const look = preferencesOf(play, game.playerId);
  const mark = helpCost(game);
  const offer = lostByIn(review) === null ? null : coachOffer(game, words, { keepsMessage: true });
  const chart = {
    movesNeeded,
    marked: mistakes.map(({ index }) => index),
    shown: mistake?.index ?? null,
    lostBy: lostByIn(review),
  };
  return {
    content: lines(
      dotted(`**${words.say('review.title', { game: game.title })}**`, !isStandard(ruleset) && words.tell({ ruleset })),
      reportOn(game, review, words),
      offer?.line,
      footnote(
        dotted(
          mistake ? words.say('review.shownBefore', { number: mistake.index + 1 }) : words.say('review.shownAtStart'),
          words.say('review.terms'),
          words.say('review.bestFound'),
          mark && words.tell(mark),
        ),
      ),
    ),
    file: {
      name: 'review.png',
      data: () => drawInSlices(play, () => drawReview(scene, chart, look, words)),
      alt: describePosition(position, words),
    },
    rows: [...(offer ? [[offer.button]] : []), ...(mistake ? mistakeRows(game, review, page, words) : [])],
    isHelpFree: true,
  };
}

/** For a press that changes a review's message. The board of a game that has moved on must not take its place. */
export function inPlace<Value>({ respond }: Call, asked: Promise<Value>): Promise<Value> {
  return asked.catch((error) => {
    respond.expectNewMessage();
    throw error;
  });
}

/** With no page, in a new message, so that the board stays. */
export async function showReview(call: Call, ref: LineRef, page?: number): Promise<unknown> {
  if (page === undefined) call.respond.expectNewMessage();
  const report = (share: number) => call.respond.progress(reviewProgress(share, call.words));
  report(0);
  const { game, review } = await inPlace(call, call.perform({ do: 'review', game: ref, onProgress: report }));
  return call.respond.show(reviewView(call, game, review, page ?? 0));
}

/** In a new message, so that the review and its better move stay in sight. */
export async function showRetry(call: Call, game: LineRef, played: number): Promise<unknown> {
  call.respond.expectNewMessage();
  const started = await call.perform({ do: 'retry', game, played });
  const view = startedView(call, started, call.words.say('board.tryAnotherMove'));
  return call.respond.reply(started.isRepeat ? { ...view, isPublic: false } : view);
}
