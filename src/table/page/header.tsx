import { DECK } from '../../rules/card.ts';
import { starsFor } from '../../rules/par.ts';
import { isStandard } from '../../rules/ruleset.ts';
import { unsentCount } from './connection/backlog.ts';
import { Icon, Stars } from './core/icons.tsx';
import type { Playing, State } from './core/state.ts';

const SHORT_HEADING = 18;
const FILM = { par: null, difficulty: null, assisted: false, puzzle: undefined };

export function dotted(...items: (string | false | null | undefined)[]): string {
  return items.filter(Boolean).join(' · ');
}

function Saved(state: Playing) {
  const { words, link } = state;
  const count = unsentCount(state);
  const status = link === 'down' ? 'offline' : count > 0 || link === 'connecting' ? 'saving' : 'saved';
  const text = {
    saved: () => words.say('table.link.saved'),
    saving: () => words.say(count > 0 ? 'table.link.saving' : 'table.link.connecting'),
    offline: () => (count > 0 ? words.say('table.link.unsaved', { count }) : words.say('table.link.offline')),
  };
  // A translator that ignores `translate="no"` swaps the text's node for its own, so each text gets a new element.
  return (
    <p class="saved" data-saved={status} key={text[status]()}>
      <Icon name={status} />
      {text[status]()}
    </p>
  );
}

export function Header(state: Playing) {
  const { words, game, review } = state;
  // A race's replay may be shown over any other game.
  const about = review?.film ? { ...FILM, title: review.film.title, start: review.steps[0].before } : game.saved;
  const { title, par, difficulty, assisted, start, puzzle } = about;
  const { ruleset } = start;
  const heading = words.tell(title);
  const moves = review?.at ?? game.cursor;
  return (
    <header>
      <div>
        <h1 class={heading.length > SHORT_HEADING ? 'long' : undefined}>{heading}</h1>
        <p class="score" key={moves}>
          {par !== null && <Stars count={starsFor(moves, par)} words={words} />}
          {words.say('label.moves', { moves })}
        </p>
      </div>
      <div>
        <p class="kind">
          {dotted(
            puzzle && words.tell(puzzle.goal),
            puzzle?.state === 'open' && words.tell(puzzle.rating),
            difficulty && words.say('difficulty.name', { difficulty }),
            !isStandard(ruleset) && words.tell({ ruleset }),
            par !== null && words.say('label.par', { par }),
            assisted && !puzzle && words.say('label.assisted'),
          )}
        </p>
        <bdi class="player">{state.account?.name}</bdi>
        <Saved {...state} />
      </div>
    </header>
  );
}

export function Neighbours({ words, neighbours }: State) {
  if (neighbours.length === 0) return null;
  return (
    <ul class="neighbours" aria-label={words.say('table.neighbours')}>
      {neighbours.map(({ name, cardsHome }, index) => (
        <li key={index}>
          <bdi>{name ?? words.say('table.someone')}</bdi>
          <span>{words.say('table.cardsHome', { count: cardsHome })}</span>
          <progress max={DECK.length} value={cardsHome} aria-hidden="true" />
        </li>
      ))}
    </ul>
  );
}
