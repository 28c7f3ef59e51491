import { useState } from 'preact/hooks';
import { DIFFICULTIES } from '../../../rules/par.ts';
import { phrase } from '../../../rules/phrase.ts';
import { isStandard, MAX_CELLS, type Ruleset, STANDARD, VARIANTS } from '../../../rules/ruleset.ts';
import { Button } from '../core/controls.tsx';
import { Art } from '../core/icons.tsx';
import { type State, update } from '../core/state.ts';
import { dotted } from '../header.tsx';
import { openGame } from '../help/hint.tsx';
import { PuzzleChoices } from '../puzzle/kind.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { readDealNumber } from './deal-number.ts';

const CELL_COUNTS = Array.from({ length: MAX_CELLS + 1 }, (_, fewer) => MAX_CELLS - fewer);

function Unfinished({ words, game }: State) {
  const games = useAnswer({ do: 'games' })?.games ?? [];
  const others = games.filter(({ id }) => id !== game?.saved.id);
  if (others.length === 0) return null;
  return (
    <>
      <h3>{words.say('table.new.unfinished')}</h3>
      {others.map(({ id, title, ruleset, moves, cardsHome }) => (
        <Button key={id} press={() => openGame({ do: 'resume', id })}>
          {dotted(words.tell(title), !isStandard(ruleset) && words.tell({ ruleset }))}
          <small>
            {dotted(words.say('count.moves', { count: moves }), words.say('table.cardsHome', { count: cardsHome }))}
          </small>
        </Button>
      ))}
    </>
  );
}

export function NewGame(state: State) {
  const { words, game } = state;
  const [ruleset, setRuleset] = useState<Ruleset>(game?.saved.start.ruleset ?? STANDARD);
  const [typed, setTyped] = useState('');
  const dealByNumber = (event: Event) => {
    event.preventDefault();
    const number = readDealNumber(typed);
    if (number === null) update({ problem: phrase('table.new.notANumber') });
    else void openGame({ do: 'new', number, ...ruleset });
  };
  return (
    <>
      <Button isMain press={() => openGame({ do: 'daily' })}>
        <Art name="crown" />
        {words.say('button.playToday')}
      </Button>
      <PuzzleChoices {...state} />
      <h3>{words.say('table.new.practice')}</h3>
      <div class="choices">
        {isStandard(ruleset) ? (
          DIFFICULTIES.map((difficulty) => (
            <Button key={difficulty} press={() => openGame({ do: 'new', difficulty, ...ruleset })}>
              {words.say('difficulty.name', { difficulty })}
            </Button>
          ))
        ) : (
          <Button press={() => openGame({ do: 'new', ...ruleset })}>{words.say('table.new.any')}</Button>
        )}
      </div>
      <form class="choices" onSubmit={dealByNumber}>
        <input
          inputMode="numeric"
          enterKeyHint="go"
          aria-label={words.say('table.new.number')}
          placeholder={words.say('table.new.number')}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button">
          {words.say('table.button.deal')}
        </button>
      </form>
      <div class="choices">
        <select
          aria-label={words.say('table.new.variant')}
          value={ruleset.variant}
          onChange={({ currentTarget }) => setRuleset({ ...ruleset, variant: VARIANTS[currentTarget.selectedIndex] })}
        >
          {VARIANTS.map((variant) => (
            <option key={variant} value={variant}>
              {words.tell({ ruleset: { ...STANDARD, variant } })}
            </option>
          ))}
        </select>
        <select
          aria-label={words.say('table.new.cells')}
          value={ruleset.cells}
          onChange={({ currentTarget }) => setRuleset({ ...ruleset, cells: Number(currentTarget.value) })}
        >
          {CELL_COUNTS.map((count) => (
            <option key={count} value={count}>
              {words.say('table.new.cellCount', { count })}
            </option>
          ))}
        </select>
      </div>
      <Unfinished {...state} />
    </>
  );
}
