import { addDays } from '../../dates/day.ts';
import { choicesFrom } from '../../rules/choices.ts';
import type { Move } from '../../rules/move.ts';
import type { Source } from '../../rules/place.ts';
import type { Position } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import { tapMoves } from '../../rules/tap.ts';
import type { Actor, Play } from '../core/context.ts';
import { DailyClosed, type Refusal } from '../core/refusal.ts';
import { preparedDeal } from '../daily/days.ts';
import { todaysDaily } from '../daily/deal.ts';
import { isAtStake, phaseOf, spoilerOf } from '../daily/phase.ts';
import { findResult } from '../daily/results.ts';
import { enterDaily, recordDailyWin } from '../daily/scoring.ts';
import { recordEvidence } from '../daily/season/evidence.ts';
import { markChallengePosts } from '../posts/stale-posts.ts';
import { PUZZLE } from '../puzzle/kind.ts';
import { RACE } from '../race/kind.ts';
import { addChallenger } from '../share/challenge.ts';
import type { Deal } from './deals.ts';
import type { Game } from './game.ts';
import type { GameKind, SavedGame, Win } from './saved-games.ts';

/** A new game in the practice slot sets the last one aside. Every other slot keeps its games apart. */
export type Slot = 'practice' | 'daily' | 'race' | 'puzzle';

export type Use = 'hint' | 'review' | 'replay' | 'export';

/** All that differs between kinds of game. A new kind is one more entry in `KINDS`. */
export interface Kind {
  readonly slot: Slot;
  readonly inStatistics: boolean;
  /** Whether the deal after it should be as hard. */
  readonly setsDifficulty: boolean;
  /** Why this is not allowed now, or null if it is. */
  bars(play: Play, game: Game, use: Use): Refusal | null;
  /** Whether a first hint costs enough that the player must agree to it. */
  asksBeforeHint(play: Play, game: Game): boolean;
  /** The deals of this kind whose boards the player may not import now. */
  secretDeals(play: Play, playerId: string): Promise<Deal[]>;
  /** Why the game takes no more moves, or null while it does. */
  ended(play: Play, game: Game): Refusal | null;
  /** Whether a win now could still become the game's result. */
  takesResults(play: Play, game: Game): boolean;
  /** The line to review and replay, where that is not the one on the board. */
  lineToStudy(play: Play, game: Game): string | null;
  /** These two run in the transaction that opens or wins the game. */
  onOpen(play: Play, actor: Actor, game: Game): void;
  onWin(play: Play, actor: Actor, game: Game, win: Win): void;
  /** A tap that could mean more than one move is refused. */
  readonly neverGuesses?: boolean;
  /** Of the moves `added` to those `kept`, the ones that are played. It may refuse them all. */
  judge?(play: Play, game: Game, kept: readonly Step[], added: readonly Step[]): readonly Step[];
  /** The hint, where it is not just any move towards a win. */
  hint?(play: Play, game: Game): Step;
  /** What Share posts, where that is not the best win. It may refuse. */
  toShare?(play: Play, game: Game): Win;
}

/** A win of a numbered deal counts where it was made, and wherever the player took up that deal's challenge. */
export function countChallengeWin(play: Play, actor: Actor, { deal }: SavedGame): void {
  if (deal.number === null) return;
  addChallenger(play.db, actor.venueId, deal.id, actor.playerId);
  markChallengePosts(play.db, actor.playerId, deal.id);
}

const PRACTICE: Kind = {
  slot: 'practice',
  inStatistics: true,
  setsDifficulty: true,
  bars: () => null,
  asksBeforeHint: () => false,
  secretDeals: async () => [],
  ended: () => null,
  takesResults: () => true,
  lineToStudy: () => null,
  onOpen() {},
  onWin: countChallengeWin,
};

function dayOf({ id, day }: Game): string {
  if (day === null) throw new Error(`Daily game ${id} has no day`);
  return day;
}

const DAILY: Kind = {
  slot: 'daily',
  inStatistics: true,
  setsDifficulty: true,
  bars: (play, game, use) => (use === 'hint' ? null : spoilerOf(play, game.playerId, dayOf(game), use)),
  asksBeforeHint: (play, game) => phaseOf(play, dayOf(game)) === 'open',
  async secretDeals(play, playerId) {
    const { day, deal } = await todaysDaily(play);
    const yesterday = addDays(day, -1);
    const late = isAtStake(play, playerId, yesterday) ? preparedDeal(play.db, yesterday) : null;
    return late ? [deal, late.deal] : [deal];
  },
  ended: (play, game) => (phaseOf(play, dayOf(game)) === 'closed' ? new DailyClosed(dayOf(game), game) : null),
  takesResults: (play, game) => isAtStake(play, game.playerId, dayOf(game)),
  // Its best win, wherever a try at a shorter line left the board.
  lineToStudy: (play, game) => findResult(play.db, game.playerId, dayOf(game))?.line ?? null,
  onOpen(play, { guildId }, game) {
    if (guildId !== null) enterDaily(play, guildId, dayOf(game), game);
  },
  onWin(play, _, game, win) {
    const day = dayOf(game);
    if (recordDailyWin(play, day, game, { ...win, line: game.moves })) recordEvidence(play, day, game, win);
  },
};

export const KINDS: Readonly<Record<GameKind, Kind>> = {
  practice: PRACTICE,
  past: PRACTICE,
  // Anyone can import a board that is one move from won.
  import: { ...PRACTICE, inStatistics: false, setsDifficulty: false },
  replay: {
    ...PRACTICE,
    inStatistics: false,
    takesResults: () => false,
    lineToStudy: (_, game) => game.moves,
    onWin() {},
  },
  daily: DAILY,
  race: RACE,
  puzzle: PUZZLE,
};

export const COUNTED_KINDS = (Object.keys(KINDS) as GameKind[]).filter((kind) => KINDS[kind].inStatistics);

export function kindOf({ kind }: Pick<SavedGame, 'kind'>): Kind {
  return KINDS[kind];
}

/** What a tap could mean in this kind of game. With more than one, the player must be asked. */
export function tapMeanings(game: Pick<SavedGame, 'kind'>, position: Position, from: Source): Move[] {
  return kindOf(game).neverGuesses ? choicesFrom(position, from) : tapMoves(position, from).slice(0, 1);
}

export function allows(play: Play, game: Game, use: Use): boolean {
  return kindOf(game).bars(play, game, use) === null;
}

export function refuseUnlessAllowed(play: Play, game: Game, use: Use): void {
  const barred = kindOf(game).bars(play, game, use);
  if (barred) throw barred;
}

/** Every deal whose board the player may not import now. */
export async function secretDeals(play: Play, playerId: string): Promise<Deal[]> {
  const lists = await Promise.all(Object.values(KINDS).map((kind) => kind.secretDeals(play, playerId)));
  return lists.flat();
}
