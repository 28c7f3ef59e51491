import { phrase } from '../../../rules/phrase.ts';
import type { Refused, Snapshot } from '../../protocol.ts';
import type { AnswerTo } from '../../server/features.ts';
import { CLEARED, type State, state, update } from '../core/state.ts';
import { keep, recall, recallUnsent, type Unsent } from '../core/storage.ts';
import { confirmed, gameFrom } from '../game/game.ts';

// Unsent moves stay with the game that they were made on, whichever game is on the table.

/** The revision that its moves lead to. */
const reachOf = ({ saved, unsent }: Omit<Unsent, 'playerId'>) => saved.revision + unsent.length;

function unsentGames({ game, backlog, account }: State): readonly Unsent[] {
  if (!game?.unsent.length) return backlog;
  return [...backlog, { saved: game.saved, unsent: game.unsent, playerId: account?.playerId ?? null }];
}

export function unsentCount(now: State): number {
  return unsentGames(now).reduce((count, { unsent }) => count + unsent.length, 0);
}

export function storeGames(before: State): void {
  const { game, backlog } = state;
  if (game === before.game && backlog === before.backlog) return;
  keep('game', game && { saved: game.saved, unsent: game.unsent });
  const games = unsentGames(state);
  // Another tab may have played on, and the line that goes furthest stays.
  const storedReach = ({ saved }: Unsent) => {
    const stored = recall(`unsent.${saved.id}`);
    return stored ? reachOf(stored) : 0;
  };
  for (const each of games) if (reachOf(each) > storedReach(each)) keep(`unsent.${each.saved.id}`, each);
  for (const had of unsentGames(before)) {
    const isDone = !games.some(({ saved }) => saved.id === had.saved.id);
    if (isDone && storedReach(had) <= reachOf(had)) keep(`unsent.${had.saved.id}`, null);
  }
}

/** Takes on what the player's other tabs, open or closed, have not sent. */
export function takeStoredGames(): void {
  const { game, account } = state;
  const own = (recallUnsent() ?? state.backlog).filter(({ playerId }) => !playerId || playerId === account?.playerId);
  const same = own.find(({ saved }) => saved.id === game?.saved.id);
  const backlog = own.filter((each) => each !== same);
  const isAhead = same && game && (game.unsent.length === 0 || reachOf(same) > reachOf(game));
  update({ backlog, ...(isAhead && { ...CLEARED, game: gameFrom(same.saved, same.unsent) }) });
}

export function takeGame(saved: Snapshot | null): void {
  const isSame = state.game?.saved.id === saved?.id;
  const games = unsentGames(state);
  const waiting = games.find((each) => each.saved.id === saved?.id);
  const known = isSame ? state.game : waiting && gameFrom(waiting.saved, waiting.unsent);
  const game = saved && known && confirmed(known, saved);
  if (game && isSame) update({ game });
  else
    update({
      ...CLEARED,
      game: game ?? (saved && gameFrom(saved)),
      backlog: games.filter((each) => each !== waiting),
      problem: waiting && !game ? phrase('table.movedOn') : null,
    });
}

/** Takes in the server's word on a batch from the backlog. */
export function takeCatchUp(sent: Unsent, reply: { value: AnswerTo<'catchUp'> } | Refused): void {
  if (!state.backlog.includes(sent)) return;
  const { id, title } = sent.saved;
  const backlog = state.backlog.filter((each) => each !== sent);
  const refused = (why: Refused['why'], count: number) => phrase('table.backlog.refused', { title, count, why });
  if ('why' in reply) {
    const isOwn = sent.playerId !== null;
    update({ backlog, ...(isOwn && { problem: refused(reply.why, sent.unsent.length) }) });
    // They may be another player's, or have met a fault, so the next table tries again.
    if (!isOwn || reply.why.code !== 'refusal.gameGone') keep(`unsent.${id}`, sent);
    return;
  }
  const { caughtUp, why } = reply.value;
  const left = confirmed(gameFrom(sent.saved, sent.unsent), caughtUp)?.unsent;
  if (!left) update({ backlog, problem: phrase('table.backlog.movedOn', { title }) });
  else if (left.length === 0) update({ backlog, news: phrase('table.backlog.saved', { title }) });
  else if (why) update({ backlog, problem: refused(why, left.length) });
  else update({ backlog: [{ ...sent, saved: caughtUp, unsent: left }, ...backlog] });
}
