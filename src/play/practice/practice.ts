import { atomically } from '../../db/query.ts';
import { STANDARD } from '../../rules/ruleset.ts';
import { type Actor, inMemory, type Play, Refusal, refusal } from '../core/index.ts';
import {
  createGame,
  type Deal,
  findGame,
  findSavedGame,
  type Game,
  type GameRef,
  isFinished,
  isGameWon,
  kindOf,
  liveGame,
  type NewGame,
  ownGame,
  resume,
  type Started,
  takesResults,
  turnTo,
} from '../game/index.ts';
import { type Agreed, carryHelpOver } from '../help/index.ts';
import { askForGame, ensurePlayer, practiceGameId } from '../player/index.ts';
import { joinChallenge, noteDare } from '../share/index.ts';
import { chooseDeal, type DealWish } from './choose-deal.ts';
import { removeFromPool } from './deal-pool.ts';
import { addedToRun, owedDeal, oweWin, refuseToEndRun } from './runs.ts';
import { earlierGameIds, practiceGame, setAsideGameIds } from './unfinished.ts';

export function createPracticeGame(play: Play, actor: Actor, fields: NewGame): Game {
  ensurePlayer(play.db, actor.playerId);
  if (removeFromPool(play.db, fields.deal)) play.onDealTaken?.();
  carryHelpOver(play, actor.playerId, fields.deal);
  return createGame(play, actor, fields);
}

export function startPractice(play: Play, actor: Actor, fields: NewGame): Started {
  return atomically(play.db, () => turnTo(play, actor, createPracticeGame(play, actor, fields)));
}

/** The player's unfinished game on a deal that fits, if they have one. */
export function unfinishedGame(play: Play, { playerId }: Actor, fits: (deal: Deal) => boolean): Game | null {
  for (const id of [practiceGameId(play.db, playerId), ...setAsideGameIds(play.db, playerId)]) {
    const saved = findSavedGame(play.db, id);
    const game = saved && fits(saved.deal) ? findGame(play.db, id) : null;
    if (game && !isGameWon(game) && takesResults(play, game)) return game;
  }
  return null;
}

/** For a deal that is offered, and may be taken up twice: the second time must not throw the first game away. */
export function takeUp(play: Play, actor: Actor, fields: NewGame): Started {
  const begun = unfinishedGame(play, actor, ({ id }) => id === fields.deal.id);
  return begun ? turnTo(play, actor, begun) : startPractice(play, actor, fields);
}

export async function takeUpDeal(play: Play, actor: Actor, { wish }: { wish: DealWish }): Promise<Started> {
  return takeUp(play, actor, { deal: await chooseDeal(play, actor, wish), kind: 'practice', isByNumber: true });
}

/** From the start, unless that try is in hand already. */
export function playAgain(play: Play, actor: Actor, fields: NewGame): Started {
  const inHand = practiceGame(play, actor);
  const isBegun = inHand?.deal.id === fields.deal.id && inHand.kind === fields.kind && !isFinished(inHand);
  return isBegun ? turnTo(play, actor, inHand) : startPractice(play, actor, fields);
}

/** Returns to the deal that the player's wins in a row hang on. */
export function resumeRun(play: Play, actor: Actor): Started {
  const deal = owedDeal(play, actor.playerId);
  if (!deal) throw refusal('refusal.noRunAtStake');
  return takeUp(play, actor, { deal, kind: 'practice' });
}

/** `messageId` is that of the challenge's post. */
export async function acceptChallenge(
  play: Play,
  actor: Actor,
  { wish, messageId }: { wish: DealWish; messageId?: string },
): Promise<Started> {
  const deal = await chooseDeal(play, actor, wish);
  return atomically(play.db, () => {
    const started = takeUp(play, actor, { deal, kind: 'practice' });
    joinChallenge(play, actor, deal.id);
    noteDare(play, actor, deal.id, messageId);
    return started;
  });
}

interface NewGameWish extends Agreed {
  readonly wish: DealWish;
  readonly isPublic?: boolean;
}

/** `check` may refuse, before the search for a deal and again after it. */
export async function newGame(play: Play, actor: Actor, { wish, isPublic, givesUp }: NewGameWish, check?: () => void) {
  const isByNumber = (wish.number ?? wish.after ?? null) !== null;
  const refuseLosses = () => {
    check?.();
    if (!isByNumber) refuseToEndRun(play, actor.playerId, { use: 'deal', wish, isPublic, givesUp });
  };
  refuseLosses();
  const deal = await chooseDeal(play, actor, wish);
  refuseLosses();
  return atomically(play.db, (): Started => {
    const game = createPracticeGame(play, actor, { deal, kind: 'practice', isPublic, isByNumber });
    if (!isByNumber) oweWin(play, actor, game);
    return turnTo(play, actor, game);
  });
}

async function resumeSlotOrDeal(play: Play, actor: Actor, slot: string | null): Promise<Started> {
  const resumed = await resume(play, actor, slot).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return practiceGame(play, actor);
  });
  return resumed ? turnTo(play, actor, resumed) : newGame(play, actor, { wish: { ruleset: STANDARD } });
}

/** By player. An Activity can load before the game that it was opened for has been dealt. */
const resuming = inMemory(() => new Map<string, Promise<unknown>>());

/** The game of that slot if there is one, or else the practice game, which is dealt only if there is none. */
export async function resumeOrDeal(
  play: Play,
  actor: Actor,
  { slot = 'practice' }: { slot?: string | null },
): Promise<Started> {
  const pending = resuming(play);
  while (pending.has(actor.playerId)) await pending.get(actor.playerId)?.catch(() => {});
  const started = resumeSlotOrDeal(play, actor, slot).finally(() => pending.delete(actor.playerId));
  pending.set(actor.playerId, started);
  return started;
}

/** As `resumeOrDeal`, and an Activity that is running already turns to that game. */
export async function launch(play: Play, actor: Actor, fields: { slot: string | null }): Promise<void> {
  const { game } = await resumeOrDeal(play, { ...actor, isAtTable: true }, fields);
  askForGame(play, actor.playerId, game.id);
}

/**
 * After a win of a deal that was asked for by number, the next that can be won, unless `isAny`. Otherwise another deal
 * like this one. It is dropped if the player has played on meanwhile.
 */
export async function nextGame(
  play: Play,
  actor: Actor,
  { game: ref, isAny, givesUp }: Agreed & { game: GameRef; isAny?: boolean },
): Promise<Started> {
  const named = ownGame(play, actor, ref.id);
  // A won game has nothing to lose, however it has changed since.
  const seen = isGameWon(named) ? named : ref;
  const last = liveGame(play, actor, seen);
  const { number, difficulty, start } = last.deal;
  const wish: DealWish =
    last.isByNumber && number !== null && isGameWon(last) && !isAny && !addedToRun(play, last)
      ? { ruleset: start.ruleset, after: number }
      : { ruleset: start.ruleset, difficulty: kindOf(play, last).isAnyDifficulty ? null : difficulty };
  return newGame(play, actor, { wish, isPublic: last.isPublic, givesUp }, () => liveGame(play, actor, seen));
}

/** Returns to the game that was set aside last or, with none unfinished, to the last win. */
export function takeBack(play: Play, actor: Actor, { game: ref }: { game: GameRef }): Started {
  liveGame(play, actor, ref);
  const earlier = findGame(play.db, earlierGameIds(play, actor.playerId).at(0) ?? null);
  if (!earlier) throw refusal('refusal.nothingToTakeBack');
  return turnTo(play, actor, earlier);
}
