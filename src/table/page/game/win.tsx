import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { starsFor } from '../../../rules/par.ts';
import { clock } from '../../../words/words.ts';
import { autoPlayMs } from '../board/flights.ts';
import { isStill } from '../board/glide.ts';
import { Button } from '../core/controls.tsx';
import { Art, Stars } from '../core/icons.tsx';
import { openDialog, type Playing } from '../core/state.ts';
import { dotted } from '../header.tsx';
import { nextDeal, review, share } from '../help/hint.tsx';
import { PuzzleResult } from '../puzzle/kind.tsx';
import { isAlsoRan, RaceChoices, raceFinish } from '../race/kind.tsx';
import { board, latestStep, restart } from './moves.ts';

function Choices({ words, game }: Playing) {
  const { daily } = game.saved;
  return (
    <div class="choices">
      {daily ? (
        <Button isMain press={() => openDialog('standings')}>
          {words.say('button.standings')}
        </Button>
      ) : (
        <Button isMain press={nextDeal}>
          {words.say('button.nextDeal')}
        </Button>
      )}
      <Button press={share}>{words.say('button.share')}</Button>
      {daily?.mayImprove ? (
        <Button press={restart}>{words.say('button.tryShorter')}</Button>
      ) : (
        <Button press={review}>{words.say('button.review')}</Button>
      )}
    </div>
  );
}

function GameResult(state: Playing) {
  const { words, game } = state;
  const { par, race, outcome, notices, assisted } = game.saved;
  const moves = game.cursor;
  // What a win is worth is the server's to say, once it has all the moves.
  const won = game.unsent.length === 0 ? outcome : null;
  return (
    <>
      <h2>{words.say(isAlsoRan(state) ? 'table.race.finished' : 'table.win.title')}</h2>
      <p>
        {dotted(
          words.say('count.moves', { count: moves }),
          par !== null && words.say('label.par', { par }),
          won && !race && clock(won.ms),
        )}
      </p>
      <p class="honours">
        {dotted(
          raceFinish(state),
          par !== null && moves < par && words.say('win.beatPar'),
          won && won.streak !== null && words.say('label.streak', { streak: won.streak }),
          ...(won
            ? notices.map(({ says, brief }) => words.tell(brief ?? says))
            : [assisted && words.say('label.assisted')]),
        )}
      </p>
      {race ? <RaceChoices {...state} /> : <Choices {...state} />}
    </>
  );
}

function Result(state: Playing) {
  const { words, game } = state;
  const { par, daily, puzzle } = game.saved;
  const wheel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    board.celebrate(wheel.current);
    return () => board.celebrate(null);
  }, []);
  return (
    <section class="win">
      <div class="wheel" ref={wheel}>
        <div class="hub">
          {(daily || par === null) && <Art name="crown" />}
          {par !== null && <Stars count={starsFor(game.cursor, par)} words={words} />}
        </div>
      </div>
      <div class="result">{puzzle ? <PuzzleResult {...state} puzzle={puzzle} /> : <GameResult {...state} />}</div>
    </section>
  );
}

/** Waits for the last cards to fly home, and long enough that a second tap cannot land on Next deal. */
export function Win(state: Playing) {
  const [isDue, setDue] = useState(false);
  const flying = latestStep(state)?.autoPlayed.length ?? 0;
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), autoPlayMs(isStill() ? 1 : flying));
    return () => clearTimeout(timer);
  }, [flying]);
  return isDue ? <Result {...state} /> : null;
}
