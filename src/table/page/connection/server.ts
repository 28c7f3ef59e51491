import { phrase } from '../../../rules/phrase.ts';
import { type Account, MOST_EDITS, type ServerMessage, type Snapshot } from '../../protocol.ts';
import type { AnswerTo, RequestName, TableRequest } from '../../server/features.ts';
import { CLEARED, state, update, watch } from '../core/state.ts';
import { clearTab, keep, recall } from '../core/storage.ts';
import { type Game, gameFrom } from '../game/game.ts';
import type { Entry } from '../player/sign-in.ts';
import { storeGames, takeCatchUp, takeGame, takeStoredGames, unsentCount } from './backlog.ts';
import { loadLanguage, pause } from './http.ts';
import { type Reply, Socket } from './socket.ts';

/** Keeps a held-down Undo key within the server's limit on messages. */
const BATCH_GAP_MS = 60;
const NEEDS_LINK = phrase('table.needsLink');

let socket: Socket | undefined;
let saving: Promise<void> | null = null;

function refOf({ id, revision }: Snapshot): Pick<Snapshot, 'id' | 'revision'> {
  return { id, revision };
}

function takeAccount(account: Account): void {
  keep('account', account);
  update({ account });
  if (account.language !== state.words.language) void loadLanguage(account.language);
}

function hear(message: ServerMessage): void {
  const news = message.type === 'answer' ? (message.value as AnswerTo<RequestName>) : message;
  if ('account' in news) takeAccount(news.account);
  if ('neighbours' in news) update({ neighbours: news.neighbours });
  if (message.type === 'welcome') {
    takeStoredGames();
    // On a new connection even an older game is the truth, as after a restore.
    takeGame(message.game);
  } else if ('game' in news && news.game) {
    const known = state.game?.saved;
    const isOvertaken = known?.id === news.game.id && known.revision > news.game.revision;
    if (!isOvertaken) takeGame(news.game);
  }
  if ('races' in news) update({ races: news.races, serverLeadMs: news.now - Date.now() });
  if (message.type !== 'welcome') return;
  const problem = state.problem?.code === NEEDS_LINK.code ? null : state.problem;
  update({ link: 'up', problem, ...(!message.game && { dialog: { name: 'new' } }) });
}

/** The server's own words ask the player to try again, which here the page does for them. */
async function waitToRetry(ms: number): Promise<void> {
  const problem = phrase('table.saveDelayed');
  update({ problem });
  await pause(ms);
  if (state.problem === problem) update({ problem: null });
}

/** One batch at a time, each naming the revision that it follows, so that none can go in twice or out of order. */
async function sendEdits(to: Socket): Promise<void> {
  while (state.link === 'up' && unsentCount(state) > 0) {
    const earlier = state.backlog.at(0);
    const { saved, unsent } = earlier ?? (state.game as Game);
    const batch = { game: refOf(saved), edits: unsent.slice(0, MOST_EDITS) };
    const reply = await to.request({ do: earlier ? 'catchUp' : 'edit', ...batch });
    if (!reply) return;
    const now = state.game?.saved;
    if ('retryMs' in reply && reply.retryMs !== undefined) await waitToRetry(reply.retryMs);
    else if (earlier) takeCatchUp(earlier, reply as NonNullable<Reply<'catchUp'>>);
    else if ('why' in reply && now?.id === saved.id && now.revision === saved.revision)
      update({ ...CLEARED, game: gameFrom(now), problem: reply.why });
    await pause(BATCH_GAP_MS);
  }
}

function save(): void {
  if (saving || !socket || state.link !== 'up' || unsentCount(state) === 0) return;
  saving = sendEdits(socket).finally(() => {
    saving = null;
    save();
  });
}

export function connect({ session, locale }: Entry): void {
  const kept = recall('game');
  update({ account: recall('account'), game: kept && gameFrom(kept.saved, kept.unsent) });
  watch((before) => {
    storeGames(before);
    save();
  });
  // With no server to pass moves between tabs, two of one game would part ways, and only one could be saved.
  addEventListener('storage', () => state.link === 'down' && !state.shut && takeStoredGames());
  socket = new Socket(session, {
    hello: () => ({ type: 'hello', session, locale, game: state.game?.saved.id }),
    hear,
    lost(reason) {
      update({ link: 'down', neighbours: [], shut: reason === 'badMessage' ? 'outdated' : (reason ?? state.shut) });
      if (reason !== 'sessionEnded') return;
      clearTab();
      if (recall('session') === session) keep('session', null);
    },
  });
}

/** Asks without holding anything up, and shows a refusal. Any game in the answer is on the table when this resolves. */
export async function fetchAnswer<Asked extends TableRequest>(request: Asked): Promise<AnswerTo<Asked['do']> | null> {
  const steps = state.game?.steps;
  // Awaited even with no link, so that no caller can start a render from within one.
  const reply = await (state.link === 'up' ? socket?.request(request) : null);
  if (reply && 'value' in reply) return reply.value;
  // Playing on while a hint is sought outdates the question, which is nothing to complain of.
  if (!reply || steps === state.game?.steps) update({ problem: reply?.why ?? NEEDS_LINK });
  return null;
}

/** Resolves once the moves so far are saved, or the link is lost. */
export async function afterSaving(): Promise<void> {
  await saving;
}

/** For what the player asks by a button: one thing at a time, after their moves so far are saved. */
export async function ask<Asked extends TableRequest>(
  make: (game: Pick<Snapshot, 'id' | 'revision'>) => Asked,
): Promise<AnswerTo<Asked['do']> | null> {
  const request = () => make(state.game ? refOf(state.game.saved) : { id: 0, revision: 0 });
  if (state.awaited) return null;
  update({ awaited: request().do, problem: null, picked: null });
  await saving;
  const answer = await fetchAnswer(request());
  update({ awaited: null });
  return answer;
}
