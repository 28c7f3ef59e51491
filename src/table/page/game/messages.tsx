import { isDeadEnd } from '../../../rules/dead-end.ts';
import { movePhrase } from '../../../rules/describe.ts';
import { lastStep, positionOf } from '../../../rules/edit.ts';
import type { Move } from '../../../rules/move.ts';
import { phrase } from '../../../rules/phrase.ts';
import { cardsAt, emptyColumns, isWon, moveCapacity, type Position } from '../../../rules/position.ts';
import type { Phrase } from '../../../rules/result.ts';
import { Button } from '../core/controls.tsx';
import type { Message } from '../core/kind.ts';
import { picked, picksFirst, say } from '../core/state.ts';
import type { Game } from './game.ts';
import { countsAsked, livePosition, move, nextChoice, redoAll } from './moves.ts';

/** Shown to a new player for this many moves of a game. */
const MOVES_WITH_ADVICE = 6;

/** What a sighted player sees the cards do. */
export function lastMovePhrases(game: Game, headline: Phrase | null = phrase('table.win.title')): Phrase[] {
  const step = lastStep(game);
  if (!step) return [phrase('table.spoken.start', { title: game.saved.title })];
  const played = phrase('table.moveNumbered', { number: game.cursor, move: movePhrase(step.before, step.move) });
  if (headline && isWon(step.after)) return [played, headline];
  const cards = step.autoPlayed.map((card) => ({ card }));
  return cards.length > 0 ? [played, phrase('table.spoken.wentHome', { cards, count: cards.length })] : [played];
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

export function pickMessage(): Message | null {
  const position = livePosition();
  if (!picked.value || !position) return null;
  const counts = countsAsked();
  if (counts) return countMessage(counts);
  const { from, count = 1, meanings } = picked.value;
  const [card] = cardsAt(position, from).slice(-Math.min(...(meanings?.map(({ count }) => count) ?? [count])));
  return { tone: 'news', phrases: [phrase('table.picked', { card: { card }, place: { place: from } })] };
}

export function idlePhrase(game: Game): Phrase | null {
  const position = positionOf(game);
  if (isWon(position)) return null;
  if (game.cursor === 0) return phrase(picksFirst.value ? 'table.advice.pick' : 'table.advice.start');
  if (game.cursor <= MOVES_WITH_ADVICE && nextChoice()) return phrase('table.advice.tapAgain');
  return capacityPhrase(position);
}

export function capacityPhrase(position: Position): Phrase {
  const [count, intoEmpty] = [moveCapacity(position), moveCapacity(position, true)];
  return emptyColumns(position) > 0
    ? phrase('picture.board.capacityWithEmptyColumn', { count, intoEmpty })
    : phrase('picture.board.capacity', { count });
}

export function idleMessage(game: Game, atDeadEnd: Message['buttons']): Message {
  // Restart asks nothing, and lies among the other tools.
  if (game.cursor === 0 && game.steps.length > 1) {
    const buttons = <Button press={redoAll}>{say('table.button.redoAll')}</Button>;
    return { tone: 'quiet', phrases: [phrase('table.movesKept', { count: game.steps.length })], buttons };
  }
  const { run } = game.saved;
  if (run && game.cursor === 0) return { tone: 'quiet', phrases: [run.says] };
  const idle = idlePhrase(game);
  if (!isDeadEnd(positionOf(game))) return { tone: 'quiet', phrases: [idle], footnote: idle && run?.brief };
  return { tone: 'problem', phrases: [phrase('table.deadEnd')], buttons: game.cursor > 0 && atDeadEnd };
}
