import type { Forgotten } from '../../play/player/index.ts';
import { awaitsRace, type StalePost } from '../../play/posts/index.ts';
import type { Words } from '../../words/words.ts';
import { withNamesThatFit } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';

export { SETTINGS, settingsView } from './settings-view.ts';

/** A list of posts out of reach that is longer, or does not fit the message, comes as a file too. */
const MOST_LINKS = 8;

export function forgetView(player: string, words: Words): View {
  return {
    content: words.say('forget.question'),
    rows: [
      [
        { label: words.say('button.deleteEverything'), action: { do: 'forget', player, sure: true }, style: 'danger' },
        { label: words.say('button.cancel'), action: { do: 'forget', player, sure: false } },
      ],
    ],
  };
}

/** Outside servers a post is filed under its conversation. */
function linkTo({ guildId, channelId, messageId }: StalePost): string {
  return `https://discord.com/channels/${guildId === channelId ? '@me' : guildId}/${channelId}/${messageId}`;
}

function isRace(post: StalePost): boolean {
  return post.table === 'race_posts' || (post.table === 'command_answers' && post.racePhase !== null);
}

export function forgottenView(forgotten: Forgotten, unreachable: readonly StalePost[], words: Words): View {
  const { kept, staysHidden, posts } = forgotten;
  const reached = posts.filter((post) => !unreachable.includes(post));
  const deleting = reached.filter(({ table }) => table === 'command_answers').length;
  const editing = reached.length - deleting;
  const links = unreachable.map(linkTo);
  const staying = words.say('forget.unreachable', { count: links.length });
  const content = withNamesThatFit(Math.min(links.length, MOST_LINKS), (shown) =>
    lines(
      words.say(staysHidden || links.length > 0 ? 'forget.doneExcept' : 'forget.done'),
      deleting > 0 && words.say('forget.deleting', { count: deleting }),
      reached.some(awaitsRace) && words.say('forget.afterRace'),
      editing > 0 && words.say('forget.editing', { count: editing }),
      links.length > 0 && staying,
      ...links.slice(0, shown),
      unreachable.some(({ table }) => table === 'challenge_posts') && words.say('forget.pressRefresh'),
      unreachable.some(isRace) && words.say('forget.pressStandings'),
      ...kept.map((what) => footnote(words.tell(what))),
      staysHidden && footnote(words.say('forget.staysHidden')),
      footnote(words.say('forget.beyondReach')),
    ),
  );
  if (links.every((link) => content.includes(link))) return { content };
  return { content, file: { name: 'posts.txt', data: Buffer.from(lines(...links)), alt: staying } };
}
