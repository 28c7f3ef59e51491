import { type Actor, type Play, Refusal, refusal } from '../core/index.ts';
import { replay } from '../game/index.ts';
import { animateLine, type Replay, recordHelp } from '../help/index.ts';
import { preparedDeal } from './days.ts';
import { today } from './deal.ts';
import { spoilerOf } from './phase.ts';
import { leaderboard, type Standing } from './standings.ts';

export interface BestLine extends Replay {
  /** The server's winner, and whether the line shown is theirs: it is, unless it had help or the solver's is shorter. */
  readonly winner: Standing | null;
  readonly byWinner: boolean;
}

/** The shortest known line of a daily that has closed. */
export async function bestLine(play: Play, actor: Actor, { day }: { day: string }): Promise<BestLine> {
  const spoiler = spoilerOf(play, actor.playerId, day, 'bestLine');
  if (spoiler) throw new Refusal(spoiler);
  const deal = day < today(play).day ? preparedDeal(play.db, day)?.deal : null;
  if (!deal?.solution || deal.par === null) throw refusal('refusal.noClosedDaily');
  const winner =
    actor.guildId === null ? null : (leaderboard(play, actor.guildId, { span: 'day', day }).rows[0] ?? null);
  const result = winner?.result;
  const theirs = result && !result.assisted && result.moves <= deal.par ? result.line : null;
  const shown = await animateLine(play, actor, deal.start, replay(deal.start, theirs ?? deal.solution));
  recordHelp(play, actor.playerId, deal);
  return { ...shown, winner, byWinner: theirs !== null };
}
