import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Outcome } from '../../../play/game/index.ts';
import { lastStep, positionOf } from '../../../rules/edit.ts';
import { starsFor } from '../../../rules/par.ts';
import { phrase } from '../../../rules/phrase.ts';
import { isWon } from '../../../rules/position.ts';
import type { Phrase } from '../../../rules/result.ts';
import { clock, dotted } from '../../../words/words.ts';
import { autoPlayMs, isStill } from '../board/glide.ts';
import { isolated, useHasPassed } from '../core/controls.tsx';
import { Art, Stars } from '../core/icons.tsx';
import type { OnGame } from '../core/kind.ts';
import { say, tell } from '../core/state.ts';
import { type Game, judged } from './game.ts';
import { board } from './moves.ts';

interface WinProps extends OnGame {
  readonly hasCrown?: boolean;
  readonly children: ComponentChildren;
}

interface ScoreProps extends OnGame {
  readonly title?: string;
  /** What the kind has to say first. */
  readonly honour?: string;
  readonly hasTime?: boolean;
}

function Comparison({ sharer, ...values }: NonNullable<Outcome['challenge']>) {
  const name = sharer?.name ? isolated(sharer.name) : say('challenge.sharer');
  return <p class="comparison">{say('challenge.compared', { ...values, name })}</p>;
}

/** Only the bot can say what a board with every card home was worth against others. */
export function contestHeadline(game: Game): Phrase {
  const outcome = judged(game)?.outcome;
  if (!outcome) return phrase('table.race.allHome');
  return phrase(outcome.isOnlyFinished ? 'win.finished' : 'table.win.title');
}

export function Score({ game, title = say('table.win.title'), honour, hasTime = true }: ScoreProps) {
  const { par, assisted } = game.saved;
  const moves = game.cursor;
  const saved = judged(game);
  const outcome = saved?.outcome;
  return (
    <>
      <h2>{title}</h2>
      <p>
        {dotted(
          say('count.moves', { count: moves }),
          par !== null && say('label.par', { par }),
          outcome && hasTime && clock(outcome.ms),
        )}
      </p>
      {outcome?.challenge && <Comparison {...outcome.challenge} />}
      <p class="honours">
        {dotted(
          honour,
          par !== null && moves < par && say('win.beatPar'),
          outcome?.beaten !== undefined && say('win.newBest', { count: outcome.beaten }),
          outcome?.inARow !== undefined && say('label.inARow', { count: outcome.inARow }),
          outcome && outcome.streak !== null && say('label.streak', { streak: outcome.streak }),
          ...(outcome
            ? saved.notices.map(({ says, brief }) => tell(brief ?? says))
            : [assisted && say('label.assisted')]),
        )}
      </p>
    </>
  );
}

function Wheel({ game, hasCrown, children }: WinProps) {
  const { par } = game.saved;
  const wheel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    board.celebrate(wheel.current);
    return () => board.celebrate(null);
  }, []);
  return (
    <section class="win">
      <div class="wheel" ref={wheel}>
        <div class="hub">
          {(hasCrown || par === null) && <Art name="crown" />}
          {par !== null && <Stars count={starsFor(game.cursor, par)} />}
        </div>
      </div>
      <div class="result">{children}</div>
    </section>
  );
}

/** Waits for the last cards to fly home, and long enough that a second tap cannot land on what comes next. */
export function useHasLanded(game: Game): boolean {
  const flying = lastStep(game)?.autoPlayed.length ?? 0;
  return useHasPassed(autoPlayMs(isStill() ? 1 : flying));
}

function WheelOnceHome(props: WinProps) {
  return useHasLanded(props.game) ? <Wheel {...props} /> : null;
}

/** Nothing until the board is won. */
export function Win(props: WinProps) {
  return isWon(positionOf(props.game)) ? <WheelOnceHome {...props} /> : null;
}
