import { useState } from 'preact/hooks';
import { starsFor } from '../../../rules/par.ts';
import type { Words } from '../../../words/words.ts';
import type { TableStandings } from '../../server/daily.ts';
import { Art, Stars } from '../core/icons.tsx';
import type { State } from '../core/state.ts';
import { dotted } from '../header.tsx';
import { useAnswer } from '../ui/use-answer.ts';

const SPANS = [
  ['day', 'table.standings.day'],
  ['week', 'table.standings.week'],
  ['month', 'table.standings.month'],
  ['all', 'table.standings.all'],
  ['puzzles', 'table.standings.puzzles'],
] as const;

function Rows({ rows, par, players, words }: TableStandings & { words: Words }) {
  return (
    <>
      <ol class="standings">
        {rows.map(({ rank, name, isYou, result, points, rating }, index) => (
          <li key={index} aria-current={isYou}>
            <span>{rank}</span>
            <bdi>{name ?? words.say('table.someone')}</bdi>
            {dotted(
              result?.assisted && words.say('label.assisted'),
              result && words.say('count.moves', { count: result.moves }),
              points !== null && words.say('table.standings.points', { count: points }),
              rating,
            )}
            {result && par !== null && <Stars count={starsFor(result.moves, par)} words={words} />}
          </li>
        ))}
      </ol>
      <small>
        {dotted(
          words.say('table.standings.players', { count: players }),
          par !== null && words.say('label.par', { par }),
        )}
      </small>
    </>
  );
}

export function Standings({ words, account, game }: State) {
  const [span, setSpan] = useState<(typeof SPANS)[number][0]>(game?.saved.puzzle ? 'puzzles' : 'day');
  const standings = useAnswer({ do: 'standings', span }, [span]);
  if (!standings) return null;
  return (
    <>
      <p class="honours">
        <Art name="crown" />
        {dotted(
          words.say('table.standings.crowns', { count: standings.crowns }),
          words.say('label.streak', { streak: standings.streak }),
          words.say('table.standings.bestStreak', { streak: standings.bestStreak }),
        )}
      </p>
      {account?.hasStandings ? (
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
                {words.say(label)}
              </button>
            ))}
          </div>
          {standings.rows.length > 0 ? (
            <Rows {...standings} words={words} />
          ) : (
            <p>{words.say(span === 'puzzles' ? 'puzzle.standings.nobody' : 'table.standings.empty')}</p>
          )}
        </>
      ) : (
        <p>{words.say('table.standings.noServer')}</p>
      )}
    </>
  );
}
