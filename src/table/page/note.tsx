import type { ComponentChildren } from 'preact';
import { hintPhrase, movePhrase } from '../../rules/describe.ts';
import { positionOf } from '../../rules/edit.ts';
import { isDeadEnd, type Move } from '../../rules/move.ts';
import { phrase } from '../../rules/phrase.ts';
import { cardsAt, emptyColumns, isWon, moveCapacity, type Position, positionKey } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import { applyMove } from '../../rules/step.ts';
import type { TableHint } from '../server/help.ts';
import { Button } from './core/controls.tsx';
import { type LateHint, type Playing, update } from './core/state.ts';
import { judgedPuzzle } from './game/game.ts';
import { countsAsked, latestStep, move, nextChoice, playFrom, redoAll } from './game/moves.ts';
import { solveAsPuzzle } from './game/puzzles.ts';
import { backToWinnable, retry, review } from './help/hint.tsx';
import { reviewPhrases } from './help/review.tsx';

/** Shown to a new player for this many moves of a game. */
const MOVES_WITH_ADVICE = 6;

interface Message {
  readonly tone: 'quiet' | 'news' | 'problem';
  readonly phrases: readonly (Phrase | null)[];
  readonly footnote?: Phrase | null;
  /** For a screen reader, where that is not what shows. */
  readonly spoken?: readonly Phrase[];
  readonly buttons?: ComponentChildren;
}

function hintPhrases(position: Position, hint: TableHint): [Phrase, ...(Phrase | null)[]] {
  if (hint.kind !== 'move') return [phrase(hint.kind === 'lost' ? 'table.hint.lost' : 'table.hint.unknown')];
  return [
    phrase('table.hint.move', { move: movePhrase(position, hint.move) }),
    hintPhrase(applyMove(position, hint.move)),
  ];
}

function hintMessage({ words }: Playing, position: Position, hint: TableHint): Message {
  const phrases = hintPhrases(position, hint);
  if (hint.kind === 'move') {
    return {
      tone: 'news',
      phrases,
      buttons: (
        <Button isMain press={() => move(hint.move)}>
          {words.say('button.playHint')}
        </Button>
      ),
    };
  }
  return {
    tone: 'problem',
    phrases,
    buttons: hint.canGoBack && <Button press={backToWinnable}>{words.say('button.backToWinnable')}</Button>,
  };
}

function lateHintMessage(state: Playing, { played, position, hint }: LateHint): Message {
  const { words, game } = state;
  const close = () => update({ lateHint: null });
  const isOnLine =
    played <= game.cursor && positionKey(positionOf({ ...game, cursor: played })) === positionKey(position);
  const play = (hinted: Move) => {
    close();
    playFrom(played, hinted);
  };
  const buttons = (
    <div class="offers">
      {hint.kind === 'move' && isOnLine && (
        <Button press={() => play(hint.move)}>{words.say('button.playHint')}</Button>
      )}
      <Button press={close}>{words.say('table.button.close')}</Button>
    </div>
  );
  const phrases = [phrase('table.hint.late', { number: played + 1 }), hintPhrases(position, hint)[0]];
  return { tone: 'news', phrases, spoken: [...movePhrases(state), ...phrases], buttons };
}

function countMessage(moves: readonly Move[]): Message {
  const buttons = moves
    .toSorted((a, b) => a.count - b.count)
    .map((each) => (
      <Button key={each.count} press={() => move(each)}>
        {each.count}
      </Button>
    ));
  return { tone: 'news', phrases: [phrase('table.howMany')], buttons: <div class="choices">{buttons}</div> };
}

/** The verdict has a place of its own, so here it is only spoken. */
function puzzleMessage({ game, link }: Playing): Message {
  const puzzle = judgedPuzzle(game);
  if (!puzzle) return { tone: 'quiet', phrases: [link === 'down' ? phrase('table.puzzleNeedsLink') : null] };
  const { state, note, terms, rating } = puzzle;
  if (state === 'open') return { tone: 'news', phrases: [note], footnote: game.cursor === 0 ? terms : null };
  return {
    tone: 'quiet',
    phrases: [],
    spoken: [phrase(state === 'solved' ? 'puzzle.solved' : 'puzzle.missed'), note, rating],
  };
}

