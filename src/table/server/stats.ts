import { playerWords } from '../../play/player/index.ts';
import { readSummary } from '../../play/stats/index.ts';
import { chartsOf, recordsOf, tilesOf } from '../../render/stats-figures.ts';
import { dotted } from '../../words/words.ts';
import { request } from './request.ts';

export const STATS_REQUESTS = {
  /** Worded here, so that the page need not load the words of pictures. */
  stats: request({}, async ({ play, table: { actor } }) => {
    const words = playerWords(play, actor);
    const { scene, games, contests, variants, note } = await readSummary(play, actor, actor.playerId, words);
    const lines = [
      ...games,
      ...contests,
      ...variants.map(({ ruleset, figures }) => dotted(words.tell(ruleset), figures)),
    ];
    return {
      tiles: [...tilesOf(scene, words), ...recordsOf(scene, words)],
      charts: chartsOf(scene, words),
      stars: scene.stars,
      winsHeading: words.say('picture.stats.winsHeading'),
      lines: lines.flatMap((line) => line || []),
      note,
    };
  }),
};
