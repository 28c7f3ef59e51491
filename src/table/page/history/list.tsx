import { signal } from '@preact/signals';
import { phrase } from '../../../rules/phrase.ts';
import { dotted } from '../../../words/words.ts';
import type { TableRequest } from '../../server/features.ts';
import { useAnswer } from '../connection/server.ts';
import { Against, Button, Select, Tool } from '../core/controls.tsx';
import { openSheet } from '../core/sheet.tsx';
import { say, tell } from '../core/state.ts';
import { EntryFacts, showPastGame } from './past-game.tsx';

type Wish = Omit<TableRequest<'history'>, 'do'>;

const ANY = 'all';
/** With more pages than this, the list of them holds some, spread evenly. */
const MOST_PAGES_LISTED = 200;

/** It lasts while games are looked at, so that the way back is to the same page. */
const wish = signal<Wish>({});

function Pager({ page, pages }: { page: number; pages: number }) {
  const turnTo = (page: number) => {
    wish.value = { ...wish.value, page };
  };
  const step = Math.ceil(pages / MOST_PAGES_LISTED);
  const listed = [...Array(pages).keys()].filter((each) => each % step === 0 || each === page || each === pages - 1);
  return (
    <div class="pager">
      <Tool icon="back" label={say('button.previousPage')} press={() => turnTo(page - 1)} isOff={page === 0} />
      <Select
        label={say('table.history.page')}
        values={listed}
        nameOf={(each) => `${tell(each + 1)} / ${tell(pages)}`}
        value={page}
        set={turnTo}
      />
      <Tool icon="forward" label={say('button.nextPage')} press={() => turnTo(page + 1)} isOff={page === pages - 1} />
    </div>
  );
}

function History() {
  const { family, result } = wish.value;
  const shown = useAnswer({ do: 'history', ...wish.value }, [wish.value]);
  if (!shown) return null;
  if (shown.games === 0 && !family && !result) return <p>{say('history.empty')}</p>;
  const filter = (change: Wish) => {
    wish.value = { family, result, ...change };
  };
  return (
    <>
      <div class="choices">
        <Select
          label={say('table.history.kind')}
          values={[ANY, ...shown.families]}
          nameOf={(family) => say('history.family', { family })}
          value={family ?? ANY}
          set={(chosen) => filter({ family: chosen === ANY ? undefined : chosen })}
        />
        <Select
          label={say('table.history.result')}
          values={[ANY, ...shown.results] as const}
          nameOf={(result) => say('history.result', { result })}
          value={result ?? ANY}
          set={(chosen) => filter({ result: chosen === ANY ? undefined : chosen })}
        />
      </div>
      {shown.pages > 1 && <Pager {...shown} />}
      <ul class="history">
        {shown.entries.map((entry) => (
          <li key={entry.id} data-result={entry.result}>
            <Button press={() => showPastGame(entry, returnToHistory)}>
              <Against opponent={entry.opponent}>
                {dotted(tell(entry.title), say('count.moves', { count: entry.moves }))}
              </Against>
              <EntryFacts entry={entry} />
            </Button>
          </li>
        ))}
      </ul>
      <small role="status">
        {shown.games > 0 ? say('history.games', { count: shown.games }) : say('history.noMatch')}
      </small>
    </>
  );
}

function returnToHistory(): void {
  openSheet(phrase('button.history'), () => <History />);
}

export function showHistory(): void {
  wish.value = {};
  returnToHistory();
}
