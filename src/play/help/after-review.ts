// Going deeper into a review that has been given. It has marked the deal, so nothing here costs or changes anything.

import { endOf, playLine } from '../../rules/line.ts';
import { type MoveRequest, sameMove } from '../../rules/move.ts';
import { type Position, positionKey } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { WorkersBusy } from '../../workers/workers.ts';
import { type Actor, inMemory, type Play, refusal } from '../core/index.ts';
import { type Game, type LineRef, lineKeyOf, replay } from '../game/index.ts';
import { animateLine } from './replay.ts';
import { gameToStudy, studiedGame } from './review.ts';
import { findReviewedLine, type ReviewedLine } from './reviewed-lines.ts';

function reviewed(play: Play, actor: Actor, ref: LineRef): ReviewedLine & { game: Game } {
  const game = studiedGame(play, actor, ref, 'review');
  const shown = game.coached && findReviewedLine(play.db, game.id, lineKeyOf(game.moves));
  if (!shown) throw refusal('refusal.reviewFirst');
  return { ...shown, game };
}

interface OnMistake {
  readonly game: LineRef;
  /** Its place among the review's mistakes, from 0. */
  readonly mistake: number;
}

/** The win that starts with a mistake's better move, after `played` moves of the game. */
export function betterLine(play: Play, actor: Actor, { game: ref, mistake }: OnMistake) {
  const { game, betters } = reviewed(play, actor, ref);
  const better = betters.at(mistake);
  if (!better) throw refusal('refusal.reviewFirst');
  return { game, played: better.index, steps: replay(game.steps[better.index].before, better.moves) };
}

/** That win as an animation, without its first `from` moves. */
export async function animateBetterLine(play: Play, actor: Actor, fields: OnMistake & { from: number }) {
  const rest = betterLine(play, actor, fields).steps.slice(fields.from);
  if (rest.length === 0) throw refusal('refusal.nothingToReplay');
  const shown = await animateLine(play, actor, rest[0].before, rest);
  return { ...shown, game: reviewed(play, actor, fields.game).game };
}

/** `lost` is proved. */
export type IdeaVerdict = { readonly kind: 'winnable'; readonly moves: number } | { readonly kind: 'lost' | 'unknown' };

/** What the review has shown already, which a quicker search must not contradict. `steps` are from the start. */
function knownVerdict(
  { game, betters, lostBy }: ReturnType<typeof reviewed>,
  steps: readonly Step[],
): IdeaVerdict | null {
  const isAsPlayed = ({ move }: Step, index: number) => index < steps.length && sameMove(move, steps[index].move);
  if (lostBy !== null && game.steps.slice(0, lostBy).every(isAsPlayed)) return { kind: 'lost' };
  const key = positionKey(endOf(game.start, steps));
  const lengths = betters.flatMap(({ index, moves }) => {
    const win = replay(game.steps[index].before, moves);
    const at = win.findLastIndex(({ before }) => positionKey(before) === key);
    return at < 0 ? [] : win.length - at;
  });
  return lengths.length > 0 ? { kind: 'winnable', moves: Math.min(...lengths) } : null;
}

/** Each player's latest search. */
const ideaSearches = inMemory(() => new Map<string, { stop: AbortController; found: Promise<unknown> }>());

/** A player's searches run one at a time, and each gives up the one before it. They never hold up a hint. */
async function searchLatest(play: Play, { playerId }: Actor, position: Position): Promise<Verdict | null> {
  const searches = ideaSearches(play);
  const earlier = searches.get(playerId);
  earlier?.stop.abort();
  const stop = new AbortController();
  const { signal } = stop;
  const search = () => (signal.aborted ? null : play.workers.verdict(position, { playerId, isShort: true, signal }));
  const found = Promise.allSettled([earlier?.found]).then(search);
  searches.set(playerId, { stop, found });
  try {
    return await found;
  } catch (error) {
    if (error instanceof WorkersBusy) return null;
    throw error;
  } finally {
    if (searches.get(playerId)?.stop === stop) searches.delete(playerId);
  }
}

/** The verdict on `moves`, made after the first `played` of a reviewed line. */
export async function judgeIdea(
  play: Play,
  actor: Actor,
  { game: ref, played, moves }: { game: LineRef; played: number; moves: readonly MoveRequest[] },
): Promise<IdeaVerdict> {
  const shown = reviewed(play, actor, ref);
  const { start, steps } = shown.game;
  if (played > steps.length) throw refusal('refusal.reviewFirst');
  const tried = playLine(endOf(start, steps.slice(0, played)), moves);
  if (!tried.ok) throw refusal('refusal.noMoveMade', { reason: tried });
  const line = [...steps.slice(0, played), ...tried.value];
  const known = knownVerdict(shown, line);
  if (known) return known;

  const found = await searchLatest(play, actor, endOf(start, line));
  if (!found) throw refusal('refusal.solverBusy');
  gameToStudy(play, actor, ref.id, 'review');
  if (found.verdict === 'solved') return { kind: 'winnable', moves: found.moves.length };
  return { kind: found.verdict === 'impossible' ? 'lost' : 'unknown' };
}
