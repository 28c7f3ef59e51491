import { readLine } from '../../../notation/read-line.ts';
import { type Card, rankOf } from '../../../rules/card.ts';
import { choicesFrom } from '../../../rules/choices.ts';
import { lastStep, positionOf } from '../../../rules/edit.ts';
import { type Move, type MoveRequest, movesFrom, resolveMove } from '../../../rules/move.ts';
import { phrase } from '../../../rules/phrase.ts';
import { COLUMNS, HOME, type Place, type Source } from '../../../rules/place.ts';
import { cardsAt, isWon, type Position, topCard } from '../../../rules/position.ts';
import type { Failure, Phrase } from '../../../rules/result.ts';
import { playMove, type Step } from '../../../rules/step.ts';
import { stuckFailure, tapMoves } from '../../../rules/tap.ts';
import type { TableEdit } from '../../server/game.ts';
import { Board } from '../board/board.ts';
import { autoPlayMs } from '../board/flights.ts';
import { sounds } from '../core/sound.ts';
import { CLEARED, state, update } from '../core/state.ts';
import { endingAt, type Handful, handfulOf, meaningsOf, movesOf, tapChoices } from './choices.ts';
import { type Game, isOverPuzzle, withEdit } from './game.ts';

// What the player does to the cards. All of it is judged here and shown at once, and the server hears of it later.

export const board = new Board({ destinations, tap: tapCard, drop, choose });

/** The step that a tap made, and the places that further taps go round. */
let lastTap: { step: Step; choices: readonly Move[] } | null = null;

/** Null while the board takes no move: it shows a review, or a puzzle that is over. */
function livePosition(): Position | null {
  return state.game && !state.review && !isOverPuzzle(state.game) ? positionOf(state.game) : null;
}

function neverGuesses(): boolean {
  return state.game?.saved.neverGuesses === true;
}

export function latestStep({ game } = state): Step | undefined {
  return game ? lastStep(game) : undefined;
}

function sound({ move, cards, autoPlayed, after }: Step): void {
  const wentHome = move.to === HOME ? [...cards, ...autoPlayed] : autoPlayed;
  const lastsMs = autoPlayMs(wentHome.length);
  sounds.move();
  for (const [turn, card] of wentHome.entries()) sounds.home(rankOf(card), (lastsMs * (turn + 0.5)) / wentHome.length);
  if (isWon(after)) sounds.win(lastsMs);
}

function edit(...edits: TableEdit[]): void {
  if (!state.game || edits.length === 0) return;
  const game = edits.reduce<Game>(withEdit, state.game);
  const isForward = game.cursor >= state.game.cursor;
  update({ ...CLEARED, game });
  if (!state.hasSound) return;
  if (isForward) sound(game.steps[game.cursor - 1]);
  else sounds.move();
}

function refuse(why: Phrase | Failure, shaken: readonly Card[] = []): void {
  update({ picked: null, problem: 'ok' in why ? phrase('sentence', { reason: why }) : why });
  board.shake(shaken);
  if (state.hasSound) sounds.refuse();
}

export function move(request: MoveRequest): void {
  const position = livePosition();
  const step = position && playMove(position, request);
  if (step?.ok) edit({ do: 'move', move: step.value.move });
  else if (step) refuse(step);
}

/** Plays `request` in place of the last move. */
export function swap(request: MoveRequest): void {
  const before = latestStep()?.before;
  const step = before && playMove(before, request);
  if (step?.ok) edit({ do: 'swap', move: step.value.move });
  else if (step) refuse(step);
}

/** Pasted moves: all of them or none. */
export function playText(text: string): void {
  const position = livePosition();
  if (!position) return;
  const line = readLine(position, text);
  if (line.ok) edit(...line.value.steps.map(({ move }): TableEdit => ({ do: 'move', move })));
  else refuse(phrase('refusal.noMoveMade', { reason: line }));
}

export function undo(): void {
  if (state.game?.cursor) edit({ do: 'undo', count: 1 });
}

export function redo(): void {
  if (state.game && state.game.cursor < state.game.steps.length) edit({ do: 'redo', count: 1 });
}

export function redoAll(): void {
  const { game } = state;
  if (game && game.cursor < game.steps.length) edit({ do: 'redo', count: game.steps.length - game.cursor });
}

/** Goes back to where a late hint was asked for, and plays it. */
export function playFrom(played: number, hinted: Move): void {
  const count = (state.game?.cursor ?? 0) - played;
  if (count > 0) edit({ do: 'undo', count });
  move(hinted);
}

export function restart(): void {
  if (state.game?.cursor) edit({ do: 'restart' });
}

