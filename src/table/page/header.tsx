import { starsFor } from '../../rules/par.ts';
import type { Part } from '../../words/words.ts';
import { Clock } from './clock.tsx';
import { unsentCount } from './connection/backlog.ts';
import { dealDetails } from './core/controls.tsx';
import { Icon, Stars } from './core/icons.tsx';
import type { OnGame } from './core/kind.ts';
import { account, connection, say, shownReview, tell } from './core/state.ts';
import type { Game } from './game/game.ts';
import { stepsShown } from './game/in-review.ts';
import { kindOf } from './kinds.ts';

const SHORT_HEADING = 18;

function Saved() {
  const count = unsentCount.value;
  const status =
    connection.value === 'down' ? 'offline' : count > 0 || connection.value === 'connecting' ? 'saving' : 'saved';
  const text = {
    saved: () => say('table.link.saved'),
    saving: () => say(count > 0 ? 'table.link.saving' : 'table.link.connecting'),
    offline: () => (count > 0 ? say('table.link.unsaved', { count }) : say('table.link.offline')),
  };
  // A translator that ignores `translate="no"` swaps the text's node for its own, so each text gets a new element.
  return (
    <p class="saved" data-saved={status} key={text[status]()}>
      <Icon name={status} />
      {text[status]()}
    </p>
  );
}

function detailsOf(game: Game): Part[] {
  const { saved } = game;
  const { bestOnDeal: moves, assisted } = saved;
  const best = typeof moves === 'number' && say('label.best', { moves });
  // What does not fit is left out from the end, and whoever has won a deal knows how hard it is.
  const ofDeal = dealDetails(best ? { ...saved, difficulty: null } : saved);
  return kindOf(game).details?.(saved) ?? [...ofDeal, best, assisted && say('label.assisted')];
}

export function Header({ game }: OnGame) {
  const review = shownReview.value;
  // A replay, or a game from history, may be shown over any other game.
  const replay = review?.replay && { ...review.replay, par: null, difficulty: null, start: review.steps[0].before };
  const other = review?.past ?? replay;
  const { title, par } = other ?? game.saved;
  const heading = tell(title);
  const moves = review ? stepsShown(review).length : game.cursor;
  const details = (other ? dealDetails(other) : detailsOf(game)).filter(Boolean);
  return (
    <header>
      <div>
        <h1 class={heading.length > SHORT_HEADING ? 'long' : undefined}>{heading}</h1>
        <p class="score" key={moves}>
          {par !== null && <Stars count={starsFor(moves, par)} />}
          {say('label.moves', { moves })}
        </p>
      </div>
      <div>
        <p class="kind">
          {details.map((part, index) => (
            <span key={part}>{index > 0 ? ` · ${part}` : part}</span>
          ))}
        </p>
        <span class="player">
          <bdi>{account.value?.name}</bdi>
        </span>
        <div class="status">
          {account.value?.clock && !review && !game.saved.race && <Clock game={game} />}
          <Saved />
        </div>
      </div>
    </header>
  );
}
