import { PermissionFlagsBits } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { inMemory, type Play, Refusal, refusal } from '../../play/core/index.ts';
import { hasActivityOpenedIn, hasReachedActivity, LINK_MS } from '../../play/player/index.ts';
import type { Words } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import type { Button } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';

/** None where the table is off. It asks for a private link, so it is safe on a public message. */
export function tableButtons({ table }: Pick<Play, 'table'>, slot: string, words: Words): Button[] {
  return table ? [{ label: words.say('button.table'), action: { do: 'table', slot } }] : [];
}

/** Always in a new private message, as whoever has the link plays as its owner. */
async function sendLink(call: Call, slot: string | null, text: string, beside: Button[] = []): Promise<unknown> {
  const { play, actor, words, respond } = call;
  if (!play.table) throw refusal('refusal.noTable');
  respond.expectNewMessage();
  const shareChannelId = actor.guildId !== null && call.mayPost ? call.channelId : null;
  const token = await call.perform({ do: 'tableLink', wish: { slot, shareChannelId } });
  const url = `${play.table.url}#${token}`;
  const terms = footnote(words.say('link.terms', { minutes: LINK_MS / 60_000 }));
  return respond.reply({
    // As code it is not unfurled, and a finger that means to copy it cannot open it, which would spend it.
    content: lines(text, words.say('link.toCopy'), `\`${url}\``, terms),
    rows: [[{ label: words.say('button.openTable'), url }, ...beside]],
  });
}

function pointToLink(words: Words, key: 'link.cannotOpen' | 'link.ifNotOpen'): string {
  return words.say(key, { button: words.say('button.openTable') });
}

export function showTableLink(call: Call, slot: string | null): Promise<unknown> {
  const { play, words } = call;
  if (!play.table?.isActivity) return sendLink(call, slot, words.say('link.offer'));
  const launch: Button = { label: words.say('button.openInDiscord'), action: { do: 'launch', slot } };
  return sendLink(call, slot, lines(words.say('link.offer'), pointToLink(words, 'link.ifNotOpen')), [launch]);
}

export const LAUNCH = {
  /** How long a launch may take to lead to a sign-in. */
  waitMs: 8000,
  /** Discord opens an unverified Activity only in servers with fewer members. */
  largeServer: 25,
};

/** Where only a verified Activity opens, or no link is on the screen, it must be known to have opened here. */
function isInDoubt({ play, actor, member, permissions, respond }: Call): boolean {
  if (permissions?.has(PermissionFlagsBits.UseEmbeddedActivities) === false) return true;
  const isLarge = (member?.guild.memberCount ?? 0) >= LAUNCH.largeServer;
  return (isLarge || !respond.sourceId) && !hasActivityOpenedIn(play, actor.venueId);
}

/** By message. Only a link's own message has the button, so one player presses it. */
const lastLaunches = inMemory(() => new LRUCache<string, number>({ max: 1000 }));

/** Notes this press, unless one just before it is seeing to the link. */
function isSecondTap({ play, respond: { sourceId } }: Call): boolean {
  if (!sourceId) return false;
  if (play.now() - (lastLaunches(play).get(sourceId) ?? 0) < LAUNCH.waitMs) return true;
  lastLaunches(play).set(sourceId, play.now());
  return false;
}

/**
 * Discord may take a launch and open nothing, and no API names the testers for whom an unverified Activity opens. So a
 * link follows: at once where the launch is in doubt, and otherwise if no sign-in does.
 */
export async function launchActivity(call: Call, slot: string | null): Promise<void> {
  const { play, actor, words, perform, respond } = call;
  const sendInCase = () => sendLink(call, slot, pointToLink(words, 'link.ifNotOpen'));
  const isOn = play.table?.isActivity;
  const launchedAt = play.now();
  // The Activity opens the game last played, so the one that was asked for is made that while the page loads.
  const opened = isOn && perform({ do: 'launch', slot }).catch((error) => error);
  const isTaken = isOn && (await respond.launchActivity());
  if (isSecondTap(call)) await respond.acknowledge();
  else if (!isTaken) await sendLink(call, slot, pointToLink(words, 'link.cannotOpen'));
  else if (isInDoubt(call)) await sendInCase();
  else call.later(LAUNCH.waitMs, async () => hasReachedActivity(play, actor, launchedAt) || sendInCase());
  // Where that game is refused, the table has the last one.
  const result = await opened;
  if (result instanceof Error && !(result instanceof Refusal)) throw result;
}
