import { RUN_LADDER } from '../../play/practice/index.ts';
import { ladderViews } from '../daily/ladder.ts';
import type { DiscordFeature, Presses } from '../interactions/call.ts';
import { newGameButton } from '../practice/buttons.ts';

interface StatsActions {
  runs: { page?: number };
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends StatsActions {}
}

export const RUN_STANDINGS = ladderViews(RUN_LADDER, {
  title: 'run.standings.title',
  nobody: 'run.standings.nobody',
  figures: ({ best, wins }, words) => [words.say('run.standings.row', { best, wins })],
  rule: (_, words) => words.say('run.rule'),
  turnTo: (page) => ({ do: 'runs', page }),
  playButton: newGameButton,
});

const presses: Presses<StatsActions> = {
  runs: { leadsTo: null, run: (call, { page }) => RUN_STANDINGS.show(call, page) },
};

export const DISCORD_STATS: DiscordFeature = { presses, posts: RUN_STANDINGS.posts };
