import type { GameView } from '../../play/game/index.ts';
import type { Notice } from '../../render/scene.ts';
import { coachOffer } from '../coach/buttons.ts';
import type { Call } from '../interactions/call.ts';
import type { Button } from '../interactions/view.ts';
import { button } from './board-buttons.ts';
import type { Board } from './board-mode.ts';

const VERDICTS = {
  due: { code: 'coach.due', emoji: '⏳', tone: 'info' },
  winnable: { code: 'coach.winnable', emoji: '✅', tone: 'good' },
  lost: { code: 'coach.lost', emoji: '⛔', tone: 'bad' },
  unknown: { code: 'coach.unknown', emoji: '❔', tone: 'warning' },
} as const;

/** The game once the verdict that is due has come. Null if its position has been left by then. It never rejects. */
export async function withVerdict({ perform, poster }: Call, game: GameView): Promise<GameView | null> {
  try {
    return (await perform({ do: 'coach', game }))?.game ?? null;
  } catch (error) {
    // The move stands, so its board must still be shown.
    poster.report(error);
    return { ...game, coach: { state: 'given', verdict: 'unknown', canGoBack: false } };
  }
}

/** A kind that has its own text also words its own verdicts. */
function verdictOn({ game: { coach }, kind }: Board) {
  if (!coach || coach.state === 'barred' || kind.text) return undefined;
  return VERDICTS[coach.state === 'due' ? 'due' : coach.verdict];
}

export function verdictNotice(board: Board): Notice | undefined {
  const verdict = verdictOn(board);
  return verdict && { text: board.words.say(verdict.code), tone: verdict.tone };
}

export function backButton(board: Board): Button {
  return button(board, 'button.backToWinnable', { do: 'back' }, { style: 'primary' });
}

export function coachOffersBack(board: Board): boolean {
  const { coach } = board.game;
  return verdictOn(board) !== undefined && coach?.state === 'given' && coach.canGoBack;
}

/** The verdict, or the coach's offer of itself on a board that has its button. */
export function coachLine(board: Board, hasOfferButton: boolean): string | undefined {
  const { game, words } = board;
  const verdict = verdictOn(board);
  if (verdict) return `${verdict.emoji} **${words.say(verdict.code)}**`;
  return hasOfferButton ? coachOffer(game, words)?.line : undefined;
}
