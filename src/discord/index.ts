import { DISCORD_COACH } from './coach/feature.ts';
import { DISCORD_DAILY } from './daily/feature.ts';
import { DISCORD_DUEL } from './duel/feature.ts';
import { DISCORD_GAME } from './game/feature.ts';
import { DISCORD_HELP } from './help/feature.ts';
import { DISCORD_HISTORY } from './history/feature.ts';
import type { DiscordFeature } from './interactions/call.ts';
import { DISCORD_LEARN } from './learn/feature.ts';
import { DISCORD_PLAYER } from './player/feature.ts';
import { DISCORD_PRACTICE } from './practice/feature.ts';
import { DISCORD_PUZZLE } from './puzzle/feature.ts';
import { DISCORD_RACE } from './race/feature.ts';
import { DISCORD_SHARE } from './share/feature.ts';
import { DISCORD_STATS } from './stats/feature.ts';

/** In play's order. A feature's buttons, boards and posts exist once it is named here. */
export const DISCORD_FEATURES: readonly DiscordFeature[] = [
  DISCORD_PLAYER,
  DISCORD_GAME,
  DISCORD_HELP,
  DISCORD_COACH,
  DISCORD_SHARE,
  DISCORD_PRACTICE,
  DISCORD_DAILY,
  DISCORD_RACE,
  DISCORD_DUEL,
  DISCORD_PUZZLE,
  DISCORD_LEARN,
  DISCORD_HISTORY,
  DISCORD_STATS,
];
