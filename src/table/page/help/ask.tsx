import type { Snapshot } from '../../protocol.ts';
import type { AnswerTo, TableRequest } from '../../server/features.ts';
import { ask } from '../connection/server.ts';
import { state, watch } from '../core/state.ts';
import { keep, recall } from '../core/storage.ts';

// The server marks a deal before it sends help, so the page owes the player that help until it has shown it.

export interface OwedHelp {
  readonly help: 'hint' | 'review' | 'answer';
  /** Of the game when it was asked for. */
  readonly revision: number;
  readonly played: number;
}

/** By the game's id. Storage has them too, for after a reload. */
const owed = new Map<number, OwedHelp | null>();
let isAsking = false;
let askAgain: Record<OwedHelp['help'], (id: number, played: number) => Promise<void>>;

function note(id: number, help: OwedHelp | null): void {
  owed.set(id, help);
  keep(`help.${id}`, help);
}

function collect(): void {
  const { game, link, awaited } = state;
  if (!game || link !== 'up' || awaited || isAsking) return;
  const { id, revision, coached } = game.saved;
  const due = owed.get(id) ?? recall(`help.${id}`);
  if (due && coached) void askAgain[due.help](id, due.played);
  // Moves got there first, so it can no longer be given or charged for.
  else if (due && revision > due.revision) note(id, null);
}

/** As `ask`. The caller shows any answer, however late it is. */
export async function askForHelp<Asked extends TableRequest>(
  help: OwedHelp['help'],
  make: (game: Pick<Snapshot, 'id' | 'revision'>) => Asked,
): Promise<AnswerTo<Asked['do']> | null> {
  const { game } = state;
  if (!game || state.awaited) return null;
  isAsking = true;
  const answer = await ask((ref) => {
    const saved = state.game?.saved;
    if (saved && !saved.coached) note(saved.id, { help, revision: saved.revision, played: saved.cursor });
    return make(ref);
  });
  isAsking = false;
  const isRefused = state.link === 'up' && state.game?.steps === game.steps;
  if (answer || isRefused) note(game.saved.id, null);
  else collect();
  return answer;
}

/** Asks again for help that was charged for, but whose answer was lost with the link or the tab. */
export function followOwedHelp(ways: typeof askAgain): void {
  askAgain = ways;
  watch(({ game, link, awaited }) => {
    if (state.game?.saved !== game?.saved || state.link !== link || state.awaited !== awaited) queueMicrotask(collect);
  });
}
