import { batch, computed, signal } from '@preact/signals';
import { phrase } from '../../../rules/phrase.ts';
import type { Refused, Snapshot } from '../../protocol.ts';
import {
  account,
  amendable,
  news,
  onChange,
  problem,
  showGame,
  shownGame,
  shownReview,
  startAfresh,
} from '../core/state.ts';
import { keep, recall, recallAll, type Unsent } from '../core/storage.ts';
import { confirmed, gameFrom, type Stored } from '../game/game.ts';
import type { Reply } from './socket.ts';

// Unsent moves stay with the game that they were made on, whichever game is on the table.

/** The player's other games with unsent moves. */
export const backlog = signal<readonly Unsent[]>([]);

const unsentGames = computed((): readonly Unsent[] => {
  const game = shownGame.value;
  if (!game?.unsent.length) return backlog.value;
  return [...backlog.value, { saved: game.saved, unsent: game.unsent, playerId: account.value?.playerId ?? null }];
});

/** Those with moves that can no longer be amended, and only those moves. */
export const gamesToSend = computed(() =>
  unsentGames.value
    .map((game) => ({ ...game, unsent: game.unsent.filter((edit) => edit !== amendable.value) }))
    .filter(({ unsent }) => unsent.length > 0),
);

export const unsentCount = computed(() => unsentGames.value.reduce((count, { unsent }) => count + unsent.length, 0));

/** The revision that its moves lead to. */
const reachOf = ({ saved, unsent }: Omit<Unsent, 'playerId'>) => saved.revision + unsent.length;

function storedReach({ saved }: Unsent): number {
  const stored = recall(`unsent.${saved.id}`);
  return stored ? reachOf(stored) : 0;
}

export function keepGamesStored(): void {
  onChange(shownGame, (game) => keep('game', game && { saved: game.saved, unsent: game.unsent }));
  onChange(gamesToSend, (games, before) => {
    // Another tab may have played on, and the line that goes furthest stays.
    for (const each of games) if (reachOf(each) > storedReach(each)) keep(`unsent.${each.saved.id}`, each);
    for (const had of before) {
      const isDone = !games.some(({ saved }) => saved.id === had.saved.id);
      if (isDone && storedReach(had) <= reachOf(had)) keep(`unsent.${had.saved.id}`, null);
    }
  });
}

const isOwn = ({ playerId }: Unsent) => !playerId || playerId === account.value?.playerId;

/** Takes on what the player's other tabs, open or closed, have not sent. */
export function takeStoredGames(): void {
  const game = shownGame.value;
  const own = (recallAll('unsent') ?? backlog.value).filter(isOwn);
  const same = own.find(({ saved }) => saved.id === game?.saved.id);
  const isAhead = same && game && (game.unsent.length === 0 || reachOf(same) > reachOf(game));
  batch(() => {
    backlog.value = own.filter((each) => each !== same);
    if (isAhead) showGame(gameFrom(same.saved, same.unsent));
  });
}

/** Turns to a game without the server. Unsent moves know the game that they follow better than `kept` does. */
export function showKeptGame(kept: Stored): void {
  const games = unsentGames.value;
  const waiting = games.find(({ saved }) => saved.id === kept.id);
  startAfresh(() => {
    shownGame.value = gameFrom(waiting?.saved ?? kept, waiting?.unsent);
    backlog.value = games.filter((each) => each !== waiting);
  });
}

/** For a player who is no longer signed in. Only the moves that are still stored are left. */
export function putGamesAway(): void {
  startAfresh(() => {
    shownGame.value = null;
    backlog.value = recallAll('unsent')?.filter(({ playerId }) => playerId === account.value?.playerId) ?? [];
    if (backlog.value.length === 0) account.value = null;
  });
}

export function takeGame(saved: Snapshot | null): void {
  const isSame = shownGame.value?.saved.id === saved?.id;
  const games = unsentGames.value;
  const waiting = games.find((each) => each.saved.id === saved?.id);
  const known = isSame ? shownGame.value : waiting && gameFrom(waiting.saved, waiting.unsent);
  const game = saved && known && confirmed(known, saved);
  // A review is of its own moves, so it stays open while its game is played elsewhere.
  const review = isSame ? shownReview.value : null;
  if (game && isSame) shownGame.value = game;
  else
    startAfresh(() => {
      shownGame.value = game ?? (saved && gameFrom(saved));
      shownReview.value = review;
      backlog.value = games.filter((each) => each !== waiting);
      if (waiting && !game) problem.value = phrase('table.movedOn');
    });
}

/** Takes in the server's word on a batch from the backlog. */
export function takeCatchUp(sent: Unsent, reply: NonNullable<Reply<'catchUp'>>): void {
  if (!backlog.value.includes(sent)) return;
  const { id, title } = sent.saved;
  const others = backlog.value.filter((each) => each !== sent);
  const refused = (why: Refused['why'], count: number) => phrase('table.backlog.refused', { title, count, why });
  if ('why' in reply) {
    const isKnownOwn = sent.playerId !== null;
    backlog.value = others;
    if (isKnownOwn) problem.value = refused(reply.why, sent.unsent.length);
    // They may be another player's, or have met a fault, so the next table tries again.
    if (!isKnownOwn || reply.why.code !== 'refusal.gameGone') keep(`unsent.${id}`, sent);
    return;
  }
  const { caughtUp, why } = reply.value;
  const left = confirmed(gameFrom(sent.saved, sent.unsent), caughtUp)?.unsent;
  backlog.value = left?.length && !why ? [{ ...sent, saved: caughtUp, unsent: left }, ...others] : others;
  if (!left) problem.value = phrase('table.backlog.movedOn', { title });
  else if (left.length === 0) news.value = phrase('table.backlog.saved', { title });
  else if (why) problem.value = refused(why, left.length);
}
