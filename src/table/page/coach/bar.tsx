import { useMemo, useRef } from 'preact/hooks';
import { positionOf } from '../../../rules/edit.ts';
import { isWon, type Position } from '../../../rules/position.ts';
import { useHasPassed } from '../core/controls.tsx';
import { Icon } from '../core/icons.tsx';
import type { OnGame } from '../core/kind.ts';
import { connection, say, shownReview } from '../core/state.ts';
import type { Game } from '../game/game.ts';
import { coachingOf } from './verdict.ts';

const STATES = {
  winnable: { code: 'coach.winnable', icon: 'saved' },
  lost: { code: 'coach.lost', icon: 'close' },
  unknown: { code: 'coach.unknown', icon: 'question' },
  due: { code: 'coach.due', icon: 'saving' },
  offline: { code: 'table.coach.offline', icon: 'offline' },
} as const;

/** Most verdicts come sooner, and a word that showed until then would only flicker. */
const LATE_MS = 500;

type State = keyof typeof STATES;

/** A screen reader hears a verdict only where it differs from the last. */
function useNews(state: State | null, position: Position): State | null {
  const last = useRef<State | null>(null);
  return useMemo(() => {
    if (state === null || state === 'due' || state === last.current) return null;
    last.current = state;
    return state;
  }, [state, position]);
}

function stateOf(game: Game): State | null {
  if (shownReview.value || !game.saved.coach || isWon(positionOf(game))) return null;
  return coachingOf(game)?.verdict ?? (connection.value === 'down' ? 'offline' : 'due');
}

function Verdict({ state }: { state: State }) {
  const isLate = useHasPassed(LATE_MS);
  const { code, icon } = STATES[state];
  if (state === 'due' && !isLate) return <p />;
  return (
    <p>
      <Icon name={icon} />
      {say(code)}
    </p>
  );
}

/** It keeps its height whatever it says, and stays through a win, so that the cards never shift. One for each game. */
export function CoachBar({ game }: OnGame) {
  // A lesson words its own verdicts.
  const coach = game.saved.lesson ? undefined : game.saved.coach;
  const isShown = useRef(false);
  if (coach || !isWon(positionOf(game))) isShown.current = coach !== undefined && coach.state !== 'barred';
  const state = isShown.current ? stateOf(game) : null;
  const news = useNews(state, positionOf(game));
  if (!isShown.current) return null;
  return (
    <div class="coach" data-verdict={state}>
      {state && state !== 'offline' && <span>{say('table.settings.coach')}</span>}
      {state && <Verdict state={state} key={state} />}
      <div class="unseen" aria-live="polite" key="news">
        {news && say(STATES[news].code)}
      </div>
    </div>
  );
}
