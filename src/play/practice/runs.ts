// Wins in a row. Once the bot has chosen a deal, the player owes a win of it without help. It waits while they play
// anything else, but the run ends with help on it, or with another deal of the bot's choosing, moved in or not.

import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { type Actor, type Play, Refusal } from '../core/index.ts';
import { type Deal, dealOrNull, type Game, type GameView, type Notice, type Win } from '../game/index.ts';
import type { Agreed, Study } from '../help/index.ts';
import type { Ladder } from '../player/index.ts';
import type { DealWish } from './choose-deal.ts';

/** One win is not yet a run, and ends with no question. */
const WORTH_ASKING = 2;

export interface Run {
  readonly wins: number;
  readonly best: number;
}

interface StoredRun extends Run {
  readonly dealId: number | null;
  readonly lastWin: number | null;
}

function storedRun(db: Db, playerId: string): StoredRun {
  const sql = `SELECT iif(help_seen.at IS NULL, wins, 0) AS wins, best, deal_id AS dealId, last_win AS lastWin
    FROM runs LEFT JOIN help_seen USING (player_id, deal_id) WHERE player_id = ?`;
  return query<StoredRun>(db, sql).get(playerId) ?? { wins: 0, best: 0, dealId: null, lastWin: null };
}

export function runOf({ db }: Play, playerId: string): Run {
  const { wins, best } = storedRun(db, playerId);
  return { wins, best };
}

export function owedDeal({ db }: Play, playerId: string): Deal | null {
  return dealOrNull(db, storedRun(db, playerId).dealId);
}

export const RUN_LADDER: Ladder<Run> = {
  table: 'runners',
  subject: { kind: 'runners', key: 'streaks' },
  figuresOf: runOf,
};

function rankIn(db: Db, { guildId, playerId }: Actor): void {
  if (guildId !== null)
    query(db, 'INSERT OR IGNORE INTO runners (guild_id, player_id) VALUES (?, ?)').run(guildId, playerId);
  const sql = 'UPDATE runners SET score = @score WHERE player_id = @playerId AND score IS NOT @score';
  query(db, sql).run({ playerId, score: storedRun(db, playerId).best || null });
}

/** For a new game whose deal the bot chose. Where winnable deals are few, it may be one that the player knows. */
export function oweWin({ db }: Play, actor: Actor, { id, playerId, deal, coached }: Game): void {
  const earlier = 'SELECT 1 FROM games WHERE player_id = ? AND deal_id = ? AND id != ?';
  const isKnown = coached || scalar(db, earlier, playerId, deal.id, id) !== null;
  query(
    db,
    `INSERT INTO runs (player_id, deal_id) VALUES (?, ?)
     ON CONFLICT DO UPDATE SET wins = iif(deal_id IS NULL, wins, 0), deal_id = excluded.deal_id`,
  ).run(playerId, isKnown ? null : deal.id);
  rankIn(db, actor);
}

export function countRunWin({ db }: Play, actor: Actor, { id, playerId, deal }: Game, { assisted }: Win): void {
  if (assisted) return;
  const sql = `UPDATE runs SET wins = wins + 1, best = max(best, wins + 1), deal_id = NULL, last_win = ?
    WHERE player_id = ? AND deal_id = ?`;
  if (query(db, sql).run(id, playerId, deal.id).changes > 0) rankIn(db, actor);
}

/** Whether this game's win was the last to add to the run. */
export function addedToRun({ db }: Play, { id, playerId }: Game): boolean {
  return storedRun(db, playerId).lastWin === id;
}

/** What was asked for, to be asked again with `givesUp`. */
type RunEnder = Study | ({ readonly use: 'deal'; readonly wish: DealWish; readonly isPublic?: boolean } & Agreed);

/** Nothing was done, as it would end a run. `number`, which is also among its values, is what to send as `givesUp`. */
export class RunAtStake extends Refusal {
  readonly number: number;
  readonly asked: RunEnder;

  constructor({ count, number }: Stake, asked: RunEnder) {
    super(phrase(asked.use === 'deal' ? 'run.dealEndsIt' : 'run.helpEndsIt', { count, number }));
    this.number = number;
    this.asked = asked;
  }
}

interface Stake {
  readonly count: number;
  readonly dealId: number;
  readonly number: number;
}

/** The wins that are worth a question, and the deal that they hang on. With a game, only if help with it marks that deal. */
function stakeOf({ db }: Play, playerId: string, game?: Game): Stake | null {
  const { wins: count, dealId } = storedRun(db, playerId);
  if (count < WORTH_ASKING || dealId === null) return null;
  const owed = query<{ number: number; variant: string }>(db, 'SELECT number, variant FROM deals WHERE id = ?').get(
    dealId,
  );
  const isSame = !game || (game.deal.number === owed?.number && game.start.ruleset.variant === owed.variant);
  return owed && isSame ? { count, dealId, number: owed.number } : null;
}

/** Agreeing ends nothing by itself, so a command that then fails costs no run. */
export function refuseToEndRun(play: Play, playerId: string, asked: RunEnder, game?: Game): void {
  const stake = stakeOf(play, playerId, game);
  if (stake && asked.givesUp !== stake.number) throw new RunAtStake(stake, asked);
}

/** An import's verdict would tell whether a position of that deal can still be won. */
export function runSecrets(play: Play, playerId: string) {
  const stake = stakeOf(play, playerId);
  return stake ? [{ dealId: stake.dealId, why: phrase('refusal.importIsRun', { number: stake.number }) }] : [];
}

export function runWarning(play: Play, game: Game, code: 'run.hintCosts' | 'run.noCoach'): Phrase | null {
  const stake = stakeOf(play, game.playerId, game);
  return stake && phrase(code, { count: stake.count });
}

declare module '../game/index.ts' {
  interface GameView {
    /** Set while wins in a row hang on this game. It is among the notices too. */
    readonly run?: Notice;
  }
  interface Outcome {
    /** The wins in a row that it made. */
    readonly inARow?: number;
  }
}

export function withRun({ db }: Play, game: Game, view: GameView): GameView {
  const { wins: count, dealId, lastWin } = storedRun(db, game.playerId);
  if (count === 0) return view;
  if (view.outcome) return lastWin === game.id ? { ...view, outcome: { ...view.outcome, inARow: count } } : view;
  if (dealId !== game.deal.id) return view;
  const notice = { says: phrase('run.atStake', { count }), brief: phrase('label.inARow', { count }) };
  return { ...view, run: notice, notices: [...view.notices, notice] };
}
