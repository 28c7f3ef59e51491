import { computed } from '@preact/signals';
import { phrase } from '../../../rules/phrase.ts';
import type { Phrase } from '../../../rules/result.ts';
import type { AnswerTo, TableRequest } from '../../server/features.ts';
import { ask, type RequestFor } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import { closeSheet, openSheet } from '../core/sheet.tsx';
import { awaited, connection, onChange, say, shownGame, tell } from '../core/state.ts';
import { keep, type OwedHelp, recall } from '../core/storage.ts';

// The server marks a deal before it sends help, so the page owes the player that help until it has shown it.

/** By the game's id. Storage has them too, for after a reload. */
const owed = new Map<number, OwedHelp | null>();
let isAsking = false;
let askAgain: Record<OwedHelp['help'], (id: number, played: number) => Promise<void>>;

function note(id: number, help: OwedHelp | null): void {
  owed.set(id, help);
  keep(`help.${id}`, help);
}

function collect(): void {
  if (!shownGame.value || connection.value !== 'up' || awaited.value || isAsking) return;
  const { id, revision, coached } = shownGame.value.saved;
  const due = owed.get(id) ?? recall(`help.${id}`);
  if (due && coached) void askAgain[due.help](id, due.played);
  // Moves got there first, so it can no longer be given or charged for.
  else if (due && revision > due.revision) note(id, null);
}

/** As `ask`. The caller shows any answer, however late it is. */
export async function askForHelp<Asked extends TableRequest>(
  help: OwedHelp['help'],
  make: RequestFor<Asked>,
): Promise<AnswerTo<Asked['do']> | null> {
  const game = shownGame.value;
  if (!game || awaited.value) return null;
  isAsking = true;
  const answer = await ask((ref) => {
    const saved = shownGame.value?.saved;
    if (saved && !saved.coached)
      note(saved.id, { help, playerId: saved.playerId, id: saved.id, revision: saved.revision, played: saved.cursor });
    return make(ref);
  });
  isAsking = false;
  const isRefused = connection.value === 'up' && shownGame.value?.steps === game.steps;
  if (answer || isRefused) note(game.saved.id, null);
  else collect();
  return answer;
}

/** Asks again for help that was charged for, but whose answer was lost with the connection or the tab. */
export function followOwedHelp(ways: typeof askAgain): void {
  askAgain = ways;
  const saved = computed(() => shownGame.value?.saved);
  for (const watched of [saved, connection, awaited]) onChange<unknown>(watched, () => queueMicrotask(collect));
}

export function askConsent(
  warning: Phrase,
  label: Phrase,
  goOn: () => unknown,
  title = phrase('table.consent.title'),
): void {
  const agree = () => {
    closeSheet();
    goOn();
  };
  openSheet(title, () => (
    <>
      <p>{tell(warning)}</p>
      <div class="choices">
        <Button press={closeSheet}>{say('button.cancel')}</Button>
        <Button isMain press={agree}>
          {tell(label)}
        </Button>
      </div>
    </>
  ));
}
