import type { Difficulty } from '../../rules/par.ts';
import type { Position } from '../../rules/position.ts';
import { type Phrase, phrase } from '../../words/phrase.ts';
import type { Words } from '../../words/words.ts';
import type { Actor, Play } from '../core/context.ts';
import { attemptDay, closeOf, phaseOf } from '../daily/phase.ts';
import { standingOf } from '../daily/standings.ts';
import { streaksOf } from '../daily/streaks.ts';
import { progressOf } from '../puzzle/progress.ts';
import { type Game, isGameWon } from './game.ts';
import type { SavedGame } from './saved-games.ts';

/** All that a player may know of their game. It has no room for the solver's line or a hint's guide. */
export interface Snapshot {
  readonly id: number;
  readonly revision: number;
  readonly kind: string;
  readonly title: Phrase;
  readonly start: Position;
  /** The player's own line in notation, with what Redo would play. */
  readonly moves: string;
  /** How many of those moves are on the board. */
  readonly cursor: number;
  readonly par: number | null;
  readonly difficulty: Difficulty | null;
  readonly assisted: boolean;
  /** The player has had help with this deal. A line that was won before that is not `assisted`. */
  readonly coached: boolean;
  readonly playedMs: number;
  readonly best: { readonly moves: number; readonly assisted: boolean; readonly ms: number } | null;
  readonly daily: DailySnapshot | null;
  readonly puzzle?: PuzzleProgress;
}

export interface DailySnapshot {
  readonly day: string;
  readonly closesAt: number;
  /** In `grace` a first win still earns the crown, but no rank. */
  readonly phase: 'open' | 'grace' | 'closed';
  /** These two are given while the board is won. */
  readonly streak: number | null;
  readonly rank: number | null;
}

/** All that a player may know of their puzzle. Nothing in it tells of the answer. */
export interface PuzzleProgress {
  readonly state: 'open' | 'solved' | 'missed';
  readonly title: Phrase;
  /** `Win in 3`, as it was set and as it stands. */
  readonly goal: Phrase;
  readonly goalLeft: Phrase;
  /** What to do, or why it is over. */
  readonly note: Phrase;
  /** What is at stake. */
  readonly terms: Phrase | null;
  /** The player's, with any `change`. */
  readonly rating: Phrase;
  /** `+12`, on the board that ended a rated try. */
  readonly change: string | null;
  readonly isProvisional: boolean;
  /** The puzzle's own rating, once it has been tried. */
  readonly difficulty: number | null;
  /** Null while it lasts. */
  readonly firstTry: 'solved' | 'missed' | 'helped' | null;
  readonly mayMoveOn: boolean;
}

function dailyOf(play: Play, { guildId }: Actor, game: Game, day: string): DailySnapshot {
  const isWon = isGameWon(game);
  const standing = isWon && guildId !== null ? standingOf(play, guildId, { span: 'day', day }, game.playerId) : null;
  return {
    day,
    closesAt: closeOf(play, day),
    phase: phaseOf(play, day),
    streak: isWon ? streaksOf(play, game.playerId).streak : null,
    rank: standing?.rank ?? null,
  };
}

function puzzleFields(play: Play, game: Game): Partial<Snapshot> {
  const puzzle = progressOf(play, game);
  return { puzzle, title: puzzle.title, par: null };
}

/** Names each field, so that nothing added to a game later leaves the process unasked. */
export function takeSnapshot(play: Play, actor: Actor, game: Game): Snapshot {
  const { id, revision, kind, moves, cursor, assisted, coached, playedMs, best } = game;
  const { start, par, difficulty } = game.deal;
  const day = attemptDay(game);
  return {
    ...{ id, revision, kind, start, moves, cursor, par, difficulty, assisted, coached, playedMs },
    title: titleOf(game),
    best: best && { moves: best.moves, assisted: best.assisted, ms: best.ms },
    daily: day === null ? null : dailyOf(play, actor, game, day),
    ...(kind === 'puzzle' && puzzleFields(play, game)),
  };
}

type Titled = Pick<SavedGame, 'kind' | 'day' | 'deal'>;

export function titleOf({ kind, day, deal }: Titled): Phrase {
  if (kind === 'race') return phrase('title.race');
  if (kind === 'puzzle') return phrase('title.puzzle');
  if (day !== null) return phrase(kind === 'daily' ? 'title.daily' : 'title.past', { day: { day } });
  return deal.number === null ? phrase('title.import') : phrase('title.deal', { number: deal.number });
}

export function gameTitle(game: Titled, words: Words): string {
  return words.tell(titleOf(game));
}
