import { gameOf, type OnGame } from '../core/command.ts';
import type { Actor, Play } from '../core/context.ts';
import { liveGame, openGame } from '../game/access.ts';
import type { Game, GameRef } from '../game/game.ts';
import { backToWinnable, giveHint, type Hint, hintNeedsConsent, repeatHint } from './hints.ts';
import { bestLine, replayGame, retryFrom, reviewGame, type Whose } from './review.ts';

/** Gives no hint, and marks nothing, where the player must first agree to what it costs. */
async function hint(
  play: Play,
  actor: Actor,
  fields: OnGame & { consented?: boolean },
): Promise<{ game: Game; hint: Hint | null }> {
  const asked = liveGame(play, actor, gameOf(play, actor, fields));
  if (!fields.consented && hintNeedsConsent(play, asked)) return { game: openGame(play, actor, asked), hint: null };
  return giveHint(play, actor, asked);
}

/** Each may show something that the solver knows. */
export const HELP_COMMANDS = {
  hint,
  hintAgain: (play: Play, actor: Actor, { id, played }: { id: number; played: number }) =>
    repeatHint(play, actor, id, played),
  backToWinnable: (play: Play, actor: Actor, { game }: { game: GameRef }) => backToWinnable(play, actor, game),
  review: (play: Play, actor: Actor, { game, onProgress }: { game: GameRef; onProgress?: (share: number) => void }) =>
    reviewGame(play, actor, game, onProgress ?? (() => {})),
  retry: (play: Play, actor: Actor, { game, played }: { game: GameRef; played: number }) =>
    retryFrom(play, actor, game, played),
  replay: (play: Play, actor: Actor, { game, whose }: { game: GameRef; whose: Whose }) =>
    replayGame(play, actor, game, whose),
  bestLine: (play: Play, actor: Actor, { day }: { day: string }) => bestLine(play, actor, day),
};
