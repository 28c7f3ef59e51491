import { batch } from '@preact/signals';
import { firstMove, whyUnreadable } from '../../../notation/moves/notation-words.ts';
import { ANY_CELL, meaningsOf } from '../../../notation/moves/written-move.ts';
import { KING } from '../../../rules/card.ts';
import { type MoveRequest, movesFrom, resolveMove } from '../../../rules/move.ts';
import { failure } from '../../../rules/phrase.ts';
import { isColumn, isPlace, type Source } from '../../../rules/place.ts';
import { isWon, type Position } from '../../../rules/position.ts';
import type { Step } from '../../../rules/step.ts';
import { amendable, latestStep, picked, problem, showGame, shownGame, shownReview } from '../core/state.ts';
import { gameFrom } from './game.ts';
import { choose, countsAsked, livePosition, move, neverGuesses, pick, refuse, undo } from './moves.ts';

// Notation, key by key. A move shows as soon as its second key is down, and is taken back if a `v` follows.

/** Keys that come closer together than this belong to one move. For this long a typed move is kept from the server. */
const PAUSE_MS = 800;

/** What the keys so far have left open. */
type Typed =
  /** A first key that picked nothing up. The next is its destination, and must not start a move of its own. */
  | { readonly after: 'source'; readonly key: string }
  /** `step` is missing where the move was refused, or waits for its count. */
  | { readonly after: 'move'; readonly request: MoveRequest; readonly step?: Step }
  | { readonly after: 'count'; readonly request: MoveRequest; readonly step?: Step; readonly digits: string };

let typed: Typed | null = null;
/** The position that `typed` is about. */
let typedAt: Position | null = null;
let lastKeyAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function release(): void {
  amendable.value = null;
}

/** Returns the step that `act` played, if any. */
function playAmendably(act: () => void): Step | undefined {
  return batch(() => {
    const before = latestStep.value;
    act();
    const step = latestStep.value;
    if (!step || step === before) return undefined;
    // A win cannot be bettered by a count, and in a race it must not wait.
    // An idea in a review is never sent as a move.
    amendable.value = isWon(step.after) || shownReview.value ? null : (shownGame.value?.unsent.at(-1) ?? null);
    clearTimeout(timer);
    timer = setTimeout(release, PAUSE_MS);
    return step;
  });
}

/** Leaves no trace of a move that is still amendable: Redo keeps its line, and a puzzle judges nothing. */
function takeBack(step?: Step): void {
  const game = shownGame.value;
  if (!game || !step) return;
  if (amendable.value) showGame(gameFrom(game.saved, game.unsent.slice(0, -1)));
  else undo();
}

function askForCount(position: Position, request: MoveRequest): Typed {
  const meanings = movesFrom(position, request.from).filter(({ to }) => to === request.to);
  if (meanings.length > 1) pick({ from: request.from, meanings });
  else if (meanings.length === 1) pick({ from: request.from });
  return { after: 'count', request, digits: '' };
}

function playCount(request: MoveRequest, digits: string): Typed {
  return { after: 'count', request, digits, step: playAmendably(() => move({ ...request, count: Number(digits) })) };
}

function refuseCount(): null {
  refuse(failure('read.move.badCount', { most: KING }));
  return null;
}

/** A move with `f` for a cell, or with a key that names no place. */
function playWord(position: Position, word: string): Typed | null {
  const written = firstMove(word);
  const meant = written ? meaningsOf(position, written) : whyUnreadable(word);
  if (meant.ok && meant.value.length === 1) {
    const [request] = meant.value;
    return { after: 'move', request, step: playAmendably(() => move(request)) };
  }
  refuse(meant.ok ? failure('read.move.whichCell') : meant);
  return null;
}

function typeSource(key: string): Typed | null {
  if (isPlace(key)) choose(key);
  else if (key !== ANY_CELL) refuse(whyUnreadable(key));
  return picked.value ? null : { after: 'source', key };
}

