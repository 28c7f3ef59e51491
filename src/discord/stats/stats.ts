import type { Play } from '../../play/core/index.ts';
import { noteName, preferencesOf } from '../../play/player/index.ts';
import { readSummary, type Summary } from '../../play/stats/index.ts';
import type { Look } from '../../render/scene.ts';
import { drawStats } from '../../render/stats.ts';
import { chartsOf } from '../../render/stats-figures.ts';
import { dotted, sentences, type Words } from '../../words/words.ts';
import { historyButton } from '../history/buttons.ts';
import type { Call } from '../interactions/call.ts';
import { drawInSlices } from '../interactions/draw-in-slices.ts';
import { nameText } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';

export function statsView(
  play: Play,
  playerId: string,
  { scene, games, records, contests, variants, note }: Summary,
  look: Look,
  words: Words,
  name?: string | null,
): View {
  const crowns = scene.calendar.filter(({ mark }) => mark === 'crown').length;
  return {
    content: lines(
      dotted(`**${words.say('stats.title')}**`, nameText(playerId, name)),
      ...games,
      ...records,
      ...contests,
      ...variants.map((variant) => words.say('stats.variant', variant)),
      footnote(note),
    ),
    file: {
      name: 'stats.png',
      data: () => drawInSlices(play, () => drawStats(scene, look, words)),
      alt: sentences(
        words.say('alt.stats', { crowns, days: scene.calendar.length }),
        ...chartsOf(scene, words).map(({ alt }) => alt),
      ),
    },
  };
}

export async function showStats(
  { play, actor, respond, words }: Call,
  playerId = actor.playerId,
  name = actor.name,
): Promise<unknown> {
  noteName(play, actor.venueId, playerId, name);
  const summary = await readSummary(play, actor, playerId, words);
  const view = statsView(play, playerId, summary, preferencesOf(play, actor.playerId), words, name);
  return respond.reply(playerId === actor.playerId ? { ...view, rows: [[historyButton(words)]] } : view);
}
