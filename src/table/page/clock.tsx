import { useEffect, useRef, useState } from 'preact/hooks';
import { positionOf } from '../../rules/edit.ts';
import { playingTime } from '../../rules/playing-time.ts';
import { isWon } from '../../rules/position.ts';
import { clock } from '../../words/words.ts';
import type { Snapshot } from '../protocol.ts';
import type { OnGame } from './core/kind.ts';
import { serverTime } from './core/server-time.ts';
import { say } from './core/state.ts';

/** The time that the server would give a move made now. Only this is drawn again as it passes. */
export function Clock({ game }: OnGame) {
  const [, setTick] = useState(0);
  const { state, isDecided, actions } = game.saved as Partial<Snapshot>;
  const isOver = state === 'won' || isDecided === true || actions?.open.isReady === false;
  // A win stops it before the server has heard.
  const isRunning = !isOver && !isWon(positionOf(game));
  const now = useRef(serverTime());
  if (isRunning) now.current = serverTime();
  // A game that an earlier release left in this tab does not say when it was last played.
  const ms = playingTime(game.saved, isOver || !game.saved.updatedAt, now.current);
  useEffect(() => {
    // `clock` rounds, so its seconds turn at the half.
    const untilNextSecond = 1000 - ((serverTime() - game.saved.updatedAt + game.saved.playedMs + 500) % 1000);
    const timer = isRunning ? setTimeout(() => setTick((tick) => tick + 1), untilNextSecond) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <p class="playing-time" role="timer" aria-label={say('table.settings.clock')}>
      {clock(ms)}
    </p>
  );
}