function typeDestination(position: Position, from: Source, key: string): Typed | null {
  if (!isPlace(key)) return playWord(position, from + key);
  const step = playAmendably(() => choose(key));
  return { after: 'move', request: { from, to: step?.move.to ?? key }, step };
}

/** Where a tap never guesses, `26` waits for its count. With none it takes the longest run, as notation does. */
function settleCount(): boolean {
  const [asked] = countsAsked() ?? [];
  if (asked) move({ from: asked.from, to: asked.to });
  return asked !== undefined;
}

/** Undefined if the key is no part of the count, and starts the next move. */
function typeCount(
  position: Position,
  open: Typed & { after: 'count' },
  key: string,
  isPrompt: boolean,
): Typed | null | undefined {
  const { request, step, digits } = open;
  const isDigit = /\d/.test(key);
  if (digits === '') return isDigit ? playCount(request, key) : refuseCount();
  if (digits.length === 1) {
    const isLegal = resolveMove(step?.before ?? position, { ...request, count: Number(digits + key) }).ok;
    if (!isDigit || !(isPrompt || isLegal || !isColumn(key))) return undefined;
    takeBack(step);
    return playCount(request, digits + key);
  }
  // In `26v13a`, the 3 was the start of the next move.
  const [count, from] = digits;
  if (step || !isColumn(from) || !isPrompt) return undefined;
  playCount(request, count);
  return typeKey(typeSource(from), key, isPrompt);
}

function typeKey(open: Typed | null, key: string, isPrompt: boolean): Typed | null {
  // Offline, a rated puzzle takes nothing after its one move, but that move may still get its count.
  const position = livePosition() ?? (amendable.value && latestStep.value?.before);
  if (!position) return null;
  // A puzzle has judged a move that was sent, and an Undo there costs.
  if (open?.after === 'move' && key === 'v' && (amendable.value || !open.step || !neverGuesses())) {
    takeBack(open.step);
    return askForCount(open.step?.before ?? position, open.request);
  }
  if (open?.after === 'source' && open.key === ANY_CELL) return playWord(position, open.key + key);
  if (open?.after === 'source' && isPrompt) return null;
  const counted = open?.after === 'count' ? typeCount(position, open, key, isPrompt) : undefined;
  if (counted !== undefined) return counted;

  const [asked] = countsAsked() ?? [];
  if (asked && key === 'v') return askForCount(position, asked);
  if (isPlace(key)) settleCount();
  release();
  const from = picked.value?.from;
  return from ? typeDestination(position, from, key) : typeSource(key);
}

/** Null once anything else has changed the board, or has answered the question that a `v` asks. */
function stillOpen(): Typed | null {
  const isAnswered = typed?.after === 'count' && typed.digits === '' && !picked.value && !problem.value;
  return typedAt === livePosition() && !isAnswered ? typed : null;
}

/** Takes a letter or a digit. */
export function typeNotation(key: string, now: number): void {
  batch(() => {
    typed = typeKey(stillOpen(), key, now - lastKeyAt < PAUSE_MS);
  });
  typedAt = livePosition();
  lastKeyAt = now;
}

/** Takes a space, a comma, a semicolon or Enter. Only a space may stand inside a move, as in `2 6 v 3`. */
export function endTypedMove(key: string): void {
  const open = stillOpen();
  const awaitsCount = open?.after === 'count' && open.digits === '';
  if (key === ' ' && awaitsCount) return;
  if (key !== ' ' || open?.after !== 'move') typed = null;
  if (awaitsCount) refuseCount();
  else if (!settleCount() && picked.value && key !== ' ') {
    if (key === 'enter') choose(picked.value.from);
    else refuse(failure('read.move.noDestination'));
  }
  if (key !== ' ') release();
}

/** For a key that is not notation. */
export function dropTypedMove(): void {
  typed = null;
}

// The page may be about to close, and an amendable move is not stored.
for (const type of ['blur', 'pagehide']) addEventListener(type, release);
