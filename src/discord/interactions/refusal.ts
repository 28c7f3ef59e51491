import { Refusal } from '../../play/core/index.ts';
import type { Phrase } from '../../rules/result.ts';
import { inviteUrl } from '../connection/client.ts';
import type { Call } from './call.ts';
import type { Button, View } from './view.ts';
import { footnote, lines, plain } from './words.ts';

/** The server lacks the bot, which its invite link would add. */
export class BotMissing extends Refusal {}

/** The link is also written out, to be copied to someone who manages the server. */
function invitationView({ words, applicationId }: Call, refusal: BotMissing): View {
  const url = inviteUrl(applicationId);
  return { content: `${plain(words.tell(refusal))}\n<${url}>`, rows: [[{ label: words.say('button.addBot'), url }]] };
}

/** Says why not, above the ways on. */
export function replyToRefusal(
  { respond, words }: Call,
  refusal: Refusal,
  rows: readonly (readonly Button[])[] = [],
  warning?: Phrase,
): Promise<unknown> {
  return respond.reply({
    content: lines(plain(words.tell(refusal)), warning && footnote(words.tell(warning))),
    rows: rows.filter((row) => row.length > 0),
  });
}

export function answerRefusal(call: Call, refusal: Refusal): Promise<unknown> {
  if (refusal instanceof BotMissing) return call.respond.reply(invitationView(call, refusal));
  for (const feature of call.features) {
    const answer = feature.answerRefusal?.(call, refusal);
    if (answer) return answer;
  }
  return replyToRefusal(call, refusal);
}
