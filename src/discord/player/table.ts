import { type Play, Refusal, refusal } from '../../play/core/index.ts';
import { LINK_MS } from '../../play/player/index.ts';
import type { Words } from '../../words/words.ts';
import { Undelivered } from '../interactions/answer-client.ts';
import type { Call } from '../interactions/call.ts';
import type { Button } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';

/** None where the table is off. It asks for a private link, so it is safe on a public message. */
export function tableButtons({ table }: Pick<Play, 'table'>, slot: string, words: Words): Button[] {
  return table ? [{ label: words.say('button.table'), action: { do: 'table', slot } }] : [];
}

/** Always in a new private message, as whoever has the link plays as its owner. */
export async function showTableLink(call: Call, slot: string | null): Promise<unknown> {
  const { play, actor, words, respond } = call;
  if (!play.table) throw refusal('refusal.noTable');
  respond.expectNewMessage();
  const shareChannelId = actor.guildId !== null && call.mayPost ? call.channelId : null;
  const token = await call.perform({ do: 'tableLink', wish: { slot, shareChannelId } });
  const launch: Button = { label: words.say('button.openInDiscord'), action: { do: 'launch', slot } };
  return respond.reply({
    content: lines(words.say('link.offer'), footnote(words.say('link.terms', { minutes: LINK_MS / 60_000 }))),
    rows: [
      [
        { label: words.say('button.openTable'), url: `${play.table.url}#${token}` },
        ...(play.table.isActivity ? [launch] : []),
      ],
    ],
  });
}

/** The Activity opens the game last played, so the one that was asked for is made that while the page loads. */
export async function launchActivity({ play, perform, respond }: Call, slot: string | null): Promise<void> {
  if (!play.table?.isActivity) throw refusal('refusal.noActivity');
  const opened = perform({ do: 'launch', slot }).catch((error) => error);
  await respond.launchActivity().catch((error) => {
    throw error instanceof Undelivered && error.isRejected ? refusal('refusal.noActivity') : error;
  });
  // Where that game is refused, the Activity has the last one.
  const result = await opened;
  if (result instanceof Error && !(result instanceof Refusal)) throw result;
}
