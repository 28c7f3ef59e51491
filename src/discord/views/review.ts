import { preferencesOf } from '../../play/account.ts';
import type { LineReview } from '../../play/coach.ts';
import { attemptDay } from '../../play/daily-phase.ts';
import { type Game, isGameWon } from '../../play/game.ts';
import { boardScene } from '../../play/scene.ts';
import { gameTitle } from '../../play/title.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawReview } from '../../render/review.ts';
import { cardLabel, cardName } from '../../rules/card.ts';
import { counted } from '../../rules/counted.ts';
import { describeMove } from '../../rules/describe.ts';
import { endOf } from '../../rules/line.ts';
import type { Move } from '../../rules/move.ts';
import { formatMove } from '../../rules/notation.ts';
import { tagOf } from '../actions.ts';
import type { Call } from '../call.ts';
import type { Button, View } from '../view.ts';
import { dotted, footnote, lines } from './words.ts';

const BAR_WIDTH = 10;

export function reviewProgress(share: number): string {
  const done = Math.floor(share * BAR_WIDTH);
  return `Reviewing your game… ${'▰'.repeat(done)}${'▱'.repeat(BAR_WIDTH - done)} ${Math.floor(share * 100)}%`;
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

type Teller = (lesson: Lesson) => { played: string; better: string };

function costReport(
  game: Game,
  review: LineReview,
  costliest: readonly (Lesson & { cost: number })[],
  tell: Teller,
  page: number,
): Report {
  const left = review.movesNeeded.at(-1) ?? 0;
  const summary = isGameWon(game)
    ? `You won in ${counted(game.cursor, 'move')}; the best found is ${review.movesNeeded[0]}.`
    : `This game can still be won: the best found needs ${counted(left, 'more move')}.`;
  const costs = costliest.map((lesson) => {
    const { played, better } = tell(lesson);
    return `- **Move ${lesson.index + 1}** cost ${counted(lesson.cost, 'move')}: ${played}. Better: ${better}.`;
  });
  const pages = costliest.map(
    ({ index }, at): Button => ({
      label: `Move ${index + 1}`,
      action: { do: 'review', page: at, game: tagOf(game) },
      disabled: at === page,
    }),
  );
  return {
    text: lines(summary, ...(costs.length > 0 ? costs : ["No move of yours cost anything against the solver's line."])),
    lessons: costliest,
    lostBy: null,
    buttons: pages.length > 1 ? pages : [],
  };
}

function reportOn(game: Game, review: LineReview, tell: Teller, page: number): Report {
  const { finding } = review;
  if ('costliest' in finding) return costReport(game, review, finding.costliest, tell, page);
  if (finding.kind === 'never-winnable') {
    return {
      text: 'This board is proved impossible from the start, so no move of yours lost it.',
      lessons: [],
      lostBy: 0,
      buttons: [],
    };
  }
  const foothold = finding.lastWinnable;
  const lostBy = finding.kind === 'lost' ? finding.lastWinnable.played + 1 : finding.lostBy;
  const proof = lostBy === null ? '' : ` It is proved lost by move ${lostBy}.`;
  if (!foothold)
    return { text: `I could not tell whether this board could ever be won.${proof}`, lessons: [], lostBy, buttons: [] };

  const lesson = { index: foothold.played, better: foothold.moves[0] };
  const { played, better } = tell(lesson);
  const verdict =
    finding.kind === 'lost'
      ? `**Move ${lesson.index + 1} lost the game:** ${played}. No win is left after it.`
      : `**I could not tell** exactly where this went wrong. I found no win after move ${lesson.index + 1}: ${played}.${proof}`;
  // A daily can be reviewed only once it has closed, and then it takes no more moves.
  const retry: Button = {
    label: 'Retry from here',
    action: { do: 'retry', played: lesson.index, game: tagOf(game) },
    style: 'primary',
  };
  return {
    text: lines(
      verdict,
      `Better: ${better}. The best found from there wins in ${counted(foothold.moves.length, 'move')}.`,
    ),
    lessons: [lesson],
    lostBy,
    buttons: attemptDay(game) === null ? [retry] : [],
  };
}

export function reviewView({ play }: Call, game: Game, review: LineReview, page: number): View {
  const preferences = preferencesOf(play, game.playerId);
  const tell: Teller = ({ index, better }) => {
    const { before, move } = game.steps[index];
    const words = (of: Move) =>
      `${describeMove(before, of, preferences.textBoard ? cardName : cardLabel)} (\`${formatMove(before, of)}\`)`;
    return { played: words(move), better: words(better) };
  };
  const { text, lessons, lostBy, buttons } = reportOn(game, review, tell, page);
  const lesson = lessons.at(page) ?? lessons.at(0);
  const position = endOf(game.deal.start, game.steps.slice(0, lesson?.index ?? 0));
  const scene = { ...boardScene(position), hint: lesson?.better, mistake: lesson && game.steps[lesson.index].move };
  const chart = {
    movesNeeded: review.movesNeeded,
    marked: lessons.map(({ index }) => index),
    shown: lesson?.index ?? null,
    lostBy,
  };
  return {
    content: lines(
      `**Review · ${gameTitle(game)}**`,
      text,
      footnote(
        dotted(
          lesson ? `The board is shown before move ${lesson.index + 1}` : 'The board is shown at the start',
          'Lengths are the best found, not the best possible',
          game.assisted && !isGameWon(game) && 'This game now counts as assisted',
        ),
      ),
    ),
    file: { name: 'review.png', data: drawReview(scene, chart, preferences), alt: describePosition(position) },
    rows: buttons.length > 0 ? [buttons] : [],
  };
}
