import { movePhrase } from '../../../rules/describe.ts';
import { positionOf } from '../../../rules/edit.ts';
import { phrase } from '../../../rules/phrase.ts';
import { isWon } from '../../../rules/position.ts';
import { dotted, type Part } from '../../../words/words.ts';
import type { Snapshot } from '../../protocol.ts';
import { openGame } from '../connection/server.ts';
import { Button, dealDetails, useHasPassed } from '../core/controls.tsx';
import type { Kind, Message, OnGame } from '../core/kind.ts';
import { connection, say, tell } from '../core/state.ts';
import { type Game, isDecided, judged, type Stored, stepsOf } from '../game/game.ts';
import { restart } from '../game/moves.ts';
import { awaitsVerdict, isHeld } from '../game/unjudged.ts';
import { Win } from '../game/win.tsx';
import { askForHelp } from '../help/ask.tsx';
import { showReplay } from '../help/review.tsx';
import { PracticeButton } from '../practice/kind.tsx';
import { ShareButton } from '../share/share.tsx';

/** Long enough that a second tap on a card cannot land on a button of the verdict. */
const SETTLE_MS = 400;
/** Slower than a race's replay, as each move is to be understood. */
const ANSWER_MOVE_MS = 1500;

interface OnPuzzle {
  readonly puzzle: NonNullable<Snapshot['puzzle']>;
}

export async function showAnswer(): Promise<void> {
  const answer = await askForHelp('answer', (game) => ({ do: 'answer', game }));
  if (!answer) return;
  const steps = stepsOf(answer.game.start, answer.moves);
  const caption = phrase('puzzle.answer', { move: movePhrase(steps[0].before, steps[0].move) });
  await showReplay(steps, { title: answer.game.title, caption }, ANSWER_MOVE_MS);
}

/** How a puzzle ended and why, what that did to the rating, and the ways on. */
function PuzzleResult({ puzzle }: OnPuzzle) {
  const { verdict, note, rating, terms, difficulty } = puzzle;
  const isSolved = puzzle.state === 'solved';
  return (
    <>
      <h2>{verdict && tell(verdict)}</h2>
      <p>{tell(note)}</p>
      <p class="honours">
        {dotted(
          tell(rating),
          terms && tell(terms),
          difficulty !== null && say('puzzle.difficulty', { rating: String(difficulty) }),
        )}
      </p>
      <div class="choices">
        {!isSolved && <Button press={restart}>{say('button.retryPuzzle')}</Button>}
        {!isSolved && <Button press={showAnswer}>{say('button.showAnswer')}</Button>}
        {puzzle.suggestsLessons && <Button press={() => openGame({ do: 'learn' })}>{say('button.learn')}</Button>}
        <Button isMain press={() => openGame({ do: 'nextPuzzle' })}>
          {say('button.nextPuzzle')}
        </Button>
        {isSolved && <ShareButton />}
      </div>
    </>
  );
}

/** For a puzzle that ends with cards on the table, which stay in sight. */
function Verdict({ puzzle }: OnPuzzle) {
  const isSettled = useHasPassed(SETTLE_MS);
  return (
    <section class={puzzle.state === 'missed' && puzzle.isMissStern ? 'verdict stern' : 'verdict'} inert={!isSettled}>
      <PuzzleResult puzzle={puzzle} />
    </section>
  );
}

function Ending({ game }: OnGame) {
  const { puzzle } = game.saved;
  if (!puzzle || !isDecided(game)) return null;
  if (!isWon(positionOf(game))) return <Verdict puzzle={puzzle} />;
  return (
    <Win game={game}>
      <PuzzleResult puzzle={puzzle} />
    </Win>
  );
}

function NewGames() {
  return (
    <div class="choices">
      <Button press={() => openGame({ do: 'puzzle' })}>{say('button.openPuzzle')}</Button>
      <Button press={() => openGame({ do: 'dayPuzzle' })}>{say('button.dayPuzzle')}</Button>
    </div>
  );
}

function details(saved: Stored): Part[] {
  const { puzzle } = saved;
  return [puzzle && tell(puzzle.goal), puzzle?.state === 'open' && tell(puzzle.rating), ...dealDetails(saved)];
}

/** The verdict has a place of its own, so here it is only spoken. */
function message(game: Game): Message {
  const puzzle = judged(game)?.puzzle;
  if (!puzzle) {
    const phrases = connection.value === 'down' || isHeld.value ? [phrase('table.puzzleNeedsLink')] : [];
    return { tone: 'quiet', phrases, spoken: awaitsVerdict.value ? phrases : undefined };
  }
  const { verdict, note, terms, rating } = puzzle;
  if (!verdict) return { tone: 'news', phrases: [note], footnote: game.cursor === 0 ? terms : null };
  return { tone: 'quiet', phrases: [], spoken: [verdict, note, rating] };
}

export const PUZZLE_KIND: Kind = {
  owns: ({ puzzle }) => Boolean(puzzle),
  Ending,
  NewGames,
  details,
  message,
  MoreButton: PracticeButton,
  standings: 'puzzles',
};
