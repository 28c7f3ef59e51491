import type { Phrase } from '../../rules/result.ts';
import type { Actor, Play } from '../core/index.ts';
import { existingGame, findGame, type Game, type GameRef, type GameView, kindOf, viewOf } from '../game/index.ts';
import { canGoBack, markHelped } from '../help/index.ts';
import { preferencesOf } from '../player/index.ts';
import { whyNotCoached } from './bars.ts';
import { type CoachVerdict, knownVerdict } from './findings.ts';
import { findVerdict } from './searches.ts';

export interface Coaching {
  readonly verdict: CoachVerdict;
  /** Whether to offer Back to winnable. */
  readonly canGoBack: boolean;
}

type CoachView =
  | { readonly state: 'barred'; readonly whyNot: Phrase }
  /** The command `coach` gives the verdict. */
  | { readonly state: 'due' }
  | ({ readonly state: 'given' } & Coaching);

declare module '../game/index.ts' {
  interface GameView {
    /** Set while the player has the coach on or the kind `tellsOfLoss`, unless the board is won or takes no moves. */
    readonly coach?: CoachView;
  }
}

function coachViewOf(play: Play, actor: Actor, game: Game, view: GameView): CoachView | undefined {
  if (view.state === 'won' || !view.actions.open.isReady || actor.playerId !== game.playerId) return undefined;
  const { tellsOfLoss } = kindOf(play, game);
  if (!tellsOfLoss && !preferencesOf(play, game.playerId).coach) return undefined;
  const whyNot = !tellsOfLoss && whyNotCoached(play, actor, game);
  if (whyNot) return { state: 'barred', whyNot };
  // Everyone is told whether a deal can be won. Any later verdict must wait for the mark.
  const verdict = game.coached || game.cursor === 0 ? knownVerdict(play, game, view.state === 'dead end') : null;
  if (!verdict) return { state: 'due' };
  return { state: 'given', verdict, canGoBack: verdict === 'lost' && canGoBack(play, game) };
}

export function withCoach(play: Play, actor: Actor, game: Game, view: GameView): GameView {
  const coach = coachViewOf(play, actor, game, view);
  return coach ? { ...view, coach } : view;
}

/**
 * Help is marked, and that is committed, before the verdict is returned. Null, with no mark, where there is nobody to
 * tell: the position has been left, the client has gone, or the coach is not working. It never makes the game the
 * current one, as the player may have turned to another.
 */
export async function giveVerdict(
  play: Play,
  actor: Actor,
  { game: ref }: { game: GameRef },
): Promise<(Coaching & { game: GameView }) | null> {
  const coachedNow = () => {
    const game = findGame(play.db, ref.id);
    if (game?.revision !== ref.revision || actor.hasLeft?.()) return null;
    const view = viewOf(play, actor, game);
    return view.coach && view.coach.state !== 'barred' ? { game, view } : null;
  };
  let now = coachedNow();
  if (now?.view.coach?.state === 'due') {
    const verdict = await findVerdict(play, now.game);
    now = verdict && coachedNow();
  }
  if (!now) return null;
  let { view } = now;
  if (view.coach?.state === 'due') {
    const isFound = knownVerdict(play, now.game, view.state === 'dead end') !== null;
    if (isFound && !now.game.coached) markHelped(play, now.game);
    view = viewOf(play, actor, existingGame(play, ref.id));
  }
  // A search that was refused or failed tells nothing, so it leaves no mark, and asking again tries again.
  const { verdict, canGoBack } = view.coach?.state === 'given' ? view.coach : UNKNOWN;
  return { game: { ...view, coach: { state: 'given', verdict, canGoBack } }, verdict, canGoBack };
}

const UNKNOWN: Coaching = { verdict: 'unknown', canGoBack: false };
