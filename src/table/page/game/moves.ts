import { computed } from '@preact/signals';
import { readLine } from '../../../notation/read-line.ts';
import { type Card, rankOf } from '../../../rules/card.ts';
import { changesNothing, choicesFrom } from '../../../rules/choices.ts';
import { MAX_GAME_MOVES, positionOf } from '../../../rules/edit.ts';
import { type Move, type MoveRequest, movesFrom, resolveMove } from '../../../rules/move.ts';
import { failure, phrase } from '../../../rules/phrase.ts';
import { COLUMNS, HOME, isColumn, type Place, type Source } from '../../../rules/place.ts';
import { cardsAt, isWon, type Position, topCard } from '../../../rules/position.ts';
import type { Failure, Phrase } from '../../../rules/result.ts';
import { playMove, type Step } from '../../../rules/step.ts';
import { stuckFailure, tapMoves } from '../../../rules/tap.ts';
import { MOST_MOVES_TRIED } from '../../protocol.ts';
import type { TableEdit } from '../../server/game.ts';
import { Board } from '../board/board.ts';
import { autoPlayMs } from '../board/glide.ts';
import { sounds } from '../core/sound.ts';
import {
  latestStep,
  news,
  onChange,
  type Picked,
  picked,
  picksFirst,
  problem,
  showGame,
  shownGame,
  shownReview,
} from '../core/state.ts';
import { type Handful, handfulOf, meaningsOf, movesOf, tapChoices } from './choices.ts';
import { type Game, isDecided, withEdit } from './game.ts';
import { positionShown, tryEdits } from './in-review.ts';
import { awaitsVerdict, isHeld, unjudged } from './unjudged.ts';

// What the player does to the cards. All of it is judged here and shown at once, and the server hears of it later.

export const board = new Board({ destinations, tap: tapCard, tapAgain, drop, choose: pressPlace });

onChange(picksFirst, () => {
  picked.value = null;
});

// A quick player may have reached for another card before the verdict came.
const hasVerdict = computed(() => shownGame.value !== null && isDecided(shownGame.value));
onChange(hasVerdict, (now) => {
  if (now) for (const each of [picked, problem]) each.value = null;
});

/** The step that a tap made, and the places that further taps go round. */
let lastTap: { step: Step; choices: readonly Move[] } | null = null;
/** The card that the last tap picked up or dropped. */
let lastPick: { card: Card; position: Position } | null = null;

/** Null while the board takes no move: it shows a replay, or a game that is decided or held. */
export function livePosition(): Position | null {
  const [game, review] = [shownGame.value, shownReview.value];
  if (review) return review.replay ? null : positionShown(review);
  return game && !isDecided(game) && !isHeld.value ? positionOf(game) : null;
}

export function neverGuesses(): boolean {
  return !shownReview.value && shownGame.value?.saved.neverGuesses === true;
}

function soundGoingHome({ move, cards, autoPlayed, after }: Step): void {
  const wentHome = move.to === HOME ? [...cards, ...autoPlayed] : autoPlayed;
  const lastsMs = autoPlayMs(wentHome.length);
  for (const [turn, card] of wentHome.entries()) sounds.home(rankOf(card), (lastsMs * (turn + 0.5)) / wentHome.length);
  if (isWon(after)) sounds.win(lastsMs);
}

function edit(...edits: TableEdit[]): void {
  if (!shownReview.value) editGame(edits);
  else if (tryEdits(shownReview.value, edits)) sounds.move();
  else refuse(phrase('refusal.gameTooLong', { limit: MOST_MOVES_TRIED }));
}

function editGame(edits: readonly TableEdit[]): void {
  const before = shownGame.value;
  if (!before || edits.length === 0 || isHeld.value) return;
  const game = edits.reduce<Game>(withEdit, before);
  showGame(game);
  sounds.move();
  if (game.cursor >= before.cursor && !awaitsVerdict.value) soundGoingHome(game.steps[game.cursor - 1]);
}