function playChoice(how: 'move' | 'swap', choice: Move, choices: readonly Move[]): void {
  edit({ do: how, move: choice });
  const step = latestStep();
  lastTap = step ? { step, choices } : null;
}

/** The place that tapping the cards just tapped would try next, if there is another. */
export function nextChoice(): Move | null {
  if (!lastTap || lastTap.step !== latestStep() || lastTap.choices.length < 2 || isWon(lastTap.step.after)) return null;
  const { step, choices } = lastTap;
  return choices[(choices.findIndex(({ to }) => to === step.move.to) + 1) % choices.length];
}

function tapSource(position: Position, from: Source, choices = tapMoves(position, from), count = 1): void {
  if (choices.length > 0) playChoice('move', choices[0], choices);
  else if (count === 1 || tapMoves(position, from).length === 0)
    refuse(stuckFailure(position, from), cardsAt(position, from).slice(-count));
  else refuse(whyRunStays(position, from, count), cardsAt(position, from).slice(-count));
}

/** A puzzle is never missed through the table's guess: with more than one meaning, the player is asked. */
function playOrAsk(meanings: readonly Move[]): void {
  if (meanings.length === 1) move(meanings[0]);
  else update({ picked: meanings[0].from, meanings, problem: null });
}

function tapInPuzzle(position: Position, handful: Handful): void {
  const meanings = meaningsOf(position, handful);
  if (meanings.length > 0) playOrAsk(meanings);
  else tapSource(position, handful.from, [], handful.count);
}

/** The moves to choose from, while a puzzle asks how many cards go to an empty column. */
export function countsAsked({ picked, meanings } = state): readonly Move[] | null {
  return picked && meanings?.every(({ to }) => to === meanings[0].to) ? meanings : null;
}

function chooseInPuzzle(position: Position, from: Source, to: Place): void {
  const meanings = endingAt(position, state.meanings ?? choicesFrom(position, from), to);
  if (to === from && state.meanings) update({ picked: null });
  else if (to === from) tapInPuzzle(position, { from, count: 1, isRun: true });
  else if (meanings.length > 0) playOrAsk(meanings);
  else if (movesFrom(position, from).some((legal) => legal.to === to)) update({ picked: null });
  else move({ from, to });
}

/** Part of the run could move, but not the part that was tapped. */
function whyRunStays(position: Position, from: Source, count: number): Phrase | Failure {
  const tries = COLUMNS.map((to) => resolveMove(position, { from, to, count }));
  const tooLong = tries.find((tried): tried is Failure => !tried.ok && tried.code.startsWith('rules.noRoom'));
  return tooLong ?? phrase('table.runFitsNowhere', { card: { card: cardsAt(position, from).slice(-count)[0] } });
}

function tapCard(card: Card): void {
  const position = livePosition();
  if (!position) return;
  const handful = handfulOf(position, card);
  const place = handful?.from ?? HOME;
  if (state.picked && movesFrom(position, state.picked).some(({ to }) => to === place)) {
    choose(place);
    return;
  }

  if (handful?.isRun && neverGuesses()) {
    const isPickedAlready = state.picked === place && meaningsOf(position, handful).length === state.meanings?.length;
    if (isPickedAlready) update({ picked: null });
    else tapInPuzzle(position, handful);
    return;
  }

  const choices = handful?.isRun ? tapChoices(position, handful) : [];
  const next = nextChoice();
  // Auto-play may have opened the way home since the first tap, and that is better than any second choice.
  if (next && lastTap?.step.cards.includes(card) && choices[0]?.to !== HOME) playChoice('swap', next, lastTap.choices);
  else if (handful?.isRun) tapSource(position, handful.from, choices, handful.count);
  else if (handful) refuse(phrase('table.buried', { card: { card }, count: handful.count - 1 }));
}

function destinations(card: Card): Place[] | null {
  const position = livePosition();
  const handful = position && handfulOf(position, card);
  return position && handful?.isRun ? movesOf(position, handful).map(({ to }) => to) : null;
}

function drop(card: Card, to: Place): void {
  const position = livePosition();
  const handful = position && handfulOf(position, card);
  if (handful) move({ from: handful.from, to, count: handful.count });
}

/** Half of a move in notation. The same place twice is a tap. */
export function choose(place: Place): void {
  const position = livePosition();
  if (!position) return;
  if (state.picked && neverGuesses()) chooseInPuzzle(position, state.picked, place);
  else if (state.picked === place) tapSource(position, place);
  else if (state.picked) move({ from: state.picked, to: place });
  else if (place === HOME) refuse(phrase('table.staysHome'));
  else if (topCard(position, place) === null) move({ from: place, to: HOME });
  else update({ picked: place, meanings: null, problem: null });
}
