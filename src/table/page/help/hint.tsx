import { positionOf } from '../../../rules/edit.ts';
import { positionKey } from '../../../rules/position.ts';
import type { Snapshot } from '../../protocol.ts';
import type { RequestName, TableRequest } from '../../server/features.ts';
import type { TableHint } from '../../server/help.ts';
import { ask, fetchAnswer } from '../connection/server.ts';
import { CLEARED, state, update } from '../core/state.ts';
import { keep } from '../core/storage.ts';
import { gameFrom, stepsOf } from '../game/game.ts';
import { knownSessions } from '../player/sign-in.ts';
import { askForHelp } from './ask.tsx';

// What only the server can do.

type RequestTo<Name extends RequestName> = Extract<TableRequest, { do: Name }>;

/** The player may have played on while the solver thought. */
function isOnTheBoard({ id, revision }: Snapshot): boolean {
  const { game } = state;
  return game?.saved.id === id && game.saved.revision === revision && game.unsent.length === 0;
}

/** `asked` is the game at the position that the hint is for. */
function showHint(asked: Snapshot, hint: TableHint): void {
  const position = positionOf(gameFrom(asked));
  const isInTime = state.game && positionKey(positionOf(state.game)) === positionKey(position);
  const lateHint = { gameId: asked.id, played: asked.cursor, position, hint };
  update({ ...CLEARED, dialog: null, ...(isInTime ? { hint, lateHint: null } : { lateHint }) });
}

export async function hint(consented = false): Promise<void> {
  const answer = await askForHelp('hint', (game) => ({ do: 'hint', game, consented }));
  if (!answer) return;
  if ('warning' in answer) update({ dialog: { name: 'consent', to: 'hint', ...answer } });
  else showHint(answer.game, answer.hint);
}

export async function hintAgain(id: number, played: number): Promise<void> {
  const answer = await askForHelp('hint', () => ({ do: 'hintAgain', id, played }));
  if (answer) showHint(answer.asked, answer.hint);
}

export async function review(consented = false): Promise<void> {
  const answer = await askForHelp('review', (game) => ({ do: 'review', game, consented }));
  if (!answer) return;
  if ('warning' in answer) update({ dialog: { name: 'consent', to: 'review', ...answer } });
  else {
    const steps = stepsOf(answer.game.start, answer.review.moves);
    // These two act on the line that is on the board.
    const offers = isOnTheBoard(answer.game) ? {} : { canRetry: false, offersPuzzle: false };
    const at = answer.review.lessons[0]?.index ?? 0;
    update({ ...CLEARED, dialog: null, review: { ...answer.review, ...offers, steps, at } });
  }
}

export function showReviewAt(at: number): void {
  const { review } = state;
  if (review) update({ review: { ...review, at: Math.min(Math.max(at, 0), review.steps.length) } });
}

/** For the requests whose whole answer is the game to show. */
export async function open(make: Parameters<typeof ask>[0]): Promise<void> {
  if (await ask(make)) update({ ...CLEARED, dialog: null });
}

export const backToWinnable = () => open((game) => ({ do: 'backToWinnable', game }));
export const nextDeal = () => open((game) => ({ do: 'next', game }));
export const retry = (played: number) => open((game) => ({ do: 'retry', game, played }));
export const openGame = (request: RequestTo<'new' | 'daily' | 'resume' | 'practice'>) => open(() => request);

export async function share(): Promise<void> {
  const answer = await ask((game) => ({ do: 'share', game }));
  if (answer) update({ dialog: { name: 'share', ...answer } });
}

/** A look shows at once, and goes back if the server does not take it. */
export async function changeSettings(change: Omit<RequestTo<'settings'>, 'do'>): Promise<void> {
  const { account } = state;
  const { language, ...looks } = change;
  if (account) update({ account: { ...account, ...looks, languageSetting: language ?? account.languageSetting } });
  if (!(await fetchAnswer({ do: 'settings', ...change }))) update({ account });
}

export const signOut = () => ask(() => ({ do: 'signOut', sessions: knownSessions() }));

export function setSound(hasSound: boolean): void {
  keep('sound', hasSound);
  update({ hasSound });
}