onChange(unjudged, (now, before) => {
  const step = latestStep.value;
  if (!now && step && step === before?.made) soundGoingHome(step);
});

export function refuse(why: Phrase | Failure, shaken: readonly Card[] = []): void {
  picked.value = null;
  problem.value = 'ok' in why ? phrase('sentence', { reason: why }) : why;
  board.shake(shaken);
  sounds.refuse();
}

export function pick(cards: Picked): void {
  picked.value = cards;
  problem.value = null;
}

export function move(request: MoveRequest): void {
  const position = livePosition();
  const step = position && playMove(position, request);
  if (step?.ok) edit({ do: 'move', move: step.value.move });
  else if (step) refuse(step);
}

/** Pasted moves: all of them or none. */
export function playText(text: string): void {
  const position = livePosition();
  if (!position) return;
  // Refusing a line for a later move would tell, for nothing, where its first moves lead.
  const line = readLine(position, text, { standAlone: () => shownGame.value?.saved.puzzle?.isAtStake === true });
  const room = MAX_GAME_MOVES - (shownReview.value ? 0 : (shownGame.value?.cursor ?? 0));
  if (!line.ok) refuse(phrase('refusal.noMoveMade', { reason: line }));
  // The server would take the moves that fit.
  else if (line.value.steps.length > room) refuse(phrase('refusal.gameTooLong', { limit: MAX_GAME_MOVES }));
  else {
    const { steps, notes } = line.value;
    edit(...steps.map(({ move }): TableEdit => ({ do: 'move', move, isPasted: steps.length > 1 })));
    if (!awaitsVerdict.value) news.value = notes.at(0) ?? null;
  }
}

export function undo(): void {
  if (latestStep.value) edit({ do: 'undo', count: 1 });
}

export function redo(): void {
  const game = shownGame.value;
  if (game && game.cursor < game.steps.length) edit({ do: 'redo', count: 1 });
}

export function redoAll(): void {
  const game = shownGame.value;
  if (game && game.cursor < game.steps.length) edit({ do: 'redo', count: game.steps.length - game.cursor });
}

/** Goes back to where a late hint was asked for, and plays it. */
export function playFrom(played: number, hinted: Move): void {
  const count = (shownGame.value?.cursor ?? 0) - played;
  if (count > 0) edit({ do: 'undo', count });
  move(hinted);
}

export function restart(): void {
  if (shownGame.value?.cursor) edit({ do: 'restart' });
}

function playChoice(how: 'move' | 'swap', choice: Move, choices: readonly Move[]): void {
  edit({ do: how, move: choice });
  const step = latestStep.value;
  lastTap = step ? { step, choices } : null;
}

/** The place that tapping the cards just tapped would try next, if there is another. */
export function nextChoice(): Move | null {
  if (!lastTap || lastTap.step !== latestStep.value || lastTap.choices.length < 2 || isWon(lastTap.step.after))
    return null;
  const { step, choices } = lastTap;
  return choices[(choices.findIndex(({ to }) => to === step.move.to) + 1) % choices.length];
}

/** Part of the run could move, but not the part that was tapped. */
function whyRunStays(position: Position, from: Source, count: number): Phrase | Failure {
  const tries = COLUMNS.map((to) => resolveMove(position, { from, to, count }));
  const tooLong = tries.find((tried): tried is Failure => !tried.ok && tried.code.startsWith('rules.noRoom'));
  return tooLong ?? phrase('table.runFitsNowhere', { card: { card: cardsAt(position, from).slice(-count)[0] } });
}

function tapSource(position: Position, from: Source, choices = tapMoves(position, from), count = 1): void {
  if (choices.length > 0) playChoice('move', choices[0], choices);
  else if (count === 1 || tapMoves(position, from).length === 0)
    refuse(stuckFailure(position, from), cardsAt(position, from).slice(-count));
  else refuse(whyRunStays(position, from, count), cardsAt(position, from).slice(-count));
}

/** Where a wrong guess would cost the game, a tap with more than one meaning asks which. */
function playOrAsk(meanings: readonly Move[], count?: number): void {
  if (meanings.length === 1) move(meanings[0]);
  else pick({ from: meanings[0].from, count, meanings });
}

