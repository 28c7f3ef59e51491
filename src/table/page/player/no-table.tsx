import type { Key } from '../../../rules/phrase.ts';
import { unsentCount } from '../connection/backlog.ts';
import { Button } from '../core/controls.tsx';
import { Art } from '../core/icons.tsx';
import { connection, isSignInDelayed, say, type WhyClosed, whyClosed } from '../core/state.ts';
import { recall } from '../core/storage.ts';

const WHY_CLOSED = {
  noLink: 'table.shut.noLink',
  usedLink: 'table.shut.usedLink',
  sessionEnded: 'table.shut.sessionEnded',
  tooManyTables: 'table.shut.tooManyTables',
  activityFailed: 'table.shut.activityFailed',
  outdated: 'table.shut.outdated',
} as const satisfies Record<WhyClosed, Key>;

const CURED_BY_RELOAD: readonly WhyClosed[] = ['tooManyTables', 'activityFailed', 'outdated'];

export function NoTable() {
  const why = whyClosed.value;
  const count = unsentCount.value;
  const waiting = isSignInDelayed.value ? 'table.link.signInDelayed' : 'table.link.connecting';
  return (
    <main class="no-table">
      <div class="fan">
        {(['clubs', 'diamonds', 'spades', 'hearts'] as const).map((suit) => (
          <div key={suit} class={suit}>
            <Art name={suit} />
          </div>
        ))}
      </div>
      <h1>{say('table.name')}</h1>
      <p role="status">{why ? say(WHY_CLOSED[why]) : connection.value !== 'up' && say(waiting)}</p>
      {why && count > 0 && <p>{say('table.link.unsaved', { count })}</p>}
      {why && CURED_BY_RELOAD.includes(why) && (
        <Button isMain press={() => location.reload()}>
          {say('table.button.tryAgain')}
        </Button>
      )}
      {why === 'usedLink' && (recall('signIn') || recall('session')) && (
        <Button isMain press={() => location.reload()}>
          {say('table.button.backToTable')}
        </Button>
      )}
    </main>
  );
}
