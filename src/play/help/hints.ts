import { atomically } from '../../db/query.ts';
import { formatLine } from '../../notation/line.ts';
import { playedSteps, positionOf } from '../../rules/edit.ts';
import { endOf, playLine } from '../../rules/line.ts';
import { positionKey } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import type { WinnablePoint } from '../../solver/verdict.ts';
import { type Actor, type Play, refusal, searchFor } from '../core/index.ts';
import {
  commit,
  commitPosition,
  type Game,
  type GameRef,
  gameOf,
  isGameWon,
  kindOf,
  liveGame,
  type OnGame,
  openGame,
  ownGame,
  rankAtStake,
  refuseUnlessAllowed,
  replay,
} from '../game/index.ts';
import { recordHelp } from './record.ts';

/** Of the moves played, the most that leave a win, or -1, and the fewest that leave none, or infinity. */
export interface KnownTurn {
  readonly winnable: number;
  readonly lostBy: number;
}

declare module '../core/index.ts' {
  interface Feature {
    /** What it has found out already about where the game was lost. */
    knownTurn?(play: Play, game: Game): KnownTurn;
    /** The player is being told by the solver that their game is lost. */
    onLost?(play: Play, actor: Actor, game: Game): void;
  }
}

export type Hint =
  | { readonly kind: 'move'; readonly step: Step }
  /** `lost` is proved. */
  | { readonly kind: 'lost' | 'unknown'; readonly canGoBack: boolean };

function solution({ deal }: Game): Step[] {
  return replay(deal.start, deal.solution ?? '');
}

function guide(game: Game): Step[] {
  return replay(game.deal.start, game.guide);
}

/** Of the stored wins through this position, takes the one with least left. That only shrinks, so hints never circle. */
function storedHint(game: Game): Step | undefined {
  const key = positionKey(positionOf(game));
  let shortest: Step[] = [];
  for (const line of [solution(game), guide(game).slice(game.guideFrom)]) {
    const at = line.findLastIndex((step) => positionKey(step.before) === key);
    if (at >= 0 && (shortest.length === 0 || line.length - at < shortest.length)) shortest = line.slice(at);
  }
  return shortest[0];
}

/** How many moves in is the latest earlier position that lies on a stored win; -1 if none does. */
function lastKnownWinnable(game: Game): number {
  const winnable = new Set([...solution(game), ...guide(game)].map((step) => positionKey(step.before)));
  return playedSteps(game).findLastIndex((step) => winnable.has(positionKey(step.before)));
}

function turnOf(play: Play, game: Game): KnownTurn {
  const known = play.features.flatMap((feature) => feature.knownTurn?.(play, game) ?? []);
  return {
    winnable: Math.max(lastKnownWinnable(game), ...known.map(({ winnable }) => Math.min(winnable, game.cursor - 1))),
    lostBy: Math.min(...known.map(({ lostBy }) => lostBy)),
  };
}

/** Whether Back to winnable has somewhere to go. */
export function canGoBack(play: Play, game: Game): boolean {
  return game.cursor > 0 && (game.deal.solution !== null || turnOf(play, game).winnable >= 0);
}

export function tellOfLoss(play: Play, actor: Actor, game: Game): void {
  for (const feature of play.features) feature.onLost?.(play, actor, game);
}

/** The game with a newly found win stored for later hints. */
export function guided(game: Game, { played, moves }: WinnablePoint): Game {
  const own = game.steps.slice(0, played);
  const rest = unwrap(playLine(endOf(game.deal.start, own), moves));
  return { ...game, guide: formatLine([...own, ...rest]), guideFrom: played };
}

function hintedGame(play: Play, actor: Actor, ref: GameRef): Game {
  const game = liveGame(play, actor, ref);
  refuseUnlessAllowed(play, game, 'hint');
  return game;
}

/** Records the help and stores the marked game, both or neither. */
function markHinted(play: Play, game: Game, store: (marked: Game) => Game): Game {
  return atomically(play.db, () => {
    recordHelp(play, game.playerId, game.deal);
    return store({ ...game, assisted: true, coached: true });
  });
}

/** Marks nothing. `reread` gives the game as it stands after a search. */
async function findHint(play: Play, actor: Actor, reread: () => Game): Promise<{ game: Game; hint: Hint }> {
  let game = reread();
  if (isGameWon(game)) throw refusal('refusal.alreadyWon');
  let step = kindOf(play, game).hint?.(play, game) ?? storedHint(game);
  let lost = game.deal.verdict === 'impossible' || (!step && turnOf(play, game).lostBy <= game.cursor);
  if (!step && !lost) {
    const found = await searchFor(play, actor, () => play.workers.hint(positionOf(game), actor.playerId));
    game = reread();
    lost = found.verdict === 'impossible';
    if (found.verdict === 'solved') {
      game = guided(game, { played: game.cursor, moves: found.moves });
      step = storedHint(game);
    }
  }
  return {
    game,
    hint: step ? { kind: 'move', step } : { kind: lost ? 'lost' : 'unknown', canGoBack: canGoBack(play, game) },
  };
}

/**
 * The game is marked assisted, and that is committed, before the hint is returned. There is no hint, and no mark, where
 * the player has yet to agree to the warning in the game's view.
 */
export async function giveHint(
  play: Play,
  actor: Actor,
  fields: OnGame & { consented?: boolean },
): Promise<{ game: Game; hint: Hint | null }> {
  const asked = gameOf(play, actor, fields);
  if (!fields.consented && rankAtStake(play, actor, asked)) return { game: openGame(play, actor, asked), hint: null };
  const { game, hint } = await findHint(play, actor, () => hintedGame(play, actor, asked));
  const store = (marked: Game) => {
    if (hint.kind === 'lost') tellOfLoss(play, actor, game);
    return commit(play, actor, marked, {});
  };
  return { game: markHinted(play, game, store), hint };
}

/** For a client that lost a hint's answer: the hint after `played` moves, only of a deal that is marked already. */
export async function repeatHint(play: Play, actor: Actor, { id, played }: { id: number; played: number }) {
  const own = ownGame(play, actor, id);
  const asked = { ...own, cursor: Math.min(played, own.steps.length) };
  refuseUnlessAllowed(play, asked, 'hint');
  if (!asked.coached) throw refusal('refusal.hintFirst');
  return { hint: (await findHint(play, actor, () => asked)).hint, game: asked };
}

/** Undoes as few moves as the solver can show to be enough, and keeps them for Redo. */
export async function backToWinnable(play: Play, actor: Actor, { game: ref }: { game: GameRef }): Promise<Game> {
  const asked = hintedGame(play, actor, ref);
  if (rankAtStake(play, actor, asked)) throw refusal('refusal.hintFirst');
  const { winnable: known, lostBy } = turnOf(play, asked);
  if (known < 0) throw refusal('refusal.nothingWinnable');
  const earlier = playedSteps(asked)
    .slice(0, Math.min(asked.cursor, lostBy) - 1)
    .map((step) => step.move);
  const later =
    known < earlier.length
      ? await searchFor(play, actor, () => play.workers.lastWinnable(asked.deal.start, earlier, known, actor.playerId))
      : null;
  return markHinted(play, hintedGame(play, actor, ref), (game) =>
    commitPosition(play, actor, later ? guided(game, later) : game, { cursor: later?.played ?? known }),
  );
}
