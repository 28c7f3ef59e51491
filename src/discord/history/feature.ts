import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { HistoryWish } from '../../play/history/index.ts';
import { showStarted } from '../game/board.ts';
import type { Call, DiscordFeature, Presses } from '../interactions/call.ts';
import { footnote, lines } from '../interactions/words.ts';
import { DATA_FILE } from './buttons.ts';
import { ANY, showHistory } from './list.ts';
import { showPastGame } from './past-game.ts';

interface HistoryActions {
  /** `set` names what a menu's choice is. With neither that nor a page, it opens a new message. */
  history: HistoryWish & { set?: keyof HistoryWish };
  pastGame: HistoryWish;
  playAgain: { id: number };
  download: object;
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends HistoryActions {}
}

/** Discord takes a file of up to 10 MiB. */
const MOST_PLAIN_BYTES = 8 << 20;

async function sendDownload({ perform, respond, words }: Call): Promise<unknown> {
  respond.expectNewMessage();
  const { data, games } = await perform({ do: 'download' });
  const isPacked = data.length > MOST_PLAIN_BYTES;
  const says = words.say('history.downloaded', { count: games });
  return respond.reply({
    content: lines(says, footnote(words.say('history.howToImport'))),
    file: {
      name: `${DATA_FILE}.${isPacked ? 'txt.gz' : 'txt'}`,
      data: isPacked ? await promisify(gzip)(data) : data,
      alt: says,
    },
  });
}

const presses: Presses<HistoryActions> = {
  history: {
    leadsTo: null,
    run(call, { do: _, set, ...wish }, choice) {
      if (set === 'page') return showHistory(call, { ...wish, page: Number(choice) || 0 });
      if (set) return showHistory(call, { ...wish, [set]: choice === ANY ? undefined : choice });
      return showHistory(call, wish.page === undefined ? undefined : wish);
    },
  },
  pastGame: { leadsTo: null, run: (call, { do: _, ...wish }, choice) => showPastGame(call, Number(choice), wish) },
  playAgain: {
    leadsTo: 'playAgain',
    async run(call, { id }) {
      call.respond.expectNewMessage();
      return showStarted(call, await call.perform({ do: 'playAgain', id }));
    },
  },
  download: { leadsTo: 'download', run: sendDownload },
};

export const DISCORD_HISTORY: DiscordFeature = { presses };
