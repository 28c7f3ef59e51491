import { phrase } from '../../../words/phrase.ts';
import { type Account, type Answers, MOST_EDITS, type ServerMessage, type Snapshot } from '../../protocol.ts';
import type { Request } from '../../requests.ts';
import { confirmed, type Game, gameFrom } from '../game/game.ts';
import { CLEARED, state, update, watch } from '../state.ts';
import { keep, recall } from '../storage.ts';
import { loadLanguage, pause } from './http.ts';
import type { Entry } from './sign-in.ts';
import { Socket } from './socket.ts';

/** Keeps a held-down Undo key within the server's limit on messages. */
const BATCH_GAP_MS = 60;

let socket: Socket | undefined;
let saving: Promise<void> | null = null;

function refOf({ id, revision }: Snapshot): Pick<Snapshot, 'id' | 'revision'> {
  return { id, revision };
}

function takeGame(saved: Snapshot): void {
  const game = state.game && confirmed(state.game, saved);
  if (game) update({ game });
  else
    update({ ...CLEARED, game: gameFrom(saved), problem: state.game?.unsent.length ? phrase('table.movedOn') : null });
}

function takeAccount(account: Account): void {
  keep('account', account);
  update({ account });
  if (account.language !== state.words.language) void loadLanguage(account.language);
}

function hear(message: ServerMessage): void {
  const news = message.type === 'answer' ? message.value : message;
  if ('account' in news) takeAccount(news.account);
  if ('neighbours' in news) update({ neighbours: news.neighbours });
  if ('game' in news && news.game) {
    const known = state.game?.saved;
    // A slow answer may be overtaken. On a new connection even an older game is the truth, as after a restore.
    const isOvertaken = message.type !== 'welcome' && known?.id === news.game.id && known.revision > news.game.revision;
    if (!isOvertaken) takeGame(news.game);
  }
  if ('races' in news) update({ races: news.races, serverLeadMs: news.now - Date.now() });
  if (message.type === 'welcome') update({ link: 'up', ...(!message.game && { game: null, dialog: { name: 'new' } }) });
}

/** One batch at a time, each naming the revision that it follows, so that none can go in twice or out of order. */
async function sendEdits(to: Socket): Promise<void> {
  while (state.link === 'up' && state.game?.unsent.length) {
    const { saved, unsent } = state.game;
    const reply = await to.request({ do: 'edit', game: refOf(saved), edits: unsent.slice(0, MOST_EDITS) });
    if (!reply) return;
    const now = state.game.saved;
    if ('value' in reply) await pause(BATCH_GAP_MS);
    else if (reply.retryMs !== undefined) {
      // The server's own words ask the player to try again, which here the page does for them.
      const problem = phrase('table.saveDelayed');
      update({ problem });
      await pause(reply.retryMs);
      if (state.problem === problem) update({ problem: null });
    } else if (now.id === saved.id && now.revision === saved.revision) {
      update({ ...CLEARED, game: gameFrom(now), problem: reply.why });
    }
  }
}

function save(): void {
  if (saving || !socket || state.link !== 'up' || !state.game?.unsent.length) return;
  saving = sendEdits(socket).finally(() => {
    saving = null;
    save();
  });
}

function keepGame(game: Game | null, before: Game | null): void {
  const kept = game && { saved: game.saved, unsent: game.unsent };
  keep('game', kept);
  if (kept?.unsent.length) keep('unsaved', kept);
  else if (before?.unsent.length) keep('unsaved', null);
}

export function connect({ session, locale, isNew }: Entry): void {
  const own = recall('game');
  const kept = own && (!isNew || own.unsent.length > 0) ? own : recall('unsaved');
  if (kept) update({ game: gameFrom(kept.saved, kept.unsent) });
  watch((before) => {
    if (state.game !== before.game) keepGame(state.game, before.game);
    save();
  });
  socket = new Socket(session, {
    hello: () => ({ type: 'hello', session, locale, game: state.game?.saved.id }),
    hear,
    lost(reason) {
      if (reason === 'sessionEnded' && recall('session') === session) keep('session', null);
      update({ link: 'down', neighbours: [], shut: reason === 'badMessage' ? 'outdated' : (reason ?? state.shut) });
    },
  });
}

/** Asks without holding anything up, and shows a refusal. Any game in the answer is on the table when this resolves. */
export async function fetchAnswer<Asked extends Request>(request: Asked): Promise<Answers[Asked['do']] | null> {
  const steps = state.game?.steps;
  const reply = state.link === 'up' ? await socket?.request(request) : null;
  if (reply && 'value' in reply) return reply.value;
  // Playing on while a hint is sought outdates the question, which is nothing to complain of.
  if (!reply || steps === state.game?.steps) update({ problem: reply?.why ?? phrase('table.needsLink') });
  return null;
}

/** For what the player asks by a button: one thing at a time, after their moves so far are saved. */
export async function ask<Asked extends Request>(
  make: (game: Pick<Snapshot, 'id' | 'revision'>) => Asked,
): Promise<Answers[Asked['do']] | null> {
  const request = () => make(state.game ? refOf(state.game.saved) : { id: 0, revision: 0 });
  if (state.awaited) return null;
  update({ awaited: request().do, problem: null, picked: null });
  await saving;
  const answer = await fetchAnswer(request());
  update({ awaited: null });
  return answer;
}
