import type { Difficulty } from '../../rules/par.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Position } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import { type Actor, type Play, refusal } from '../core/index.ts';
import { dealOrNull, replay } from '../game/index.ts';
import { animateLine, type Replay, recordHelp } from '../help/index.ts';
import type { Named } from '../player/index.ts';
import { type Duel, type Duellist, type DuelResult, findDuel, type OnDuel, type Seat, tallyBefore } from './duels.ts';
import { currentDuel, movesOf, standing } from './ending.ts';
import { named } from './inviting.ts';

export interface ReportedPlayer extends Named {
  readonly seat: Seat;
  /** Until the end, only whether they have finished. */
  readonly progress: Phrase;
  readonly result: DuelResult | null;
  readonly hasReplay: boolean;
}

/** What anyone may know of a duel. Until the end it has no count, and it never has a card. */
export interface DuelReport extends Pick<Duel, 'id' | 'phase' | 'dueAt'> {
  readonly difficulty: Difficulty | null;
  readonly par: number | null;
  /** The host first. One who has been forgotten is missing. */
  readonly players: readonly ReportedPlayer[];
  /** The duels that each has won against the other, this one included, and their draws. */
  readonly score: (Record<Seat, number> & { readonly draws: number }) | null;
}

export function progressOf({ phase }: Duel, duellist: Duellist): Phrase {
  const { seat, finish } = duellist;
  if (phase !== 'ended') {
    const state = finish ? 'finished' : phase === 'invited' && seat === 'guest' ? 'invited' : 'playing';
    return phrase('duel.progress', { state });
  }
  if (finish === 'won') return phrase('count.moves', { count: movesOf(duellist) });
  return phrase('duel.progress', { state: finish ?? 'timeUp' });
}

export const hasReplay = ({ result, line }: Duellist) => result !== null && line !== '';

function scoreAfter({ db }: Play, { id, phase, duellists: [host, guest] }: Duel): DuelReport['score'] {
  if (phase !== 'ended' || !guest || !host.result) return null;
  const tally = tallyBefore(db, id, host.playerId, guest.playerId);
  tally[host.result]++;
  return { host: tally.won, guest: tally.lost, draws: tally.drawn };
}

/** A duel that has been deleted counted for nobody. */
export function duelReport(play: Play, id: number): DuelReport {
  const stored = findDuel(play.db, id);
  if (!stored) return { id, phase: 'lapsed', dueAt: 0, difficulty: null, par: null, players: [], score: null };
  const duel = standing(play, stored);
  const { phase, dueAt } = duel;
  const deal = phase === 'ended' ? dealOrNull(play.db, duel.dealId) : null;
  return {
    ...{ id, phase, dueAt },
    difficulty: deal?.difficulty ?? duel.difficulty,
    par: deal?.par ?? null,
    players: duel.duellists.map((duellist) => ({
      ...named(play, duel, duellist),
      seat: duellist.seat,
      progress: progressOf(duel, duellist),
      result: duellist.result,
      hasReplay: hasReplay(duellist),
    })),
    score: scoreAfter(play, duel),
  };
}

interface OnLine extends OnDuel {
  readonly seat: Seat;
}

function lineOf(play: Play, { duel: id, seat }: OnLine) {
  const duel = currentDuel(play, id);
  if (duel.phase !== 'ended') throw refusal('refusal.duelStillOn', { use: 'replay' });
  const duellist = duel.duellists.find((each) => each.seat === seat);
  const deal = dealOrNull(play.db, duel.dealId);
  if (!duellist || !deal || !hasReplay(duellist)) throw refusal('refusal.rivalIsGone');
  return { deal, player: named(play, duel, duellist), steps: replay(deal.start, duellist.line) };
}

/** To anyone but its player it is help with that deal. */
export function showLine(play: Play, actor: Actor, fields: OnLine): { start: Position; steps: readonly Step[] } {
  const { deal, player, steps } = lineOf(play, fields);
  if (player.playerId !== actor.playerId) recordHelp(play, actor.playerId, deal);
  return { start: deal.start, steps };
}

/** The line counts as seen only once it has been drawn. */
export async function replayLine(play: Play, actor: Actor, fields: OnLine): Promise<Replay & { player: Named }> {
  const { deal, player, steps } = lineOf(play, fields);
  const shown = await animateLine(play, actor, deal.start, steps);
  showLine(play, actor, fields);
  return { ...shown, player };
}