function tapWithoutGuess(position: Position, handful: Handful): void {
  const meanings = meaningsOf(position, handful);
  if (meanings.length > 0) playOrAsk(meanings, handful.count > 1 ? handful.count : undefined);
  else tapSource(position, handful.from, [], handful.count);
}

/** The moves to choose from, while the table asks how many cards go to an empty column. */
export function countsAsked(): readonly Move[] | null {
  const meanings = picked.value?.meanings;
  return meanings?.every(({ to }) => to === meanings[0].to) ? meanings : null;
}

function chooseWithoutGuess(position: Position, held: Picked, to: Place): void {
  if (to !== held.from) putDown(position, held, to);
  else if (held.meanings) picked.value = null;
  else tapWithoutGuess(position, { from: to, count: 1, isRun: true });
}

/** Puts the picked cards on a place, or says why they do not go there. */
function putDown(position: Position, { from, count }: Picked, to: Place): void {
  const legal = movesFrom(position, from).filter((each) => each.to === to && each.count === (count ?? each.count));
  const meanings = legal.filter((each) => !neverGuesses() || !changesNothing(position, each));
  if (meanings.length > 0) playOrAsk(meanings);
  else if (legal.length > 0) refuse(phrase('table.changesNothing'));
  else move({ from, to, count });
}

/** With the setting `pick`, a first tap picks up the last `cards` of a place, and a second says where they go. */
function pickOrPlace(position: Position, place: Place, cards?: number): void {
  const held = picked.value;
  const count = cards === 1 ? undefined : cards;
  if (held && held.from !== place) putDown(position, held, place);
  else if (held && (held.count === count || !cards)) picked.value = null;
  else if (place !== HOME && topCard(position, place) !== null) pick({ from: place, count });
}

/** With `pick`, a double click sends a free card home, or else to a cell. In a puzzle that would be a guess. */
function tapAgain(card: Card): void {
  const position = livePosition();
  if (!position || !picksFirst.value || neverGuesses()) return;
  const isSameCard = lastPick?.card === card && lastPick.position === position;
  // The next move often starts where the last one ended, and picking a card up moves nothing.
  if (!isSameCard && !picked.value) tapCard(card);
  const handful = isSameCard ? handfulOf(position, card) : null;
  if (handful?.count !== 1) return;
  const { from } = handful;
  const out = choicesFrom(position, from).find(({ to }) => !isColumn(to));
  if (out) move(out);
  else if (isColumn(from)) refuse(failure('read.move.noFreeCell'), [card]);
  else move({ from, to: HOME });
}

function pressPlace(place: Place): void {
  const position = livePosition();
  if (position && picksFirst.value && picked.value) pickOrPlace(position, place);
  else choose(place);
}

function tapCard(card: Card): void {
  const position = livePosition();
  if (!position) return;
  const handful = handfulOf(position, card);
  const place = handful?.from ?? HOME;
  const from = picked.value?.from;
  lastPick = picksFirst.value && (from ?? place) === place ? { card, position } : null;
  if (picksFirst.value) {
    pickOrPlace(position, place, handful?.isRun ? handful.count : 1);
    return;
  }

  if (from && movesFrom(position, from).some(({ to }) => to === place)) {
    choose(place);
    return;
  }

  if (handful?.isRun && neverGuesses()) {
    const isPickedAlready = from === place && meaningsOf(position, handful).length === picked.value?.meanings?.length;
    if (isPickedAlready) picked.value = null;
    else tapWithoutGuess(position, handful);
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
  const held = picked.value;
  if (held && neverGuesses()) chooseWithoutGuess(position, held, place);
  else if (held?.from === place) tapSource(position, place);
  else if (held) move({ from: held.from, to: place, count: held.count });
  else if (place === HOME) refuse(phrase('table.staysHome'));
  else if (topCard(position, place) === null) move({ from: place, to: HOME });
  else pick({ from: place });
}
