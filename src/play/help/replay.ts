import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Position } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import { type Actor, inMemory, type Play, refusal, searchFor } from '../core/index.ts';
import { type Game, isGameWon, type LineRef, replay } from '../game/index.ts';
import { playerWords, preferencesOf } from '../player/index.ts';
import { type Agreed, gameToStudy, markHelped, refuseCostlyStudy, studiedGame } from './review.ts';

/** About twenty replays of ordinary games. */
const ANIMATION_BYTES = 12_000_000;

/** Recent replays, by all that they show. None names a player. */
export const recentAnimations = inMemory(
  () =>
    new LRUCache<string, Uint8Array, () => Promise<Uint8Array>>({
      maxSize: ANIMATION_BYTES,
      sizeCalculation: (gif) => gif.length,
      fetchMethod: (_key, _stale, { context: draw }) => draw(),
      ignoreFetchAbort: true,
    }),
);

export interface Replay {
  readonly steps: readonly Step[];
  readonly animation: Uint8Array;
}

/** A line as a GIF in the player's look and language. All who ask for the same one share one drawing of it. */
export async function animateLine(play: Play, actor: Actor, start: Position, steps: readonly Step[]): Promise<Replay> {
  const { fourColour, highContrast } = preferencesOf(play, actor.playerId);
  const look = { fourColour, highContrast };
  const { language } = playerWords(play, actor);
  const line = { start, moves: steps.map(({ move }) => move) };
  const shown = JSON.stringify([line, look, language]);
  const key = createHash('sha256').update(shown).digest('base64');
  const context = () => play.workers.animate(line, look, language, actor.playerId);
  const recent = recentAnimations(play);
  return {
    steps,
    animation: recent.get(key) ?? (await searchFor(play, actor, () => recent.forceFetch(key, { context }))),
  };
}

export type Whose = 'mine' | 'solver';

/** What watching the solver's line would cost: nothing more, this game's mark, or that of later tries. */
export type SolversLine = 'free' | 'marksGame' | 'marksLater';

function solversLineOf(game: Game): SolversLine | null {
  if (game.deal.solution === null) return null;
  if (game.coached) return 'free';
  return isGameWon(game) ? 'marksLater' : 'marksGame';
}

export async function replayGame(
  play: Play,
  actor: Actor,
  { game: ref, whose, givesUp }: Agreed & { game: LineRef; whose: Whose },
): Promise<Replay & { game: Game; solversLine: SolversLine | null }> {
  if (whose === 'mine') {
    const game = studiedGame(play, actor, ref, 'replay');
    if (game.cursor === 0) throw refusal('refusal.nothingToReplay');
    const shown = await animateLine(play, actor, game.start, game.steps);
    return { ...shown, game, solversLine: solversLineOf(game) };
  }
  // The solver's line is the deal's, whatever has been played.
  const current = () => gameToStudy(play, actor, ref.id, 'replay');
  const { start, solution } = current().deal;
  if (solution === null) throw refusal('refusal.noSolverLine');
  refuseCostlyStudy(play, current(), { use: 'replay', game: ref, givesUp });
  const shown = await animateLine(play, actor, start, replay(start, solution));
  markHelped(play, current());
  return { ...shown, game: current(), solversLine: null };
}
