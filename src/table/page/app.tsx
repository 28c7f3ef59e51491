import { positionOf } from '../../rules/edit.ts';
import type { Key } from '../../rules/phrase.ts';
import { isWon } from '../../rules/position.ts';
import { unsentCount } from './connection/backlog.ts';
import { Button } from './core/controls.tsx';
import { Art } from './core/icons.tsx';
import { Dialogs } from './core/sheet.tsx';
import type { Playing, Shut, State } from './core/state.ts';
import { recall } from './core/storage.ts';
import { Cards } from './game/cards.tsx';
import { isOverPuzzle } from './game/game.ts';
import { Win } from './game/win.tsx';
import { Header } from './header.tsx';
import { ReviewTools } from './help/review.tsx';
import { Note } from './note.tsx';
import { Verdict } from './puzzle/kind.tsx';
import { Company, Countdown } from './race/bar.tsx';
import { Tools } from './ui/tools.tsx';

const WHY_SHUT = {
  noLink: 'table.shut.noLink',
  usedLink: 'table.shut.usedLink',
  sessionEnded: 'table.shut.sessionEnded',
  tooManyTables: 'table.shut.tooManyTables',
  activityFailed: 'table.shut.activityFailed',
  outdated: 'table.shut.outdated',
} as const satisfies Record<Shut, Key>;

const CURED_BY_RELOAD: readonly Shut[] = ['tooManyTables', 'activityFailed', 'outdated'];

function Doorway(state: State) {
  const { words, shut, link } = state;
  const count = unsentCount(state);
  return (
    <main class="doorway">
      <div class="fan">
        {(['clubs', 'diamonds', 'spades', 'hearts'] as const).map((suit) => (
          <div key={suit} class={suit}>
            <Art name={suit} />
          </div>
        ))}
      </div>
      <h1>{words.say('table.name')}</h1>
      <p role="status">{shut ? words.say(WHY_SHUT[shut]) : link !== 'up' && words.say('table.link.connecting')}</p>
      {shut && count > 0 && <p>{words.say('table.link.unsaved', { count })}</p>}
      {shut && CURED_BY_RELOAD.includes(shut) && (
        <Button isMain press={() => location.reload()}>
          {words.say('table.button.tryAgain')}
        </Button>
      )}
      {shut === 'usedLink' && (recall('signIn') || recall('session')) && (
        <Button isMain press={() => location.reload()}>
          {words.say('table.button.backToTable')}
        </Button>
      )}
    </main>
  );
}

function Ending(state: Playing) {
  const { game } = state;
  const { puzzle } = game.saved;
  if (puzzle && !isOverPuzzle(game)) return null;
  if (isWon(positionOf(game))) return <Win {...state} />;
  return puzzle ? <Verdict {...state} puzzle={puzzle} /> : null;
}

export function App(state: State) {
  const { game, review, shut, countdownTo } = state;
  if (shut) return <Doorway {...state} />;
  return (
    <>
      {game ? (
        <main class="table">
          <Header {...state} game={game} />
          <Company {...state} />
          <div class="felt">
            <Cards {...state} game={game} />
            {!review && <Ending {...state} game={game} key={game.saved.id} />}
            {countdownTo !== null && <Countdown {...state} to={countdownTo} />}
          </div>
          <Note {...state} game={game} />
          {review ? <ReviewTools {...state} review={review} /> : <Tools {...state} game={game} />}
        </main>
      ) : (
        <Doorway {...state} />
      )}
      <Dialogs {...state} />
    </>
  );
}
