import { openDatabase } from '../src/db/database.ts';
import { scalars } from '../src/db/query.ts';
import { timeCommandLine } from './features/command-line.ts';
import { cellOf, FEATURES, type Way } from './features/rows.ts';
import { LARGE, neverServed, type Size, tour } from './holds/tour.ts';
import { storeOpenDuels } from './live/duels.ts';
import { type Benchmark, type Figure, percentile } from './report.ts';

const OPEN_DUELS = 10_000;
const HEADINGS: Record<Way, string> = {
  command: 'Command',
  button: 'Button',
  table: 'Table',
  commandLine: 'Command line',
};
const WAYS = Object.keys(HEADINGS) as Way[];

/** As few as a duel's tour needs, each new, and playing the solver's lines as they are. */
const SMALL: Size = { players: 4, storedGames: 1, mostMoves: 0 };
const LARGE_WITH_DUELS: Size = {
  ...LARGE,
  async prepare(path, actors) {
    LARGE.prepare(path, actors);
    const { db, close } = openDatabase(path);
    // Otherwise the bot would find that one podium after another has left.
    const [{ world, channel }] = actors;
    const stayed = 'SELECT id FROM players EXCEPT SELECT player_id FROM departures';
    for (const id of scalars<string>(db, stayed))
      if (!world.users.has(id)) channel.server?.members.set(world.addUser(id, { id }), []);
    await storeOpenDuels(db, Date.now, OPEN_DUELS);
    close();
  },
};

/** The median wait of each kind of request, slowest first. */
function measure(size: Size, dealsInRange: number) {
  return tour(size, false, async (meter, club) => {
    const tries = [
      ...[...meter.waits].map(([kind, waits]) => [kind, [...waits.values()]] as const),
      ...(await timeCommandLine(club, dealsInRange)),
    ];
    const waits = tries.map(([kind, times]) => ({ kind, ms: percentile(times, 0.5), ...cellOf(kind) }));
    return { waits: waits.sort((one, other) => other.ms - one.ms), missed: neverServed(meter) };
  });
}

const rounded = (ms: number) => Number(ms.toPrecision(ms < 10 ? 1 : 2)).toLocaleString('en');
const tableRow = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;

export const run: Benchmark = async () => {
  const [small, large] = [await measure(SMALL, 10), await measure(LARGE_WITH_DUELS, 10_000)];
  const cell = (feature: string, way: Way) => {
    const slowest = [small, large].map(({ waits }) =>
      waits.find((each) => each.feature === feature && each.way === way),
    );
    return slowest.some(Boolean) ? slowest.map((each) => (each ? rounded(each.ms) : '–')).join(' / ') : '';
  };
  const table = [
    ['Feature', ...Object.values(HEADINGS)],
    ['---', ...WAYS.map(() => '---')],
    ...Object.keys(FEATURES).map((feature) => [feature, ...WAYS.map((way) => cell(feature, way))]),
  ];
  const gaps = large.waits
    .map(({ kind, ms }) => ({ kind, ms, usual: small.waits.find((each) => each.kind === kind)?.ms ?? ms }))
    .sort((one, other) => other.ms - other.usual - (one.ms - one.usual))
    .slice(0, 15)
    .map(
      ({ kind, ms, usual }): Figure => ({ name: kind, measured: `${rounded(usual)} ms small, ${rounded(ms)} large` }),
    );
  const rowless = large.waits.filter(({ feature }) => !feature).map(({ kind }) => kind);
  return [
    { name: 'Milliseconds waited, small / large', measured: `\n\n${table.map(tableRow).join('\n')}\n` },
    ...gaps,
    { name: 'Kinds of request that have no row', measured: rowless.join(', ') || 'none', met: rowless.length === 0 },
    large.missed,
  ];
};
