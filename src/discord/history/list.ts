import { type HistoryEntry, type HistoryPage, type HistoryWish, historyOf, RESULTS } from '../../play/history/index.ts';
import { dotted, type Part, type Words } from '../../words/words.ts';
import type { Action } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { opponentText } from '../interactions/names.ts';
import { MAX_CHOICE_LENGTH, MAX_CHOICES, type Menu, pageLabel, pagerButtons, type View } from '../interactions/view.ts';
import { dealKind, footnote, HINTED, lines, moment, starWords } from '../interactions/words.ts';

/** A menu's choice that asks for no filter. */
export const ANY = 'all';
/** With no more, Previous and Next will do. */
const FEW_PAGES = 3;

const SIGNS = { won: '✅', lost: '❌', givenUp: '🏳️', viewed: '👁️', open: '▶️' };

export function entryParts({ verdict, moves, stars, assisted }: HistoryEntry, words: Words): Part[] {
  return [words.tell(verdict), words.say('count.moves', { count: moves }), starWords(stars), assisted && HINTED];
}

function entryLine(entry: HistoryEntry, words: Words): string {
  const title = `${SIGNS[entry.result ?? 'open']} **${words.tell(entry.title)}**`;
  return dotted(title, opponentText(entry), ...entryParts(entry, words));
}

function gamesMenu({ entries }: HistoryPage, wish: HistoryWish, words: Words): Menu {
  const options = entries.map((entry) => {
    const [verdict, moves, ...marks] = entryParts(entry, words);
    return {
      label: dotted(words.tell(entry.title), entry.opponent?.name, moves),
      value: String(entry.id),
      description: dotted(
        verdict,
        entry.canResume && words.say('history.canResume'),
        ...marks,
        dealKind(entry, words),
      ).slice(0, MAX_CHOICE_LENGTH),
    };
  });
  return { placeholder: words.say('menu.history'), action: { do: 'pastGame', ...wish }, options };
}

function filterMenu(action: Action, values: readonly string[], chosen: string, nameOf: (value: string) => string) {
  const options = [ANY, ...values].map((value) => ({ label: nameOf(value), value }));
  return { placeholder: nameOf(chosen), action, options };
}

/** Pages spread evenly from the first to the last. */
function pagesMenu({ page, pages }: HistoryPage, wish: HistoryWish, words: Words): Menu {
  const count = Math.min(pages, MAX_CHOICES);
  const nameOf = (index: number) => words.say('standings.page', { page: index + 1, pages });
  const options = Array.from({ length: count }, (_, step) => Math.round((step * (pages - 1)) / (count - 1)));
  return {
    placeholder: nameOf(page),
    action: { do: 'history', ...wish, set: 'page' },
    options: options.map((index) => ({ label: nameOf(index), value: String(index) })),
  };
}

export function historyView(shown: HistoryPage, { family, result }: HistoryWish, words: Words): View {
  const { entries, games, page, pages, families } = shown;
  const filter = { family, result };
  const wish = { ...filter, page };
  const isEmpty = games === 0 && !family && !result;
  const filters = [
    filterMenu({ do: 'history', result, set: 'family' }, families, family ?? ANY, (family) =>
      words.say('history.family', { family }),
    ),
    filterMenu({ do: 'history', family, set: 'result' }, RESULTS, result ?? ANY, (result) =>
      words.say('history.result', { result }),
    ),
  ];
  // A date on each line would wrap it on a phone.
  const span = games > 0 && [entries[entries.length - 1], entries[0]].map(({ at }) => moment(at, 'd')).join(' – ');
  const pager = pagerButtons(shown, (page) => ({ do: 'history', ...filter, page }), words).flat();
  return {
    content: lines(
      `**${words.say('button.history')}**`,
      games === 0 && words.say(isEmpty ? 'history.empty' : 'history.noMatch'),
      ...entries.map((entry) => entryLine(entry, words)),
      footnote(dotted(games > 0 && words.say('history.games', { count: games }), pageLabel(shown, words), span)),
    ),
    rows: [
      ...(games > 0 ? [gamesMenu(shown, wish, words)] : []),
      ...(isEmpty ? [] : filters),
      ...(pages > FEW_PAGES ? [pagesMenu(shown, filter, words)] : []),
      [...pager, { label: words.say('button.download'), action: { do: 'download' } }],
    ],
  };
}

/** With no wish, in a new message. */
export async function showHistory({ play, actor, respond, words }: Call, wish?: HistoryWish): Promise<unknown> {
  if (!wish) respond.expectNewMessage();
  return respond.show(historyView(await historyOf(play, actor, wish ?? {}), wish ?? {}, words));
}
