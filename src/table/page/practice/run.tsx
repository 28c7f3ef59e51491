import { phrase } from '../../../rules/phrase.ts';
import type { TableRequest } from '../../server/features.ts';
import { ask, openGame, type RequestFor } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import { closeSheet, openSheet } from '../core/sheet.tsx';
import { problem, say, tell } from '../core/state.ts';

/** After a refusal. If that was to save the player's wins in a row, they may give those up and have it done `again`. */
export function askIfRunAtStake(again: () => unknown): void {
  const why = problem.value;
  const isDeal = why?.code === 'run.dealEndsIt';
  if (!why || (!isDeal && why.code !== 'run.helpEndsIt')) return;
  const giveUp = async () => {
    if (!(await ask(() => ({ do: 'endRun', number: Number(why.values.number) })))) return;
    closeSheet();
    again();
  };
  openSheet(phrase('run.standings.title'), () => (
    <>
      <p>{tell(why)}</p>
      <Button isMain press={() => openGame({ do: 'resumeRun' })}>
        {say('button.keepRun')}
      </Button>
      <Button press={giveUp}>{say(isDeal ? 'button.dealAnyway' : 'button.showAnyway')}</Button>
    </>
  ));
}

/** As `openGame`, for a deal that the bot may choose. */
export async function deal(request: TableRequest | RequestFor): Promise<void> {
  if (!(await openGame(request))) askIfRunAtStake(() => deal(request));
}
