import { COMMANDS } from '../commands/index.ts';
import { DISCORD_FEATURES } from '../src/discord/index.ts';
import { MOST_RACERS } from '../src/play/race/terms.ts';
import type { Actor } from '../src/playground/stand-in.ts';
import { REQUESTS } from '../src/table/server/features.ts';
import { timeTable } from './holds/at-table.ts';
import { costliestNames, storeLargeServer } from './holds/data.ts';
import { timeDiscord, timeForgetting } from './holds/in-discord.ts';
import { Meter } from './holds/meter.ts';
import { tableSettings, withClub } from './live/club.ts';
import type { Benchmark, Figure } from './report.ts';

const TARGET_MS = 25;
const STORED_GAMES = Number(process.env.HOLDS_GAMES ?? 1_000_000);

/** Every name by which something can be asked, as the meter has them. */
function everyKind(): string[] {
  return [
    ...COMMANDS.flatMap(({ definition: { name }, ...command }) =>
      'subcommands' in command
        ? command.subcommands.map(({ definition }) => `/${name} ${definition.name}`)
        : `user command ${name}`,
    ),
    ...DISCORD_FEATURES.flatMap(({ presses }) => Object.keys(presses).map((name) => `press ${name}`)),
    ...Object.keys(REQUESTS).map((name) => `table ${name}`),
  ];
}

function figuresOf({ holds }: Meter): Figure[] {
  const served = [...holds].filter(([, { wasServed }]) => wasServed).map(([kind]) => kind);
  const missed = everyKind().filter((name) => !served.some((kind) => `${kind} `.startsWith(`${name} `)));
  return [
    ...[...holds]
      .sort(([, one], [, other]) => other.longest.ms - one.longest.ms)
      .map(([name, { longest }]) => ({
        name,
        measured: `${longest.ms.toFixed(1)} ms, with ${longest.situation}`,
        target: `at most ${TARGET_MS} ms`,
        met: longest.ms <= TARGET_MS,
      })),
    {
      name: 'Kinds of request that were never served',
      measured: missed.join(', ') || 'none',
      met: missed.length === 0,
    },
  ];
}

export const run: Benchmark = async () => {
  const { url, settings } = await tableSettings();
  const options = {
    players: MOST_RACERS,
    playersAServer: MOST_RACERS,
    names: costliestNames(MOST_RACERS),
    storedGames: STORED_GAMES,
    settings: { ...settings, PLAYER_RATE_LIMIT: '0', DISCORD_CLIENT_SECRET: 'stand-in-client-secret' },
    isProbed: true,
    prepare: (path: string, [{ channel, user }, rival]: readonly Actor[]) =>
      storeLargeServer(path, { venueId: channel.server?.id ?? '', channelId: channel.id }, user.id, rival.user.id),
  };
  return withClub(options, async (club) => {
    const meter = new Meter(club.bot);
    await timeDiscord(club, meter, club.actors);
    await timeTable(club, meter, url, club.actors);
    await timeForgetting(club, meter, club.actors[0]);
    return figuresOf(meter);
  });
};
