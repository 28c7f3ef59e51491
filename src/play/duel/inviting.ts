import { atomically } from '../../db/query.ts';
import type { Difficulty } from '../../rules/par.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { type Actor, type Play, Refusal, refusal } from '../core/index.ts';
import { ensurePlayer, type Named, nameOf, noteName, preferencesOf, tidyName } from '../player/index.ts';
import type { ChannelPlace } from '../posts/index.ts';
import { type Duel, type Duellist, insertDuel, isOpen, type OnDuel } from './duels.ts';
import { callOff, closeDueDuelsOf, currentDuel, DUEL_MS, openDuelsOf } from './ending.ts';
import { countFromNow, countInvitation, refusePestering, stopCounting } from './limits.ts';

/** With all other games, they fit the 25 choices of a menu. */
export const MOST_OPEN_DUELS = 8;

export class DuelIsOpen extends Refusal {
  readonly duel: Duel;

  constructor(duel: Duel, actor: Actor) {
    const isInvited = duel.phase === 'invited' && seatOf(duel, actor).seat === 'guest';
    super(phrase(isInvited ? 'refusal.alreadyInvited' : 'refusal.duelIsOpen'));
    this.duel = duel;
  }
}

export interface Invitation {
  readonly guest: Named;
  readonly place: ChannelPlace;
  readonly difficulty: Difficulty | null;
}

/** It deals nothing, as the invitation must go out at once. Who can see it is Discord's to say, so the client checks that. */
export function invite(play: Play, actor: Actor, { guest, place, difficulty }: Invitation): Duel {
  const { db } = play;
  const pair = { host: actor.playerId, guest: guest.playerId };
  if (pair.host === pair.guest) throw refusal('refusal.duelWithSelf');
  // The running score takes their duels in the order of their ids.
  closeDueDuelsOf(play, pair.host);
  const own = openDuelsOf(play, pair.host);
  const shared = own.find(({ duellists }) => duellists.some(({ playerId }) => playerId === pair.guest));
  if (shared) throw new DuelIsOpen(shared, actor);
  if (!preferencesOf(play, pair.guest).duels) throw refusal('refusal.duelsAreOff');
  refusePestering(play, pair);
  if (own.length >= MOST_OPEN_DUELS) throw refusal('refusal.tooManyDuels', { most: MOST_OPEN_DUELS });
  if (openDuelsOf(play, pair.guest).length >= MOST_OPEN_DUELS) throw refusal('refusal.guestIsBusy');
  return atomically(db, () => {
    ensurePlayer(db, pair.host);
    noteName(play, place.venueId, pair.guest, guest.name);
    const terms = { difficulty, dueAt: play.now() + DUEL_MS, guestName: tidyName(guest.name) };
    const id = insertDuel(db, { ...place, ...pair, ...terms }, play.now());
    countInvitation(play, id, pair);
    return currentDuel(play, id);
  });
}

export function seatOf(duel: Duel, { playerId }: Pick<Actor, 'playerId'>): Duellist {
  const own = duel.duellists.find((each) => each.playerId === playerId);
  if (own) return own;
  throw duel.duellists.length > 0 ? refusal('refusal.notYourDuel') : refusal('duel.uncounted', { why: duel.phase });
}

export function rivalIn(duel: Duel, { seat }: Duellist): Duellist | undefined {
  return duel.duellists.find((each) => each.seat !== seat);
}

export function named(play: Play, duel: Duel, { seat, playerId }: Duellist): Named {
  return { playerId, name: nameOf(play, duel.venueId, playerId) ?? (seat === 'guest' ? duel.guestName : null) };
}

/** The invitation that would follow this duel, on the same terms and in the same channel. */
export function rematchOf(play: Play, actor: Actor, id: number, place: ChannelPlace): Invitation {
  const duel = currentDuel(play, id);
  const rival = rivalIn(duel, seatOf(duel, actor));
  if (isOpen(duel)) throw new DuelIsOpen(duel, actor);
  if (!rival) throw refusal('refusal.rivalIsGone');
  if (place.channelId !== duel.channelId) throw refusal('refusal.rematchElsewhere');
  return { guest: named(play, duel, rival), place, difficulty: duel.difficulty };
}

/** The host can only withdraw, and only before seeing the cards. Unless they have agreed to the warning, that is all they get. */
export function decline(
  play: Play,
  actor: Actor,
  { duel: id, consented }: OnDuel & { consented?: boolean },
): { warning?: Phrase } {
  const duel = currentDuel(play, id);
  // A second press finds it done.
  if (duel.duellists.length === 0) return {};
  const own = seatOf(duel, actor);
  if (duel.phase !== 'invited') throw refusal('refusal.duelAccepted');
  if (own.seat === 'host') {
    if (own.gameId !== null) throw refusal('refusal.cannotWithdraw');
    if (!consented) return { warning: phrase('duel.withdrawWarning') };
  }
  atomically(play.db, () => {
    if (own.seat === 'guest') countFromNow(play, id);
    callOff(play, duel, own.seat === 'guest' ? 'declined' : 'withdrawn');
  });
  return {};
}

/** For an invitation that Discord did not show. It costs the host nothing. */
export function dropInvitation(play: Play, _: Actor, { duel: id }: OnDuel): void {
  const duel = currentDuel(play, id);
  if (duel.phase !== 'invited') return;
  atomically(play.db, () => {
    stopCounting(play, id);
    callOff(play, duel, 'withdrawn');
  });
}
