import type { Chart } from '../../../render/stats-figures.ts';
import { DIFFICULTIES } from '../../../rules/par.ts';
import { phrase } from '../../../rules/phrase.ts';
import { useAnswer } from '../connection/server.ts';
import { Stars } from '../core/icons.tsx';
import { openSheet } from '../core/sheet.tsx';
import { say, tell } from '../core/state.ts';

const PLOT = { left: 38, top: 8, width: 254, height: 92 };

function Plot({ caption, figure, alt, levels, line, dots = [], from, to }: Chart) {
  const [foot, top] = [levels[0].value, levels[levels.length - 1].value];
  const yOf = (value: number) => PLOT.top + (PLOT.height * (top - value)) / (top - foot);
  const point = (value: number, index: number) =>
    `${PLOT.left + (PLOT.width * index) / (line.length - 1)} ${yOf(value)}`;
  return (
    <figure class="plot">
      <figcaption>
        {caption}
        <b>{figure}</b>
      </figcaption>
      <svg viewBox="0 0 300 110" role="img" aria-label={alt}>
        {levels.map(({ value, name }) => (
          <g key={value}>
            <path class="level" d={`M${PLOT.left} ${yOf(value)}h${PLOT.width}`} />
            <text x={PLOT.left - 6} y={yOf(value) + 4}>
              {name}
            </text>
          </g>
        ))}
        <path class="dots" d={dots.map(({ value, index }) => `M${point(value, index)}h0`).join('')} />
        <path class="trend" d={`M${line.map(point).join('L')}`} />
      </svg>
      <small>
        <span>{from !== to && tell({ day: from })}</span>
        {tell({ day: to })}
      </small>
    </figure>
  );
}

function Statistics() {
  const stats = useAnswer({ do: 'stats' });
  if (!stats) return null;
  return (
    <>
      <ul class="tiles">
        {stats.tiles.map(({ value, label, ink }) => (
          <li key={label}>
            <b class={ink}>{value}</b> {label}
          </li>
        ))}
      </ul>
      {stats.charts.map((chart) => (
        <Plot key={chart.caption} {...chart} />
      ))}
      <table class="wins">
        <tr>
          <th scope="col">{stats.winsHeading}</th>
          {[3, 2, 1].map((count) => (
            <th key={count} scope="col">
              <Stars count={count} />
            </th>
          ))}
        </tr>
        {DIFFICULTIES.map((difficulty) => (
          <tr key={difficulty}>
            <th scope="row">{say('difficulty.name', { difficulty })}</th>
            {stats.stars[difficulty].toReversed().map((wins, index) => (
              <td key={index}>{tell(wins)}</td>
            ))}
          </tr>
        ))}
      </table>
      {stats.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <small>{stats.note}</small>
    </>
  );
}

export function showStatistics(): void {
  openSheet(phrase('table.stats.title'), () => <Statistics />);
}
