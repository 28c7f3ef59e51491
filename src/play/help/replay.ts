import { createHash } from 'node:crypto';
import type { Position } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import type { Actor, Play } from '../core/context.ts';
import { searchFor } from '../core/search.ts';
import { lineScenes } from '../game/scene.ts';
import { playerWords } from '../player/language.ts';
import { preferencesOf } from '../player/settings.ts';

/** A line as a GIF in the player's look and language. All who ask for the same one share one drawing of it. */
export async function animateLine(
  play: Play,
  actor: Actor,
  start: Position,
  steps: readonly Step[],
): Promise<Uint8Array> {
  const { fourColour, highContrast } = preferencesOf(play, actor.playerId);
  const look = { fourColour, highContrast };
  const { language } = playerWords(play, actor);
  const shown = JSON.stringify([start, steps.map(({ move }) => move), look, language]);
  const key = createHash('sha256').update(shown).digest('base64');
  const context = () => play.workers.animate(lineScenes(start, steps), look, language, actor.playerId);
  return play.animations.get(key) ?? searchFor(play, actor, () => play.animations.forceFetch(key, { context }));
}
