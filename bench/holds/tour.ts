import { COMMANDS } from '../../commands/index.ts';
import { DISCORD_FEATURES } from '../../src/discord/index.ts';
import { MOST_RACERS } from '../../src/play/race/terms.ts';
import type { Actor } from '../../src/playground/stand-in.ts';
import { MAX_GAME_MOVES } from '../../src/rules/edit.ts';
import { REQUESTS } from '../../src/table/server/features.ts';
import { type Club, type ClubOptions, tableSettings, withClub } from '../live/club.ts';
import { type Figure, setting } from '../report.ts';
import { timeTable } from './at-table.ts';
import { costliestNames, storeLargeServer } from './data.ts';
import { timeDiscord, timeForgetting } from './in-discord.ts';
import { Meter } from './meter.ts';

export interface Size extends Pick<ClubOptions, 'players' | 'storedGames' | 'names' | 'prepare'> {
  /** Games are drawn out to this length. */
  readonly mostMoves: number;
}

export const LARGE = {
  players: MOST_RACERS,
  names: costliestNames(MOST_RACERS),
  storedGames: setting('HOLDS_GAMES', 1_000_000),
  mostMoves: MAX_GAME_MOVES,
  prepare: (path: string, [{ channel, user }, rival]: readonly Actor[]) =>
    storeLargeServer(path, { venueId: channel.server?.id ?? '', channelId: channel.id }, user.id, rival.user.id),
} satisfies Size;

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

export function neverServed({ waits }: Meter): Figure {
  const missed = everyKind().filter((name) => ![...waits.keys()].some((kind) => `${kind} `.startsWith(`${name} `)));
  return {
    name: 'Kinds of request that were never served',
    measured: missed.join(', ') || 'none',
    met: missed.length === 0,
  };
}

/** Makes every kind of request through the built bot, which still runs for `report`. */
export async function tour<Value>(
  size: Size,
  isProbed: boolean,
  report: (meter: Meter, club: Club) => Promise<Value>,
): Promise<Value> {
  const { url, settings } = await tableSettings();
  const options = {
    ...size,
    playersAServer: size.players,
    settings: { ...settings, PLAYER_RATE_LIMIT: '0', DISCORD_CLIENT_SECRET: 'stand-in-client-secret' },
    isProbed,
  };
  return withClub(options, async (club) => {
    const meter = new Meter(club.bot, isProbed);
    await timeDiscord(club, meter, size.mostMoves);
    await timeTable(club, meter, url, size.mostMoves);
    await timeForgetting(club, meter, club.actors[0]);
    return report(meter, club);
  });
}
