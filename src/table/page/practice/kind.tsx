import { useState } from 'preact/hooks';
import { DIFFICULTIES } from '../../../rules/par.ts';
import { phrase } from '../../../rules/phrase.ts';
import { isStandard, MAX_CELLS, type Ruleset, STANDARD, VARIANTS } from '../../../rules/ruleset.ts';
import { openGame } from '../connection/server.ts';
import { Button, Select } from '../core/controls.tsx';
import type { Kind, OnGame } from '../core/kind.ts';
import { problem, say, shownGame, tell } from '../core/state.ts';
import { Score, Win } from '../game/win.tsx';
import { ReviewButton } from '../help/review.tsx';
import { ShareButton } from '../share/share.tsx';
import { readDealNumber } from './deal-number.ts';
import { deal } from './run.tsx';

const CELL_COUNTS = Array.from({ length: MAX_CELLS + 1 }, (_, fewer) => MAX_CELLS - fewer);

function NewGames() {
  const [ruleset, setRuleset] = useState<Ruleset>(shownGame.value?.saved.start.ruleset ?? STANDARD);
  const [typed, setTyped] = useState('');
  const dealByNumber = (event: Event) => {
    event.preventDefault();
    const number = readDealNumber(typed);
    if (number === null) problem.value = phrase('table.new.notANumber');
    else void openGame({ do: 'new', number, ...ruleset });
  };
  return (
    <>
      <h3>{say('table.new.practice')}</h3>
      <div class="choices">
        {isStandard(ruleset) ? (
          DIFFICULTIES.map((difficulty) => (
            <Button key={difficulty} press={() => deal(() => ({ do: 'new', difficulty, ...ruleset }))}>
              {say('difficulty.name', { difficulty })}
            </Button>
          ))
        ) : (
          <Button press={() => deal(() => ({ do: 'new', ...ruleset }))}>{say('table.new.any')}</Button>
        )}
      </div>
      <form class="choices" onSubmit={dealByNumber}>
        <input
          inputMode="numeric"
          enterKeyHint="go"
          aria-label={say('table.new.number')}
          placeholder={say('table.new.number')}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button">
          {say('table.button.deal')}
        </button>
      </form>
      <div class="choices">
        <Select
          label={say('table.new.variant')}
          values={VARIANTS}
          nameOf={(variant) => tell({ ruleset: { ...STANDARD, variant } })}
          value={ruleset.variant}
          set={(variant) => setRuleset({ ...ruleset, variant })}
        />
        <Select
          label={say('table.new.cells')}
          values={CELL_COUNTS}
          nameOf={(count) => say('table.new.cellCount', { count })}
          value={ruleset.cells}
          set={(cells) => setRuleset({ ...ruleset, cells })}
        />
      </div>
    </>
  );
}

function Ending({ game }: OnGame) {
  return (
    <Win game={game}>
      <Score game={game} />
      <div class="choices">
        <Button isMain press={() => deal((won) => ({ do: 'next', game: won }))}>
          {say('button.nextDeal')}
        </Button>
        <ShareButton />
        <ReviewButton />
      </div>
    </Win>
  );
}

export function PracticeButton() {
  return <Button press={() => openGame({ do: 'practice' })}>{say('button.racePractice')}</Button>;
}

export const PRACTICE_KIND: Kind = { Ending, NewGames };
