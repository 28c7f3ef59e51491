// Someone who has left a server is hidden there, and nothing of theirs is deleted. Only Discord can say who is a member.
import { HOUR_MS } from '../../dates/day.ts';
import { atomically, query, scalar, withoutSync } from '../../db/query.ts';
import { type Actor, inMemory, type Play, unlessDiskIsFull } from '../core/index.ts';
import { dropCheck, type Member, noteChecked, wantChecked } from './member-checks.ts';

const ONE = 'guild_id = @guildId AND player_id = @playerId';
/** Someone who has left is asked about again after as long as they have been away, within these bounds. */
const ASK_AGAIN_MS = { soonest: HOUR_MS, latest: 7 * 24 * HOUR_MS };

/** When the bot learned that the player had left. Null for one who is taken to be there. */
function leftAt({ db }: Play, { guildId, playerId }: Member): number | null {
  return scalar(db, `SELECT left_at FROM departures WHERE ${ONE}`, { guildId, playerId });
}

export function hasLeft(play: Play, member: Member): boolean {
  return leftAt(play, member) !== null;
}

const LEAVE = `INSERT INTO departures SELECT @guildId, id, @now, @now + ${ASK_AGAIN_MS.soonest}
               FROM players WHERE id = @playerId`;

function setMembership(play: Play, { guildId, playerId }: Member, isMember: boolean): void {
  const { db } = play;
  if (isMember !== hasLeft(play, { guildId, playerId })) return;
  // A full disk must not fail a press or a post, and this will be found out again.
  unlessDiskIsFull(() =>
    atomically(db, () => {
      const sql = isMember ? `DELETE FROM departures WHERE ${ONE}` : LEAVE;
      if (query(db, sql).run({ guildId, playerId, now: play.now() }).changes === 0) return;
      for (const feature of play.features) feature.onHidden?.(play, guildId, playerId);
    }),
  );
}

/** The questions to Discord whose answers are still of use, oldest first. */
const openQuestions = inMemory(() => new Set<Member>());

/** Newer word of a member voids the questions about them: all, or those up to the one that brought it. */
function closeQuestions(play: Play, member: Member): void {
  const open = openQuestions(play);
  for (const question of open) {
    if (question.guildId === member.guildId && question.playerId === member.playerId) open.delete(question);
    if (question === member) return;
  }
}

/** `ask` finds out from Discord whether the player is in the server, and gives null if it learns nothing of that. */
export async function learnMembership(play: Play, member: Member, ask: () => Promise<boolean | null>): Promise<void> {
  const question = { ...member };
  const open = openQuestions(play).add(question);
  try {
    const isMember = await ask();
    if (isMember === null || !open.has(question)) return;
    closeQuestions(play, question);
    noteChecked(play, member);
    setMembership(play, member, isMember);
  } finally {
    open.delete(question);
  }
}

/** For what only a member can do, which a table's session is not: it outlasts them. `at` is when they did it. */
export function notePresent(play: Play, { venueId: guildId, playerId }: Actor, at: number): void {
  const member = { guildId, playerId };
  // Discord can deliver an interaction minutes late.
  if (at < (leftAt(play, member) ?? at)) {
    wantChecked(play, guildId, [member]);
    return;
  }
  closeQuestions(play, member);
  dropCheck(play, member);
  setMembership(play, member, true);
}

/** Someone who has left and still plays at that server's table may be back. */
export function checkForReturn(play: Play, { guildId, playerId }: Actor): void {
  if (guildId !== null && hasLeft(play, { guildId, playerId })) wantChecked(play, guildId, [{ playerId }]);
}

const RETURNS_CHECKED_A_MINUTE = 20;

/** A player may come back and only watch. */
export function checkForReturns(play: Play): void {
  const { db } = play;
  const values = { ...ASK_AGAIN_MS, now: play.now() };
  const sql = `SELECT guild_id AS guildId, player_id AS playerId FROM departures
               WHERE ask_at <= @now ORDER BY ask_at LIMIT ${RETURNS_CHECKED_A_MINUTE}`;
  const due = query<Member>(db, sql).all(values);
  if (due.length === 0) return;
  const postpone = `UPDATE departures SET ask_at = @now + max(@soonest, min(@now - left_at, @latest)) WHERE ${ONE}`;
  withoutSync(db, () => {
    for (const member of due) query(db, postpone).run({ ...values, ...member });
  });
  for (const member of due) wantChecked(play, member.guildId, [member]);
}
