import { atomically } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { type Actor, backInQueue, inMemory, type Play, refusal, refuseIfBusy } from '../core/index.ts';
import { createGame, existingGame, freshShuffle, type Game, loadDeal, openGame, saveDeal } from '../game/index.ts';
import { loadPlayer, noteName } from '../player/index.ts';
import { type Duel, duelOfGame, isOpen, type OnDuel, updateDuel, updateDuellist } from './duels.ts';
import { currentDuel, DUEL_MS, openDuelsOf, saveDuel, withDuellist } from './ending.ts';
import { named, seatOf } from './inviting.ts';
import { stopCounting } from './limits.ts';

/** By duel. Both players may be waiting for one deal. */
const dealing = inMemory(() => new Map<number, Promise<void>>());

async function deal(play: Play, actor: Actor, { id, difficulty }: Duel): Promise<void> {
  const { start, analysis } = await freshShuffle(play, actor, difficulty).catch(refuseIfBusy);
  await backInQueue(play, actor.playerId);
  const duel = currentDuel(play, id);
  if (!isOpen(duel)) return;
  atomically(play.db, () => updateDuel(play.db, { ...duel, dealId: saveDeal(play.db, start, analysis).id }));
}

/** Once the invitation is out, so that nobody waits. If that fails or is cut short, the first to play has it dealt. */
export async function dealDuel(play: Play, actor: Actor, { duel: id }: OnDuel): Promise<void> {
  const duel = currentDuel(play, id);
  if (duel.dealId !== null || !isOpen(duel)) return;
  const pending = dealing(play);
  if (!pending.has(id))
    pending.set(
      id,
      deal(play, actor, duel).finally(() => pending.delete(id)),
    );
  await pending.get(id);
}

/** This is how the guest accepts. A game is made here and no sooner, so none can show the cards before that. */
export async function playDuel(play: Play, actor: Actor, { duel: id }: OnDuel): Promise<Game> {
  seatOf(currentDuel(play, id), actor);
  await dealDuel(play, actor, { duel: id });
  const duel = currentDuel(play, id);
  const own = seatOf(duel, actor);
  if (own.gameId !== null) return openGame(play, actor, existingGame(play, own.gameId));
  const { dealId } = duel;
  if (!isOpen(duel) || dealId === null) throw refusal('refusal.duelIsOver');
  return atomically(play.db, () => {
    const game = createGame(play, actor, { deal: loadDeal(play.db, dealId), kind: 'duel' });
    const seated = { ...own, gameId: game.id };
    if (own.seat === 'host') updateDuellist(play.db, duel, seated);
    else {
      const accepted = { phase: 'running', dueAt: play.now() + DUEL_MS, guestName: null } as const;
      stopCounting(play, id);
      // They may accept from somewhere else.
      noteName(play, duel.venueId, own.playerId, named(play, duel, own).name);
      saveDuel(play, duel, { ...withDuellist(duel, seated), ...accepted });
    }
    return openGame(play, actor, game);
  });
}

/** A duel that is still to be played comes first: the one in hand, or else the oldest. Nobody accepts an invitation this way. */
export function resumeDuel(play: Play, actor: Actor, key?: number): Promise<Game> {
  const { currentGame } = loadPlayer(play.db, actor.playerId);
  const begun = openDuelsOf(play, actor.playerId).filter((duel) => {
    const { seat, gameId } = seatOf(duel, actor);
    // A table comes here whenever it is opened, which is no choice to see new cards.
    return gameId !== null || (seat === 'host' && !actor.isAtTable);
  });
  const inHand = currentGame === null ? null : duelOfGame(play.db, currentGame);
  const toPlay = begun.filter((duel) => seatOf(duel, actor).finish === null);
  // A table is asked for from a board, and opens on that one.
  const staysInHand = actor.isAtTable || toPlay.some(({ id }) => id === inHand?.id);
  const id = key ?? ((staysInHand ? inHand : null) ?? toPlay.at(0) ?? inHand ?? begun.at(0))?.id;
  if (id === undefined) throw refusal('refusal.noDuel');
  return playDuel(play, actor, { duel: id });
}

export const GIVE_UP_WARNING = phrase('duel.giveUpWarning');

/** Unless the player has agreed to the warning, that is all they get. */
export function giveUp(
  play: Play,
  actor: Actor,
  { duel: id, consented }: OnDuel & { consented?: boolean },
): { warning?: Phrase } {
  const duel = currentDuel(play, id);
  const own = seatOf(duel, actor);
  // A second press finds it done.
  if (own.finish === 'gaveUp') return {};
  if (own.finish !== null || own.gameId === null || !isOpen(duel)) throw refusal('refusal.nothingToGiveUp');
  if (!consented) return { warning: GIVE_UP_WARNING };
  saveDuel(play, duel, withDuellist(duel, { ...own, finish: 'gaveUp' }));
  return {};
}
