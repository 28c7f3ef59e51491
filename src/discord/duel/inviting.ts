import { ChannelType, RESTJSONErrorCodes as Code, InteractionContextType, type User } from 'discord.js';
import { Refusal, refusal } from '../../play/core/index.ts';
import { type Duel, DuelIsOpen, duelSubject, type Invitation, rematchOf } from '../../play/duel/index.ts';
import { findPosts } from '../../play/posts/index.ts';
import { isApiError } from '../connection/rest.ts';
import { Undelivered } from '../interactions/answer-client.ts';
import { MadePrivate } from '../interactions/auto-mod.ts';
import type { Call } from '../interactions/call.ts';
import { displayName, type Member } from '../interactions/names.ts';
import { refuseIfUnseen } from '../interactions/whereabouts.ts';
import { runOnce, waitBriefly } from '../posts/poster.ts';
import { duelPostView } from './duel-view.ts';

/** For where the interaction does not tell. Undefined if Discord will not either. */
async function askIfSees({ member, channelId }: Call, userId: string): Promise<boolean | undefined> {
  const channel = member?.guild.channels.cache.get(channelId);
  if (!channel) return undefined;
  const afresh = { force: true, cache: false };
  try {
    const permissions = channel.permissionsFor(await channel.guild.members.fetch({ user: userId, ...afresh }));
    if (channel.type === ChannelType.PrivateThread && !permissions?.has('ManageThreads'))
      await channel.members.fetch({ member: userId, ...afresh });
    return permissions?.has('ViewChannel');
  } catch (error) {
    return isApiError(error, Code.UnknownMember, Code.UnknownUser) ? false : undefined;
  }
}

const sendingKey = (id: number) => `invitation ${id}`;

/**
 * It asks for no public spinner, as the edit of one would ping nobody. An invitation that Discord does not show is
 * dropped, or it would keep the two from another.
 */
async function post(call: Call, { id }: Duel, guestId: string): Promise<void> {
  const { poster, place, perform, respond, publicWords } = call;
  try {
    await respond.post({ ...duelPostView(poster, place, id, publicWords), pingUsers: [guestId] });
  } catch (error) {
    const isUnseen =
      error instanceof MadePrivate ||
      (error instanceof Undelivered && (error.isRejected || error.isLimited || error.isLate));
    if (isUnseen) await perform({ do: 'dropInvitation', duel: id });
    throw error;
  }
}

/** A kill can come between an invitation's commit and its message. Asking again then sends it. */
function unsentInvitation({ play, poster, actor, channelId }: Call, error: unknown): Duel {
  if (!(error instanceof DuelIsOpen)) throw error;
  const { id, phase, duellists } = error.duel;
  const isOwn = phase === 'invited' && duellists[0].playerId === actor.playerId && error.duel.channelId === channelId;
  if (!isOwn || poster.running.has(sendingKey(id)) || findPosts(play, duelSubject(id)).length > 0) throw error;
  return error.duel;
}

async function invite(call: Call, invitation: Invitation): Promise<void> {
  const { poster, permissions, perform } = call;
  const { playerId } = invitation.guest;
  refuseIfUnseen(call);
  if (permissions && !call.mayPost) throw refusal('refusal.duelNeedsVoice');
  if ((call.canSee(playerId) ?? (await waitBriefly(askIfSees(call, playerId)))) === false)
    throw refusal('refusal.guestCannotSee');
  const duel = await perform({ do: 'invite', ...invitation }).catch((error) => unsentInvitation(call, error));
  await runOnce(poster, sendingKey(duel.id), () => post(call, duel, playerId));
  // If the solver is busy, Play asks it again.
  call.later(0, () => perform({ do: 'dealDuel', duel: duel.id }).catch(unlessRefused));
}

function unlessRefused(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

interface Challenge extends Pick<Invitation, 'difficulty'> {
  readonly user: User;
  readonly member: Member | null;
  readonly context: InteractionContextType | null;
}

export function challenge(call: Call, { user, member, context, difficulty }: Challenge): Promise<void> {
  if (user.bot) throw refusal('refusal.duelWithBot');
  if (context === InteractionContextType.BotDM) throw refusal('refusal.duelNeedsCompany');
  return invite(call, { guest: { playerId: user.id, name: displayName(user, member) }, place: call.place, difficulty });
}

export function askForRematch(call: Call, id: number): Promise<void> {
  return invite(call, rematchOf(call.play, call.actor, id, call.place));
}
