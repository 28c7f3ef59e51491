import { useState } from 'preact/hooks';
import { starsFor } from '../../../rules/par.ts';
import { phrase } from '../../../rules/phrase.ts';
import { dotted } from '../../../words/words.ts';
import type { AnswerTo } from '../../server/features.ts';
import { useAnswer } from '../connection/server.ts';
import { nameOrSomeone } from '../core/controls.tsx';
import { Stars } from '../core/icons.tsx';
import type { Span } from '../core/kind.ts';
import { openSheet } from '../core/sheet.tsx';
import { account, say } from '../core/state.ts';
import { Honours } from './honours.tsx';

const SPANS = [
  ['day', 'table.standings.day'],
  ['week', 'table.standings.week'],
  ['month', 'table.standings.month'],
  ['all', 'table.standings.all'],
  ['puzzles', 'table.standings.puzzles'],
  ['streaks', 'table.standings.streaks'],
] as const;

const NOBODY: Partial<Record<Span, 'puzzle.standings.nobody' | 'run.standings.nobody'>> = {
  puzzles: 'puzzle.standings.nobody',
  streaks: 'run.standings.nobody',
};

function Rows({ rows, par, players }: AnswerTo<'standings'>) {
  return (
    <>
      <ol class="standings">
        {rows.map(({ rank, name, isYou, result, points, figures }, index) => (
          <li key={index} aria-current={isYou}>
            <span>{rank}</span>
            <bdi>{nameOrSomeone({ name })}</bdi>
            {dotted(
              result?.assisted && say('label.assisted'),
              result && say('count.moves', { count: result.moves }),
              points !== null && say('table.standings.points', { count: points }),
              figures,
            )}
            {result && par !== null && <Stars count={starsFor(result.moves, par)} />}
          </li>
        ))}
      </ol>
      <small>
        {dotted(say('table.standings.players', { count: players }), par !== null && say('label.par', { par }))}
      </small>
    </>
  );
}

function Standings({ first }: { first: Span }) {
  const [span, setSpan] = useState(first);
  const standings = useAnswer({ do: 'standings', span }, [span]);
  if (!standings) return null;
  return (
    <>
      <Honours {...standings} />
      {account.value?.hasStandings ? (
        <>
          <div class="choices tabs">
            {SPANS.map(([name, label]) => (
              <button
                key={name}
                type="button"
                class="button"
                aria-pressed={name === span}
                onClick={() => setSpan(name)}
              >
                {say(label)}
              </button>
            ))}
          </div>
          {standings.rows.length > 0 ? <Rows {...standings} /> : <p>{say(NOBODY[span] ?? 'table.standings.empty')}</p>}
          {span === 'streaks' && <small>{say('run.rule')}</small>}
        </>
      ) : (
        <p>{say('table.standings.noServer')}</p>
      )}
    </>
  );
}

export function showStandings(first: Span = 'day'): void {
  openSheet(phrase('button.standings'), () => <Standings first={first} />);
}