function idlePhrase({ game }: Playing, position: Position): Phrase | null {
  if (isWon(position)) return null;
  if (game.cursor === 0) return phrase('table.advice.start');
  if (game.cursor <= MOVES_WITH_ADVICE && nextChoice()) return phrase('table.advice.tapAgain');
  const [count, intoEmpty] = [moveCapacity(position), moveCapacity(position, true)];
  return emptyColumns(position) > 0
    ? phrase('picture.board.capacityWithEmptyColumn', { count, intoEmpty })
    : phrase('picture.board.capacity', { count });
}

function messageFor(state: Playing): Message {
  const { words, game, problem, awaited, picked, hint, dialog } = state;
  const position = positionOf(game);
  if (problem && !dialog) return { tone: 'problem', phrases: [problem] };
  if (awaited === 'review') return { tone: 'news', phrases: [phrase('table.review.working')] };
  if (state.review) {
    const { at, canRetry, offersPuzzle, lessons } = state.review;
    const buttons = lessons.some(({ index }) => index === at) && (
      <div class="offers">
        {canRetry && (
          <Button isMain press={() => retry(at)}>
            {words.say('table.button.retry')}
          </Button>
        )}
        {offersPuzzle && <Button press={solveAsPuzzle}>{words.say('button.asPuzzle')}</Button>}
      </div>
    );
    return { tone: 'news', phrases: reviewPhrases(state.review), buttons };
  }
  const counts = countsAsked(state);
  if (counts) return countMessage(counts);
  if (picked) {
    const [card] = cardsAt(position, picked).slice(-Math.min(...(state.meanings?.map(({ count }) => count) ?? [1])));
    return { tone: 'news', phrases: [phrase('table.picked', { card: { card }, place: { place: picked } })] };
  }
  if (hint) return hintMessage(state, position, hint);
  if (state.lateHint?.gameId === game.saved.id) return lateHintMessage(state, state.lateHint);
  if (state.news) return { tone: 'news', phrases: [state.news] };
  if (game.saved.puzzle) return puzzleMessage(state);
  // Restart asks nothing, and lies among the other tools.
  if (game.cursor === 0 && game.steps.length > 1) {
    const buttons = <Button press={redoAll}>{words.say('table.button.redoAll')}</Button>;
    return { tone: 'quiet', phrases: [phrase('table.movesKept', { count: game.steps.length })], buttons };
  }
  if (!isDeadEnd(position)) return { tone: 'quiet', phrases: [idlePhrase(state, position)] };
  const buttons = game.cursor > 0 && <Button press={review}>{words.say('button.review')}</Button>;
  return { tone: 'problem', phrases: [phrase('table.deadEnd')], buttons };
}

/** What a sighted player sees the cards do. */
function movePhrases(state: Playing): Phrase[] {
  const step = latestStep(state);
  if (!step) return [phrase('table.spoken.start', { title: state.game.saved.title })];
  const move = phrase('table.moveNumbered', { number: state.game.cursor, move: movePhrase(step.before, step.move) });
  if (isWon(step.after)) return [move, phrase('table.win.title')];
  const cards = step.autoPlayed.map((card) => ({ card }));
  return cards.length > 0 ? [move, phrase('table.spoken.wentHome', { cards, count: cards.length })] : [move];
}

/** One line on what has just happened, or on what the table is waiting for. */
export function Note(state: Playing) {
  const { words, link } = state;
  const message = messageFor(state);
  const { tone, phrases, footnote, buttons } = message;
  const shown = phrases.filter((each) => each !== null);
  const spoken =
    message.spoken ?? (tone === 'quiet' ? movePhrases(state) : [...shown, ...(footnote ? [footnote] : [])]);
  return (
    <div class="note">
      <div class={tone}>
        <p aria-hidden={tone !== 'quiet'}>
          {shown.map(words.tell).join(' ')}
          {footnote && <small>{words.tell(footnote)}</small>}
        </p>
        {buttons}
      </div>
      <p class="unseen" role="status">
        {spoken.map(words.spoken.tell).join(' ')}
      </p>
      <p class="unseen" aria-live="polite">
        {link === 'down' && words.say('table.spoken.offline')}
      </p>
    </div>
  );
}
