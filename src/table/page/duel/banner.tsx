import { nameOrSomeone } from '../core/controls.tsx';
import { Icon } from '../core/icons.tsx';
import type { OnGame } from '../core/kind.ts';
import { say, tell } from '../core/state.ts';
import { showDuel } from './sheet.tsx';
import { TimeLeft } from './time-left.tsx';

/** The opponent is on the left, and the player on the right. */
export function Banner({ game }: OnGame) {
  const { duel, opponent } = game.saved;
  if (!duel) return null;
  const { endsAt, isPlaying, standing, opponentsProgress } = duel;
  return (
    <button type="button" class="duel-bar" aria-haspopup="dialog" onClick={showDuel}>
      <span>
        {opponent && <bdi>{nameOrSomeone(opponent)}</bdi>}
        {endsAt !== null && <TimeLeft endsAt={endsAt} />}
      </span>
      <span aria-live="polite">
        {opponentsProgress && <span>{tell(opponentsProgress)}</span>}
        <b>{endsAt === null ? tell(standing) : say(isPlaying ? 'table.duel.firstWin' : 'table.duel.isFinal')}</b>
      </span>
      <Icon name="forward" />
    </button>
  );
}
