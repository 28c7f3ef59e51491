import { batch, computed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { phrase } from '../../../rules/phrase.ts';
import { type Account, MOST_EDITS, type ServerMessage } from '../../protocol.ts';
import type { AnswerTo, RequestName, TableRequest } from '../../server/features.ts';
import { onTimeInDoubt, setServerTime } from '../core/server-time.ts';
import { showOnBoard } from '../core/sheet.tsx';
import {
  account,
  amendable,
  awaited,
  connection,
  neighbours,
  onChange,
  picked,
  problem,
  races,
  raceTerms,
  showGame,
  shownGame,
  whyClosed,
  words,
} from '../core/state.ts';
import { clearTab, keep, recall } from '../core/storage.ts';
import { gameFrom, type Stored } from '../game/game.ts';
import { forgetPlayer, forgetSession, isForgotten, noteSession, playerOf, preferSession } from '../player/sessions.ts';
import {
  backlog,
  gamesToSend,
  keepGamesStored,
  putGamesAway,
  takeCatchUp,
  takeGame,
  takeStoredGames,
} from './backlog.ts';
import { pause } from './http.ts';
import { copyFor, gamesRequest, keepCopyStored, laterKept, takeGames, turnedTo } from './kept-games.ts';
import { loadLanguage } from './language.ts';
import { type Reply, Socket } from './socket.ts';

/** Keeps a held-down Undo key within the server's limit on messages. */
const BATCH_GAP_MS = 60;
/** How long a new tab waits for the server before it shows what the browser has. */
const PATIENCE_MS = 1500;
const LIST_AFTER_MS = 1000;
const NEEDS_CONNECTION = phrase('table.needsLink');

let socket: Socket | undefined;
let saving: Promise<void> | null = null;
const hasMovesToSend = computed(() => connection.value === 'up' && gamesToSend.value.length > 0);

/** Makes a request about the game as the server has it by then. */
export type RequestFor<Asked extends TableRequest = TableRequest> = (game: Pick<Stored, 'id' | 'revision'>) => Asked;

function refOf({ id, revision }: Stored): Pick<Stored, 'id' | 'revision'> {
  return { id, revision };
}

function takeAccount(latest: Account): void {
  keep('account', latest);
  account.value = latest;
  if (latest.language !== words.value.language) void loadLanguage(latest.language);
}

let listing: ReturnType<typeof setTimeout> | undefined;

/** Once the moves that are being made elsewhere have paused. */
function listGamesSoon(): void {
  clearTimeout(listing);
  listing = setTimeout(() => askQuietly(gamesRequest()), LIST_AFTER_MS);
}

function hear(message: ServerMessage): void {
  const heard = message.type === 'answer' ? (message.value as AnswerTo<RequestName>) : message;
  if ('account' in heard) takeAccount(heard.account);
  if ('neighbours' in heard) neighbours.value = heard.neighbours;
  if ('unfinishedIds' in heard) takeGames(heard);
  if (message.type === 'otherGame') listGamesSoon();
  if (message.type === 'welcome') {
    takeStoredGames();
    // On a new connection even an older game is the truth, as after a restore.
    takeGame(message.game);
  } else if ('game' in heard && heard.game) {
    const known = shownGame.value?.saved;
    const isOvertaken = known?.id === heard.game.id && known.revision > heard.game.revision;
    if (!isOvertaken) takeGame(heard.game);
  }
  if ('races' in heard) {
    setServerTime(heard.now);
    raceTerms.value = heard.raceTerms;
    races.value = heard.races;
  }
  if (message.type !== 'welcome') return;
  if (problem.value === NEEDS_CONNECTION) problem.value = null;
  turnedTo.value = null;
  connection.value = 'up';
}

/** The server's own words ask the player to try again, which here the page does for them. */
async function waitToRetry(ms: number): Promise<void> {
  const delayed = phrase('table.saveDelayed');
  problem.value = delayed;
  await pause(ms);
  if (problem.value === delayed) problem.value = null;
}

/** One batch at a time, each naming the revision that it follows, so that none can go in twice or out of order. */
async function sendEdits(to: Socket): Promise<void> {
  while (hasMovesToSend.value) {
    const earlier = backlog.value.at(0);
    const [{ saved, unsent }] = gamesToSend.value;
    const fields = { game: refOf(saved), edits: unsent.slice(0, MOST_EDITS) };
    const reply = await to.request({ do: earlier ? 'catchUp' : 'edit', ...fields });
    if (!reply) return;
    const now = shownGame.value?.saved;
    if ('retryMs' in reply && reply.retryMs !== undefined) await waitToRetry(reply.retryMs);
    else if (earlier) takeCatchUp(earlier, reply as NonNullable<Reply<'catchUp'>>);
    else if ('why' in reply && now?.id === saved.id && now.revision === saved.revision) {
      showGame(gameFrom(now));
      const lost = phrase('table.backlog.refused', { title: saved.title, count: unsent.length, why: reply.why });
      problem.value = reply.why.code === 'refusal.dailyClosed' ? lost : reply.why;
    }
    await pause(BATCH_GAP_MS);
  }
}

function save(): void {
  if (saving || !socket || !hasMovesToSend.value) return;
  saving = sendEdits(socket).finally(() => {
    saving = null;
    save();
  });
}

/** Once what the browser keeps of the session has been seen to. */
export function leaveTable(): void {
  socket?.close();
  whyClosed.value = 'sessionEnded';
  putGamesAway();
  clearTab();
  keep('signIn', { link: null, session: null });
}

/** With no server to ask: another tab may have saved later moves of this tab's game, or have some unsent. */
function takeWhatTabsKept(): void {
  const game = shownGame.value;
  const later = game?.unsent.length === 0 && laterKept(game.saved);
  if (later) showGame(gameFrom(later));
  takeStoredGames();
}

/**
 * Shows the tab's own game, or in a new tab one with unsent moves. Otherwise the server knows better which game was
 * played last. Returns what shows the browser's copy instead, if it does not answer.
 */
function restoreTable(session: string): () => void {
  const [inTab, copy] = [recall('game'), copyFor(playerOf(session))];
  account.value = recall('account') ?? copy?.account ?? null;
  shownGame.value = inTab && gameFrom(inTab.saved, inTab.unsent);
  keepGamesStored();
  function showCopy(): void {
    if (connection.value !== 'connecting' || whyClosed.value) return;
    batch(() => {
      if (!shownGame.value && copy?.game) {
        showGame(gameFrom(copy.game));
        turnedTo.value = copy.turnedTo;
      }
      takeWhatTabsKept();
    });
  }
  if (!inTab && copy?.game && recall(`unsent.${copy.game.id}`)) showCopy();
  return showCopy;
}

export function connect(session: string, locale: string): void {
  const showCopy = restoreTable(session);
  setTimeout(showCopy, PATIENCE_MS);
  keepCopyStored();
  onTimeInDoubt(() => connection.value === 'up' && socket?.request({ do: 'races' }));
  onChange(hasMovesToSend, save);
  // The list is at hand before the connection is lost. A game that leaves the table may have joined it.
  const shownWhileUp = computed(() => connection.value === 'up' && shownGame.value?.saved.id);
  onChange(shownWhileUp, () => askQuietly(gamesRequest()));
  for (const type of ['storage', 'pageshow'])
    addEventListener(type, () => {
      if (isForgotten(session) || whyClosed.value === 'sessionEnded') leaveTable();
      // With no server to pass moves between tabs, two of one game would part ways, and only one could be saved.
      else if (connection.value !== 'up' && !whyClosed.value) takeWhatTabsKept();
    });
  socket = new Socket(session, {
    hello() {
      const game = shownGame.value?.saved.id;
      return { type: 'hello', session, locale, game, hasTurned: game === turnedTo.value };
    },
    hear(message) {
      if (recall('signIn')?.session === session) {
        if (message.type === 'welcome') noteSession(session, message.account.playerId);
        if (message.type === 'welcome' || message.type === 'answer') preferSession(session);
      }
      hear(message);
    },
    lost(reason, isPlayerGone) {
      if (!reason) showCopy();
      connection.value = 'down';
      neighbours.value = [];
      if (reason === 'sessionEnded') {
        // Only then is a move that has just been typed stored.
        amendable.value = null;
        if (isPlayerGone && account.value) forgetPlayer(account.value.playerId);
        forgetSession(session);
        leaveTable();
      } else if (reason) whyClosed.value = reason === 'badMessage' ? 'outdated' : reason;
    },
  });
}

/** Holds nothing up, and shows nothing. */
export async function askQuietly<Asked extends TableRequest>(request: Asked): Promise<Reply<Asked['do']>> {
  return connection.value === 'up' && socket ? socket.request(request) : null;
}

/** Asks without holding anything up, and shows a refusal. Any game in the answer is on the table when this resolves. */
export async function fetchAnswer<Asked extends TableRequest>(request: Asked): Promise<AnswerTo<Asked['do']> | null> {
  const steps = shownGame.value?.steps;
  const reply = await askQuietly(request);
  if (reply && 'value' in reply) return reply.value;
  // Playing on while a hint is sought outdates the question, which is nothing to complain of.
  if (!reply || steps === shownGame.value?.steps) problem.value = reply?.why ?? NEEDS_CONNECTION;
  return null;
}

/** For when what the game offers may have changed without a move. */
export function lookAgain(): void {
  if (connection.value === 'up') void socket?.request({ do: 'look' });
}

/** For what the player asks by a button: one thing at a time, after their moves so far are saved. */
export async function ask<Asked extends TableRequest>(make: RequestFor<Asked>): Promise<AnswerTo<Asked['do']> | null> {
  const request = () => make(shownGame.value ? refOf(shownGame.value.saved) : { id: 0, revision: 0 });
  if (awaited.value) return null;
  awaited.value = request().do;
  problem.value = null;
  picked.value = null;
  amendable.value = null;
  await saving;
  const answer = await fetchAnswer(request());
  awaited.value = null;
  return answer;
}

/** For a request whose answer is the game to show. Resolves to whether it came. */
export async function openGame(request: TableRequest | RequestFor): Promise<boolean> {
  const answer = await ask(typeof request === 'function' ? request : () => request);
  if (answer) showOnBoard();
  return answer !== null;
}

/** What a sheet shows from the server, asked for again when `inputs` change and when the connection is back. */
export function useAnswer<Asked extends TableRequest>(request: Asked, inputs: unknown[] = []) {
  const [answer, setAnswer] = useState<AnswerTo<Asked['do']> | null>(null);
  useEffect(() => {
    void Promise.resolve(saving)
      .then(() => fetchAnswer(request))
      .then(setAnswer);
  }, [connection.value, ...inputs]);
  return answer;
}
