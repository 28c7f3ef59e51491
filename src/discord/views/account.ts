import type { StalePost } from '../../store/posts.ts';
import { ENGLISH } from '../../words/languages.ts';
import type { Words } from '../../words/words.ts';
import type { View } from '../view.ts';
import { footnote, lines } from './words.ts';

export { SETTINGS, settingsView } from './settings.ts';

/** The list of posts out of reach stops here, to fit a message. */
const MOST_LINKS = 8;

export function forgetView(player: string, words: Words = ENGLISH): View {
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

/** What forgetting a player could not do at once. */
export interface Remains {
  readonly staysHidden: boolean;
  readonly staysStruck?: boolean;
  /** How many posts are being edited. */
  readonly editing: number;
  readonly unreachable: readonly StalePost[];
}

/** Outside servers a post is filed under its conversation. */
function linkTo({ guildId, channelId, messageId }: StalePost): string {
  return `https://discord.com/channels/${guildId === channelId ? '@me' : guildId}/${channelId}/${messageId}`;
}

export function forgottenView(keepsHintMark: boolean, words: Words = ENGLISH, remains?: Remains): View {
  const { staysHidden = false, staysStruck = false, editing = 0, unreachable = [] } = remains ?? {};
  return {
    content: lines(
      words.say(staysHidden || unreachable.length > 0 ? 'forget.doneExcept' : 'forget.done'),
      editing > 0 && words.say('forget.editing', { count: editing }),
      unreachable.length > 0 && words.say('forget.unreachable', { count: unreachable.length }),
      ...unreachable.slice(0, MOST_LINKS).map(linkTo),
      unreachable.some(({ table }) => table === 'challenge_posts') && words.say('forget.pressRefresh'),
      unreachable.some(({ table }) => table === 'race_posts') && words.say('forget.pressStandings'),
      keepsHintMark && footnote(words.say('forget.hintMark')),
      staysStruck && footnote(words.say('forget.staysStruck')),
      staysHidden && footnote(words.say('forget.staysHidden')),
      remains && footnote(words.say('forget.beyondReach')),
    ),
  };
}

export const KEPT: View = { content: ENGLISH.say('forget.kept') };
