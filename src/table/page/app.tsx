import { positionOf } from '../../rules/edit.ts';
import { isWon } from '../../rules/position.ts';
import { grip } from './board/grip.ts';
import { CoachBar } from './coach/bar.tsx';
import { CoachOffer } from './coach/messages.tsx';
import { Tool } from './core/controls.tsx';
import type { OnGame } from './core/kind.ts';
import { Sheet, sheet } from './core/sheet.tsx';
import { awaited, say, shownGame, shownReview, whyClosed } from './core/state.ts';
import { Cards } from './game/cards.tsx';
import { offerOn } from './game/game.ts';
import { redo, restart, undo } from './game/moves.ts';
import { isHeld } from './game/unjudged.ts';
import { Header } from './header.tsx';
import { askForHint } from './help/hint.tsx';
import { ReviewTools } from './help/review-tools.tsx';
import { kindOf } from './kinds.ts';
import { Note } from './note.tsx';
import { NoTable } from './player/no-table.tsx';
import { Company, Countdown } from './race/bar.tsx';
import { countdownTo } from './race/races.ts';
import { showMore, showNewGames } from './sheets.tsx';

function Tools({ game }: OnGame) {
  const { cursor, steps } = game;
  const state = (...asked: [name: 'undo' | 'redo' | 'restart' | 'hint', isReady: boolean]) => {
    if (isHeld.value) return { isOff: true };
    const { isReady, whyNot } = offerOn(game, ...asked);
    return { isOff: !isReady, whyNot };
  };
  const often = [
    <Tool key="undo" icon="undo" label={say('button.undo')} press={undo} repeats {...state('undo', cursor > 0)} />,
    <Tool
      key="redo"
      icon="redo"
      label={say('button.redo')}
      press={redo}
      repeats
      {...state('redo', cursor < steps.length)}
    />,
  ];
  const seldom = [
    <Tool
      key="hint"
      icon="hint"
      label={say('button.hint')}
      press={askForHint}
      {...state('hint', !isWon(positionOf(game)))}
      isBusy={awaited.value === 'hint'}
    />,
    <Tool
      key="restart"
      icon="restart"
      label={say('button.restart')}
      press={restart}
      {...state('restart', cursor > 0)}
    />,
    <Tool key="new" icon="new" label={say('button.new')} press={showNewGames} />,
    <Tool key="more" icon="more" label={say('button.more')} press={showMore} />,
  ];
  const { isUprightPhone, isLeftHanded } = grip.value;
  // Undo lies under the thumb. Not by a style, so that Tab still goes from left to right.
  return (
    <div class="tools">{isUprightPhone && !isLeftHanded ? [...seldom.reverse(), ...often] : [...often, ...seldom]}</div>
  );
}

function Table({ game }: OnGame) {
  const { Banner, Ending } = kindOf(game);
  const review = shownReview.value;
  const classes = ['table', review && !review.replay && 'studying', grip.value.isLeftHanded && 'left-handed'];
  return (
    <main class={classes.filter(Boolean).join(' ')}>
      <Header game={game} />
      <div class="above">
        <Company />
        <CoachOffer game={game} beside="review" />
        <CoachBar game={game} key={game.saved.id} />
        {Banner && !review && <Banner game={game} />}
      </div>
      <div class="felt">
        <Cards />
        {!review && <Ending game={game} key={game.saved.id} />}
        {countdownTo.value !== null && <Countdown to={countdownTo.value} />}
      </div>
      <Note game={game} />
      {review ? <ReviewTools review={review} /> : <Tools game={game} />}
    </main>
  );
}

export function App() {
  if (whyClosed.value) return <NoTable />;
  return (
    <>
      {shownGame.value ? <Table game={shownGame.value} /> : <NoTable />}
      {sheet.value && <Sheet {...sheet.value} key={sheet.value.title.code} />}
    </>
  );
}
