import { liveGame, openGame } from '../play/access.ts';
import type { DealWish } from '../play/choose-deal.ts';
import { replayGame, reviewGame, type Whose } from '../play/coach.ts';
import type { Game, GameRef } from '../play/game.ts';
import { giveHint, hintNeedsConsent } from '../play/hints.ts';
import { newGame, type Started } from '../play/practice.ts';
import { Refusal } from '../play/refusal.ts';
import type { Period } from '../play/standings.ts';
import { gameTitle } from '../play/title.ts';
import { importPosition } from '../play/transfer.ts';
import type { Position } from '../rules/position.ts';
import type { Call } from './call.ts';
import { boardView } from './views/board.ts';
import type { Mode } from './views/board-mode.ts';
import { leaderboardView } from './views/leaderboard.ts';
import { replayView } from './views/replay.ts';
import { reviewProgress, reviewView } from './views/review.ts';
import { verdictWords } from './views/words.ts';

// What a slash command and its button have in common.

export function showBoard(call: Call, game: Game, mode?: Mode, note?: string): Promise<unknown> {
  return call.respond.show(boardView(call, game, mode, note));
}

export function showStarted(call: Call, { game, setAside }: Started, note?: string): Promise<unknown> {
  const aside = setAside && `${gameTitle(setAside)} is set aside: **More**, then **Take back**, returns to it.`;
  return showBoard(call, game, undefined, [note, aside].filter(Boolean).join(' ') || undefined);
}

export async function dealAndShow(call: Call, wish: DealWish, isPublic = false): Promise<unknown> {
  return showStarted(call, await newGame(call.play, call.actor, wish, isPublic));
}

export async function importAndShow(call: Call, position: Position): Promise<unknown> {
  const started = await importPosition(call.play, call.actor, position);
  return showStarted(call, started, verdictWords(started.game.deal));
}

export async function showHint(call: Call, ref: GameRef, { consented = false } = {}): Promise<unknown> {
  const { play, actor } = call;
  const asked = liveGame(play, actor, ref);
  if (!consented && hintNeedsConsent(play, asked))
    return showBoard(call, openGame(play, actor, asked), { name: 'consent' });
  const { game, hint } = await giveHint(play, actor, ref);
  return showBoard(call, game, { name: 'hint', hint });
}

/** With no page, in a new message, so that the board stays. */
export async function showReview(call: Call, ref: GameRef, page?: number): Promise<unknown> {
  if (page === undefined) call.respond.expectNewMessage();
  const report = (share: number) => call.respond.progress(reviewProgress(share));
  report(0);
  const { game, review } = await reviewGame(call.play, call.actor, ref, report);
  return call.respond.show(reviewView(call, game, review, page ?? 0));
}

export async function showReplay(call: Call, ref: GameRef, whose: Whose): Promise<unknown> {
  call.respond.expectNewMessage();
  return call.respond.reply(replayView(await replayGame(call.play, call.actor, ref, whose), whose));
}

/** With no page, in a new message, so that the board or post stays. */
export function showStandings(call: Call, period: Period, page?: number): Promise<unknown> {
  const { guildId } = call.actor;
  if (guildId === null) {
    throw new Refusal(
      'Standings belong to a server that has installed FreeCell, so there are none here. Open /freecell daily in such a server before the close to appear in its standings.',
    );
  }
  if (page === undefined) call.respond.expectNewMessage();
  return call.respond.show(leaderboardView(call, guildId, period, page ?? 0));
}
