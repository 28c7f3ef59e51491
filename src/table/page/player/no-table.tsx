import type { Key } from '../../../rules/phrase.ts';
import { unsentCount } from '../connection/backlog.ts';
import { Button } from '../core/controls.tsx';
import { Art } from '../core/icons.tsx';
import { account, connection, isSignInDelayed, say, type WhyClosed, whyClosed } from '../core/state.ts';
import { keep } from '../core/storage.ts';
import { LinkForm } from './link-form.tsx';
import { isActivity, sessionAtHand } from './sign-in.ts';
import { leaveForGood } from './sign-out.ts';

const WHY_CLOSED = {
  noLink: 'table.shut.noLink',
  usedLink: 'table.shut.usedLink',
  sessionEnded: 'table.shut.sessionEnded',
  tooManyTables: 'table.shut.tooManyTables',
  activityFailed: 'table.shut.activityFailed',
  outdated: 'table.shut.outdated',
} as const satisfies Record<WhyClosed, Key>;

const CURED_BY_RELOAD: readonly WhyClosed[] = ['tooManyTables', 'activityFailed', 'outdated'];

function giveUpLink(): void {
  keep('link', null);
  location.reload();
}

function whyWaiting() {
  if (isSignInDelayed.value && isActivity()) return 'table.link.signInDelayed';
  return isSignInDelayed.value || connection.value === 'down' ? 'table.link.noServer' : 'table.link.connecting';
}

export function NoTable() {
  const why = whyClosed.value;
  const playerId = account.value?.playerId;
  const count = unsentCount.value;
  const isLinkDelayed = isSignInDelayed.value && !isActivity();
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
      <p role="status">{why ? say(WHY_CLOSED[why]) : connection.value !== 'up' && say(whyWaiting())}</p>
      {why && count > 0 && (
        <p>{say(why === 'sessionEnded' ? 'table.shut.movesWait' : 'table.link.unsaved', { count })}</p>
      )}
      {why === 'sessionEnded' && count > 0 && playerId && (
        <Button press={() => leaveForGood(playerId)}>{say('table.button.discard')}</Button>
      )}
      {why && CURED_BY_RELOAD.includes(why) && (
        <Button isMain press={() => location.reload()}>
          {say('table.button.tryAgain')}
        </Button>
      )}
      {(why === 'usedLink' || isLinkDelayed) && sessionAtHand() && (
        <Button isMain press={giveUpLink}>
          {say('table.button.backToTable')}
        </Button>
      )}
      {why && !CURED_BY_RELOAD.includes(why) && !isActivity() && <LinkForm />}
    </main>
  );
}
