// Discord tells the bot of nobody's leaving, so it has to ask. This holds whom to ask about, in memory alone.
import { inMemory, type Play } from '../core/index.ts';
import type { Named } from './names.ts';

export interface Member {
  readonly guildId: string;
  readonly playerId: string;
}

/** How long Discord's answer about a player stands. */
const ANSWER_STANDS_MS = 15 * 60_000;
/** For one server. The longest waiting give way. */
export const MOST_CHECKS_WAITING = 50;

/** By server, in the order in which they get their turn. */
const waiting = inMemory(() => new Map<string, Set<string>>());
/** By server and player. */
const checkedAt = inMemory(() => new Map<string, Map<string, number>>());

/** For the players whom standings are about to name. One who has just been asked about waits until that answer is old. */
export function wantChecked(play: Play, guildId: string, players: readonly Named[]): void {
  if (players.length === 0) return;
  const ids = waiting(play).get(guildId) ?? new Set();
  waiting(play).set(guildId, ids);
  for (const { playerId } of players) ids.add(playerId);
  for (const playerId of ids) if (ids.size > MOST_CHECKS_WAITING) ids.delete(playerId);
}

export function dropCheck(play: Play, { guildId, playerId }: Member): void {
  waiting(play).get(guildId)?.delete(playerId);
}

export function noteChecked(play: Play, member: Member): void {
  const times = checkedAt(play).get(member.guildId) ?? new Map<string, number>();
  checkedAt(play).set(member.guildId, times.set(member.playerId, play.now()));
  dropCheck(play, member);
}

/** False while an answer stands. With `since`, none from before then does. */
export function needsCheck(play: Play, { guildId, playerId }: Member, since = 0): boolean {
  const at = checkedAt(play).get(guildId)?.get(playerId);
  return at === undefined || at < since || Math.abs(play.now() - at) >= ANSWER_STANDS_MS;
}

function dropOldAnswers(play: Play): void {
  for (const [guildId, times] of checkedAt(play)) {
    for (const playerId of times.keys()) if (needsCheck(play, { guildId, playerId })) times.delete(playerId);
    if (times.size === 0) checkedAt(play).delete(guildId);
  }
}

const CHECKS_A_MINUTE = { inAll: 120, inOneServer: 20 };

/** Whom to ask about in this minute. Servers take turns, and one that cannot be asked about starts afresh. */
export function checksDue(play: Play, canAsk: (guildId: string) => boolean): Member[] {
  dropOldAnswers(play);
  const servers = waiting(play);
  const due: Member[] = [];
  for (const [guildId, ids] of [...servers]) {
    if (due.length >= CHECKS_A_MINUTE.inAll) break;
    servers.delete(guildId);
    if (ids.size === 0 || !canAsk(guildId)) continue;
    servers.set(guildId, ids);
    const members = [...ids].map((playerId) => ({ guildId, playerId })).filter((member) => needsCheck(play, member));
    due.push(...members.slice(0, Math.min(CHECKS_A_MINUTE.inOneServer, CHECKS_A_MINUTE.inAll - due.length)));
  }
  return due;
}

export function forgetChecks(play: Play, playerId: string): void {
  for (const players of [...waiting(play).values(), ...checkedAt(play).values()]) players.delete(playerId);
}
