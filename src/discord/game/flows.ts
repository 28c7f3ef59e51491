import { Refusal } from '../../play/core/index.ts';
import type { Period } from '../../play/daily/index.ts';
import { currentView, type GameRef, type GameView, type Started } from '../../play/game/index.ts';
import type { Whose } from '../../play/help/index.ts';
import type { DealWish, ImportedGame } from '../../play/practice/index.ts';
import { phrase } from '../../rules/phrase.ts';
import { leaderboardView, publicLeaderboardView } from '../daily/leaderboard.ts';
import { replayView } from '../help/replay.ts';
import { reviewProgress, reviewView } from '../help/review.ts';
import { BotMissing } from '../interactions/bot-missing.ts';
import type { Call } from '../interactions/call.ts';
import type { View } from '../interactions/view.ts';
import { sentences } from '../interactions/words.ts';
import { boardView } from './board.ts';
import type { Mode } from './board-mode.ts';

// What a slash command and its button have in common.

export function showBoard(call: Call, game: GameView, mode?: Mode, note?: string): Promise<unknown> {
  return call.respond.show(boardView(call, game, mode, note));
}

export async function typeAndShow(call: Call, ref: GameRef, text: string, onPlayed?: () => void): Promise<unknown> {
  const { game, notes } = await call.perform({ do: 'type', game: ref, text });
  onPlayed?.();
  return showBoard(call, game, undefined, sentences(...notes.map(call.words.tell)) || undefined);
}

/** Undoes or redoes in the current game, and says how far it went: the line may end before `count` does. */
export async function showStepped(call: Call, way: 'undo' | 'redo', count: number): Promise<unknown> {
  const { cursor, steps } = currentView(call.play, call.actor);
  const game = await call.perform({ do: way, count });
  const room = Math.max(1, way === 'undo' ? cursor : steps.length - cursor);
  return showBoard(call, game, { name: way === 'undo' ? 'undone' : 'redone', count: Math.min(count, room) });
}

function startedView(call: Call, { game, setAside }: Started, note?: string): View {
  const aside = setAside && call.words.say('board.setAside', { title: setAside });
  return boardView(call, game, undefined, sentences(note, aside) || undefined);
}

export function showStarted(call: Call, started: Started, note?: string): Promise<unknown> {
  return call.respond.show(startedView(call, started, note));
}

/** A game chosen from a private message. If it is public, the channel goes on watching. */
export function showReturned(call: Call, started: Started): Promise<unknown> {
  const view = startedView(call, started);
  return view.isPublic ? call.respond.reply(view) : call.respond.show(view);
}

/** In a new message, so that the review and its better move stay in sight. */
export async function showRetry(call: Call, game: GameRef, played: number): Promise<unknown> {
  call.respond.expectNewMessage();
  const started = await call.perform({ do: 'retry', game, played });
  return call.respond.reply(startedView(call, started, call.words.say('board.tryAnotherMove')));
}

export async function dealAndShow(call: Call, wish: DealWish, isPublic = false): Promise<unknown> {
  return showStarted(call, await call.perform({ do: 'new', wish, isPublic }));
}

export function showImported(call: Call, started: ImportedGame): Promise<unknown> {
  return showStarted(call, started, sentences(...started.notes.map(call.words.tell)));
}

export async function showHint(call: Call, ref: GameRef, { consented = false } = {}): Promise<unknown> {
  const { game, hint } = await call.perform({ do: 'hint', game: ref, consented });
  return showBoard(call, game, hint ? { name: 'hint', hint } : { name: 'consent' });
}

/** With no page, in a new message, so that the board stays. */
export async function showReview(call: Call, ref: GameRef, page?: number): Promise<unknown> {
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

export async function showReplay(call: Call, ref: GameRef, whose: Whose): Promise<unknown> {
  call.respond.expectNewMessage();
  return call.respond.reply(replayView(await call.perform({ do: 'replay', game: ref, whose }), whose, call.words));
}

export function standingsServer({ actor: { guildId, serverLocale } }: Call): string {
  if (guildId !== null) return guildId;
  const why = phrase('refusal.standingsNeedServer');
  throw serverLocale ? new BotMissing(why) : new Refusal(why);
}

/** With no page, in a new message, so that the board or post stays. */
export function showStandings(call: Call, period: Period, page?: number): Promise<unknown> {
  const guildId = standingsServer(call);
  if (page === undefined) call.respond.expectNewMessage();
  return call.respond.show(leaderboardView(call, guildId, period, page ?? 0));
}

export function postStandings(call: Call, period: Period): Promise<unknown> {
  return call.respond.reply(publicLeaderboardView(call.play, standingsServer(call), period, call.publicWords));
}

/** In a new message, so that the race's board stays. It deals only for a player who has no practice game. */
export async function showPractice(call: Call): Promise<unknown> {
  call.respond.expectNewMessage();
  return showStarted(call, await call.perform({ do: 'resumeOrDeal' }));
}
