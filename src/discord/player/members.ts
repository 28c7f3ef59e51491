import { type APIGuildMember, type InternalRequest, RequestMethod, Routes } from 'discord.js';
import { inMemory } from '../../play/core/index.ts';
import {
  checkForReturns,
  checksDue,
  learnMembership,
  type Member,
  type Named,
  needsCheck,
} from '../../play/player/index.ts';
import { noteFailure, type Poster, refusalIn, runOnce, waitBriefly } from '../posts/poster.ts';
import { type Queue, type Request, saysMemberLeft } from '../posts/sender.ts';

/** Makes a request that names a member, and notes what its answer says of them. Null if they have left. */
export async function requestAbout<Answer>(
  { play }: Poster,
  member: Member,
  request: Request,
  sent: InternalRequest,
): Promise<Answer | null> {
  let answer: Answer | null = null;
  await learnMembership(play, member, async () => {
    try {
      answer = (await request(sent)) as Answer;
      // Discord does not promise that only a member's role can be taken away.
      return sent.method === RequestMethod.Get || null;
    } catch (error) {
      if (saysMemberLeft(error)) return false;
      throw error;
    }
  });
  return answer;
}

/** Null for someone who has left. */
export function fetchMember(poster: Poster, queue: Queue, member: Member): Promise<APIGuildMember | null> {
  const get = { method: RequestMethod.Get, fullRoute: Routes.guildMember(member.guildId, member.playerId) };
  return poster.sender.send(queue, (request) => requestAbout<APIGuildMember>(poster, member, request, get));
}

/** The bot can ask only about a server that it is in. */
function canAsk(poster: Poster, guildId: string): boolean {
  return Boolean(poster.client.guilds.cache.get(guildId)?.available) && !refusalIn(poster, 'member check', guildId);
}

/** False if Discord gave no answer. */
async function check(poster: Poster, member: Member): Promise<boolean> {
  try {
    await fetchMember(poster, 'members', member);
    return true;
  } catch (error) {
    noteFailure(poster, 'member check', member.guildId, error);
    return false;
  }
}

/** Each minute: asks about those whom standings have named, and now and then those who have left. */
export function checkMembers(poster: Poster): Promise<void> {
  const { play } = poster;
  return runOnce(poster, 'members', async () => {
    const failed = new Set<string>();
    checkForReturns(play);
    for (const member of checksDue(play, (guildId) => canAsk(poster, guildId))) {
      if (!poster.sender.isOpen) return;
      if (failed.has(member.guildId) || !needsCheck(play, member)) continue;
      if (!(await check(poster, member))) failed.add(member.guildId);
    }
  });
}

/** Requests that hang must leave room for the posts. */
const LINES = 8;

/** The last work to join each line. */
const linesOf = inMemory(() => ({ ends: Array.from({ length: LINES }, () => Promise.resolve()), joined: 0 }));

/**
 * Asks about those whom a post is about to name, and then about any who take their place. No answer from before
 * `since` counts. However many posts are due, they wait only briefly: one that goes out unchecked is edited afterwards.
 */
export async function checkBeforePost(
  poster: Poster,
  guildId: string,
  since: number,
  named: () => Promise<readonly Named[]>,
): Promise<void> {
  const { play } = poster;
  const asked = new Set<string>();
  const next = async () =>
    (await named()).find(({ playerId }) => !asked.has(playerId) && needsCheck(play, { guildId, playerId }, since));
  if (!canAsk(poster, guildId) || !(await next())) return;

  let isWaiting = true;
  async function checkAll(): Promise<void> {
    while (isWaiting && poster.sender.isOpen) {
      const player = await next();
      if (!player || !(await check(poster, { guildId, playerId: player.playerId }))) return;
      asked.add(player.playerId);
    }
  }
  const lines = linesOf(play);
  const line = lines.joined++ % LINES;
  const work = runOnce(poster, `members ${guildId}`, () => lines.ends[line].then(checkAll).catch(poster.report));
  lines.ends[line] = work;
  await waitBriefly(work);
  isWaiting = false;
}
