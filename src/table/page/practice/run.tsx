import { phrase } from '../../../rules/phrase.ts';
import type { TableRequest } from '../../server/features.ts';
import { openGame, type RequestFor } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import { closeSheet, openSheet } from '../core/sheet.tsx';
import { problem, say, tell } from '../core/state.ts';

/** After a refusal. If that was to save the player's wins in a row, they may give those up and ask `again`. */
export function askIfRunAtStake(again: (givesUp: number) => unknown): void {
  const why = problem.value;
  const isDeal = why?.code === 'run.dealEndsIt';
  if (!why || (!isDeal && why.code !== 'run.helpEndsIt')) return;
  const giveUp = () => {
    closeSheet();
    again(Number(why.values.number));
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
export async function deal(make: RequestFor<TableRequest<'new' | 'next'>>, givesUp?: number): Promise<void> {
  if (!(await openGame((game) => ({ ...make(game), givesUp })))) askIfRunAtStake((number) => deal(make, number));
}
